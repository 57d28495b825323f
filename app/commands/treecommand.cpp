#include "app/commands/commandline.h"
#include "models/agents/registry.h"
#include "models/files/scan.h"
#include "models/formats/strings.h"
#include "models/parallel.h"
#include "models/prompt/badge.h"
#include "models/prompt/json.h"
#include "models/prompt/terminal.h"
#include "models/prompt/wording.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <array>
#include <map>
#include <utility>

namespace precedent {
namespace {

constexpr int ColumnWidth = 9;
constexpr qsizetype MaxNameWidth = 48;
constexpr std::size_t PrintedBytes = 65'536; ///< How much output is gathered before it is printed.

class TreeCommand
{
    Q_DECLARE_TR_FUNCTIONS(TreeCommand)
};

struct Cell {
    Badge badge;
    int loaded = 0;
    int cut = 0;
    int dropped = 0;
};

/// A row of cells for each folder. Runs of folders go to the cores; within a run, a parent's tally is still at hand.
std::vector<Cell> cellsOf(const Nodes &folders, const Agents &agents)
{
    constexpr std::size_t Run = 256;
    std::vector<Cell> cells(folders.size() * agents.size());
    const std::size_t runs = (folders.size() + Run - 1) / Run;
    parallelFor(runs * agents.size(), [&](std::size_t job, std::size_t) {
        const std::size_t column = job % agents.size();
        const std::size_t first = job / agents.size() * Run;
        const auto tally = [&](const Node *folder) {
            return tallyOf(resolve(queryFor(agents[column], folder), Detail::Outline));
        };
        const int rootDepth = folders.front()->depth();
        std::vector<Tally> path(1);
        for (const Node *above : first == 0 ? Nodes() : folders[first]->parent()->chainFrom(folders.front()))
            path.push_back(tally(above));
        for (std::size_t row = first; row < std::min(first + Run, folders.size()); ++row) {
            path.resize(folders[row]->depth() - rootDepth + 1);
            Tally here = tally(folders[row]);
            cells[row * agents.size() + column] = {badgeOf(here, path.back()), here.loaded, here.cut, here.dropped};
            path.push_back(std::move(here));
        }
    });
    return cells;
}

void printJson(const Nodes &folders, const Agents &agents, const std::vector<Cell> &cells)
{
    constexpr std::array States = {"cut", "lost", "later", "adds", "inherits", "nothing"};
    // Only the path needs escaping. QJsonObjects for a whole monorepo would take longer than working out the badges.
    std::string json = "{\"folders\": [\n";
    auto cell = cells.begin();
    for (const Node *folder : folders) {
        const QByteArray path =
            QJsonDocument(QJsonArray{exactString(folder->pathFrom(folders.front()))}).toJson(QJsonDocument::Compact);
        json += concat(R"({"path":)", path.sliced(1, path.size() - 2).toStdString(), R"(,"agents":{)");
        for (const Agent *agent : agents) {
            json +=
                concat("\"", agent->info().id, R"(":{"loaded":)", std::to_string(cell->loaded), R"(,"cut":)",
                       std::to_string(cell->cut), R"(,"dropped":)", std::to_string(cell->dropped), R"(,"state":")",
                       States.at(static_cast<std::size_t>(cell->badge.state)), agent == agents.back() ? "\"}" : "\"},");
            ++cell;
        }
        json += folder == folders.back() ? "}}\n" : "}},\n";
        if (json.size() > PrintedBytes)
            print(std::exchange(json, {}));
    }
    print(json + "]}\n");
}

QString textOf(const Badge &badge, bool isColored)
{
    constexpr std::array Marks = {"✂", "⊘", "…", "", "", ""};
    constexpr std::array Colors = {"31", "33", "36", "34", "0", "2"};
    const auto state = static_cast<std::size_t>(badge.state);
    const QString label = badge.state == Badge::State::Nothing ? "–" : QString::number(badge.count) + Marks.at(state);
    const QString cell = (badge.beginsHere ? '[' + label + ']' : ' ' + label).leftJustified(ColumnWidth);
    return isColored ? inStyle(Colors.at(state), cell) : cell;
}

void printTable(const Nodes &folders, const Agents &agents, const std::vector<Cell> &cells)
{
    QStringList names;
    qsizetype width = 0;
    for (const Node *folder : folders) {
        names << QString(2 * qsizetype(folder->depth() - folders.front()->depth()), ' ') + printable(folder->name());
        width = std::max(width, std::min(names.last().size(), MaxNameWidth));
    }
    QString table = QString(width + 2, ' ');
    for (const Agent *agent : agents)
        table += shortNameOf(*agent).leftJustified(ColumnWidth);
    const bool isColored = usesColor();
    std::map<std::tuple<int, Badge::State, bool>, QString> texts;
    auto cell = cells.begin();
    for (const QString &name : std::as_const(names)) {
        table += '\n' + name.leftJustified(width) + "  ";
        for (std::size_t column = 0; column < agents.size(); ++column) {
            const Badge &badge = cell++->badge;
            QString &text = texts[{badge.count, badge.state, badge.beginsHere}];
            if (text.isEmpty())
                text = textOf(badge, isColored);
            table += text;
        }
        if (std::cmp_greater(table.size(), PrintedBytes))
            print(std::exchange(table, {}));
    }
    print(table + "\n\n"
          + TreeCommand::tr("Numbers count the files sent. [ ] begins here, ✂ cut by a limit, ⊘ loses a file, … more "
                            "loads later, – reads nothing")
          + '\n');
}

} // namespace

int runTree(const QStringList &arguments)
{
    const CommandLine line("tree", arguments, {CommandLine::agentsOption(), CommandLine::jsonOption()});
    const Agents agents = line.isSet("agents") ? line.chosenAgents() : sevenAgents();
    const Scan found = scan(line.open(Personal::Hidden));
    const std::vector<Cell> cells = cellsOf(found.folders, agents);
    (line.isSet("json") ? printJson : printTable)(found.folders, agents, cells);
    for (const Node *folder : found.unreadableFolders)
        printError(TreeCommand::tr("The folder %1 cannot be read.").arg(shownPath(folder)) + '\n');
    return 0;
}

} // namespace precedent
