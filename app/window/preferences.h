#pragma once

#include "views/theme.h"

#include <QStringList>

// What is remembered between runs. Whatever is missing or damaged falls back to its default.
namespace precedent {

class MainWindow;

void restorePreferences(MainWindow &window);
void savePreferences(MainWindow &window);

/// The newest first.
QStringList recentRepositories();
void rememberRepository(const QString &path);

/// Empty for the system's.
QString chosenLanguage();
void chooseLanguage(const QString &code);

Scheme chosenScheme();
/// Remembers and applies it.
void chooseScheme(Scheme scheme);

} // namespace precedent
