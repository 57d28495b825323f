#include "models/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace precedent {
namespace {

QString codeOfSystem()
{
    for (const QString &name : QLocale::system().uiLanguages()) {
        const QLocale wanted(name);
        for (const Language &language : languages()) {
            const QLocale offered(language.code);
            if (wanted.language() == offered.language() && wanted.script() == offered.script())
                return language.code;
        }
    }
    return "en";
}

void install(const QString &file, const QString &folder)
{
    auto *translator = new QTranslator(QCoreApplication::instance());
    translator->setObjectName("language");
    if (translator->load(file, folder))
        QCoreApplication::installTranslator(translator);
}

} // namespace

QList<Language> languages()
{
    return {{"en", "English"}, {"de", "Deutsch"}, {"zh_CN", "简体中文"}};
}

void installLanguage(const QString &code)
{
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator *>("language"));
    const QString language = code.isEmpty() ? codeOfSystem() : code;
    // The "C" locale, which is what no locale at all comes to, would write 32768 without a separator.
    QLocale::setDefault(code.isEmpty() && QLocale::system().language() != QLocale::C ? QLocale::system()
                                                                                     : QLocale(language));
    install("precedent_" + language, ":/translations");
    if (language != "en")
        install("qtbase_" + language, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

} // namespace precedent
