#pragma once

#include <QList>
#include <QString>

namespace precedent {

struct Language {
    QString code;
    QString name; ///< In that language.
};

QList<Language> languages();

/// Sets the language of all text, Qt's own too, and the locale of numbers. With no code, the system's.
/// English needs this as well, for its plurals.
void installLanguage(const QString &code = {});

} // namespace precedent
