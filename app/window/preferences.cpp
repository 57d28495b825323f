#include "app/window/preferences.h"

#include "app/window/mainwindow.h"
#include "models/agents/registry.h"
#include "models/language.h"
#include "views/tree/treepanel.h"

#include <QCheckBox>
#include <QScreen>
#include <QSettings>
#include <QSplitter>

namespace precedent {
namespace {

constexpr qsizetype MaxRecent = 10;
constexpr QSize UsualSize(1440, 860);
const QStringList SchemeNames = {"system", "light", "dark"};

const Agent *agentFrom(const QVariant &id)
{
    return findAgent(id.toString().toStdString());
}

} // namespace

void restorePreferences(MainWindow &window)
{
    const QSettings settings;
    Session &session = window.session();
    if (!window.restoreGeometry(settings.value("window/geometry").toByteArray()))
        window.resize(UsualSize.boundedTo(window.screen()->availableSize()));
    const QStringList ids = settings.value("agents/columns").toStringList();
    Agents columns = allAgents();
    std::erase_if(columns, [&](const Agent *agent) { return !ids.contains(printable(agent->info().id)); });
    session.setAgents(columns);
    if (const Agent *agent = agentFrom(settings.value("agents/current")))
        session.setAgent(agent);
    if (const Agent *agent = agentFrom(settings.value("agents/other")); agent && agent != session.agent())
        session.setOtherAgent(agent);
    session.setLaunch(settings.value("launch").toString() == "root" ? Launch::AtRoot : Launch::InSelection);
    session.workspace().setPersonal(settings.value("personalFiles").toString() == "false" ? Personal::Hidden
                                                                                          : Personal::Included);
    window.treePanel()->onlyInstructions()->setChecked(settings.value("onlyInstructions").toString() == "true");
    if (!window.splitter()->restoreState(settings.value("window/splitter").toByteArray()))
        window.fitSplitter();
}

void savePreferences(MainWindow &window)
{
    QSettings settings;
    const Session &session = window.session();
    QStringList columns;
    for (const Agent *agent : session.agents())
        columns << printable(agent->info().id);
    settings.setValue("window/geometry", window.saveGeometry());
    settings.setValue("window/splitter", window.splitter()->saveState());
    settings.setValue("agents/columns", columns);
    settings.setValue("agents/current", printable(session.agent()->info().id));
    settings.setValue("agents/other", printable(session.otherAgent()->info().id));
    settings.setValue("launch", session.launch() == Launch::AtRoot ? "root" : "selection");
    settings.setValue("personalFiles", session.workspace().personal() == Personal::Included);
    settings.setValue("onlyInstructions", window.treePanel()->onlyInstructions()->isChecked());
}

QStringList recentRepositories()
{
    return QSettings().value("recent").toStringList().mid(0, MaxRecent);
}

void rememberRepository(const QString &path)
{
    QStringList recent = recentRepositories();
    recent.removeAll(path);
    recent.prepend(path);
    QSettings().setValue("recent", recent.mid(0, MaxRecent));
}

QString chosenLanguage()
{
    const QString code = QSettings().value("language").toString();
    return std::ranges::count(languages(), code, &Language::code) > 0 ? code : QString();
}

void chooseLanguage(const QString &code)
{
    QSettings().setValue("language", code);
}

Scheme chosenScheme()
{
    return static_cast<Scheme>(std::max<qsizetype>(0, SchemeNames.indexOf(QSettings().value("scheme").toString())));
}

void chooseScheme(Scheme scheme)
{
    QSettings().setValue("scheme", SchemeNames.at(static_cast<qsizetype>(scheme)));
    applyScheme(scheme);
}

} // namespace precedent
