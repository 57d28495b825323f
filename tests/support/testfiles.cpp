#include "tests/support/testfiles.h"

#include "models/files/jsontree.h"
#include "models/language.h"
#include "models/prompt/wording.h"

#include <QCoreApplication>

namespace {

void speakEnglish()
{
    precedent::installLanguage("en");
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(speakEnglish)

namespace precedent::test {

Source sourceOf(QJsonObject tree)
{
    tree["repo/.git"] = QJsonObject{{"git", true}};
    tree["home"] = QJsonObject{{"dir", true}};
    return {{storageFromJson(tree, "/case"), "/case/home"}, "/case/repo"};
}

Files filesOf(const QJsonObject &tree, Personal personal)
{
    const Source source = sourceOf(tree);
    return std::make_shared<const FileView>(source.machine, source.folder, personal);
}

QJsonObject linkTo(const QString &target)
{
    return {{"symlink", target}};
}

Prompt promptOf(const Files &files, std::string_view agent, std::string_view start, std::string_view opened)
{
    return resolve({.agent = findAgent(agent),
                    .start = files->root()->at(start),
                    .opened = opened.empty() ? nullptr : files->root()->at(opened)});
}

QString verdictsOf(const Prompt &prompt)
{
    QStringList verdicts;
    for (const Verdict &verdict : prompt.verdicts) {
        if (verdict.status != Status::Unread)
            verdicts << shownPath(verdict.file) + ": " + printable(idOf(verdict.status))
                            + (verdict.lost ? " (lost)" : "");
    }
    return verdicts.join(", ");
}

QString reasonsOf(const Prompt &prompt)
{
    QStringList reasons;
    for (const Verdict &verdict : prompt.verdicts) {
        if (verdict.status != Status::Unread)
            reasons << QString::fromUtf8(verdict.file->name()) + ' ' + verdict.reason->id + (verdict.lost ? "!" : "");
    }
    return reasons.join(", ");
}

} // namespace precedent::test
