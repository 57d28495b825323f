#include "app/commands/commandline.h"
#include "models/extras/extrawording.h"
#include "models/prompt/diff.h"
#include "models/prompt/terminal.h"

namespace precedent {
namespace {

constexpr qsizetype MaxColumnWidth = 48;
constexpr std::array SideColors = {"31", "32"};
constexpr std::array SideSigns = {"- ", "+ "};

class DiffPrinter
{
    Q_DECLARE_TR_FUNCTIONS(DiffPrinter)

public:
    explicit DiffPrinter(const Diff &diff)
        : m_diff(diff)
    {
    }

    QString report()
    {
        addLine(m_diff.summary(), "1");
        addTable();
        addExtras();
        addRows();
        return m_text;
    }

private:
    QString colored(const QString &text, const char *color) const
    {
        return m_isColored && color ? inStyle(color, text) : text;
    }

    void addLine(const QString &text = {}, const char *color = nullptr) { m_text += colored(text, color) + u'\n'; }

    static const char *colorOf(const DiffCell &cell)
    {
        if (cell.status == Status::Cut)
            return "31";
        if (cell.lost)
            return "33";
        return cell.status == Status::Loaded ? "32" : "2";
    }

    void addTable()
    {
        if (m_diff.files().empty())
            return;
        using Row = std::array<DiffCell, 3>;
        std::vector<Row> table = {{{{.text = tr("File")}, {.text = m_diff.nameOf(0)}, {.text = m_diff.nameOf(1)}}}};
        for (const DiffFile &file : m_diff.files())
            table.push_back({{{.text = m_diff.pathOf(file)}, m_diff.cellOf(file, 0), m_diff.cellOf(file, 1)}});
        std::array<qsizetype, 2> widths = {};
        for (const Row &row : table) {
            for (std::size_t column = 0; column < widths.size(); ++column)
                widths[column] = std::max(widths[column], std::min(row[column].text.size(), MaxColumnWidth));
        }
        addLine();
        for (const Row &row : table) {
            addLine(row[0].text.leftJustified(widths[0]) + "  "
                    + colored(row[1].text.leftJustified(widths[1]), colorOf(row[1])) + "  "
                    + colored(row[2].text, colorOf(row[2])));
        }
    }

    void addExtras()
    {
        const QStringList lines = differencesInExtras(m_diff);
        if (!lines.isEmpty())
            addLine(u'\n' + lines.join(u'\n'));
    }

    void addRows()
    {
        const DiffRows &rows = m_diff.rows();
        if (rows.empty())
            return;
        addLine();
        addLine("--- " + m_diff.titleOf(0), SideColors[0]);
        addLine("+++ " + m_diff.titleOf(1), SideColors[1]);
        auto fold = m_diff.folds().begin();
        for (std::size_t next = 0; next < rows.size();) {
            const DiffRow &row = rows[next];
            if (fold != m_diff.folds().end() && fold->begin == next) {
                addLine("  ⋯ " + m_diff.labelOf(*fold), "2");
                next = fold++->end;
            } else if (row.kind == DiffRow::Kind::Heading) {
                addHeading(rows[next++]);
            } else if (row.differs) {
                next = addChange(next);
            } else {
                addLine("  " + rows[next++].text(row.sides[0] ? 0 : 1));
            }
        }
    }

    void addHeading(const DiffRow &row)
    {
        const std::size_t side = row.sides[0] ? 0 : 1;
        QString heading = row.text(side);
        if (!row.sides[0] || !row.sides[1])
            heading = (row.differs ? tr("%1 (only %2)") : tr("%1 (%2)", "a file, and an agent"))
                          .arg(heading, m_diff.nameOf(side));
        else if (row.sides[0] != row.sides[1])
            heading += " | " + row.text(1);
        addLine("@@ " + heading, "1;36");
    }

    /// All of the left side and then all of the right, as in a patch. Returns the row after them.
    std::size_t addChange(std::size_t first)
    {
        const auto rest = std::span(m_diff.rows()).subspan(first);
        const std::span change(rest.begin(), std::ranges::find_if(rest, [](const DiffRow &row) {
                                   return !row.differs || row.kind == DiffRow::Kind::Heading;
                               }));
        for (std::size_t side = 0; side < 2; ++side) {
            for (const DiffRow &row : change) {
                if (row.sides[side])
                    addLine(SideSigns[side] + markedText(row, side), SideColors[side]);
            }
        }
        return first + change.size();
    }

    QString markedText(const DiffRow &row, std::size_t side) const
    {
        QString text = row.text(side);
        const std::vector<Range> marks = m_isColored ? wordMarksOf(row)[side] : std::vector<Range>();
        for (auto mark = marks.rbegin(); mark != marks.rend(); ++mark)
            text.insert(qsizetype(mark->end), "\x1B[27m").insert(qsizetype(mark->begin), "\x1B[7m");
        return text;
    }

    const Diff &m_diff;
    const bool m_isColored = usesColor();
    QString m_text;
};

} // namespace

int runDiff(const QStringList &arguments)
{
    const CommandLine line("diff", arguments,
                           {CommandLine::agentOption(),
                            CommandLine::openOption(),
                            CommandLine::noPersonalOption(),
                            {"delimiters", DiffPrinter::tr("Also compare what each agent writes around the files.")},
                            {"reveal", DiffPrinter::tr("Show the text of personal files.")}});
    const Agents agents = line.agents(2);
    // An editor's workspace is the whole repository, in which DIR is only selected.
    const Files folder = line.open(line.personal());
    const Files files =
        std::make_shared<const FileView>(folder->machine(), folder->repository()->path(), line.personal());
    const Node *selection = files->top()->at(folder->root()->path());
    const Node *opened = line.opened(folder);
    if (opened)
        opened = opened->isImagined() ? files->top()->at(opened->parent()->path())->imaginedFile()
                                      : files->top()->at(opened->path());
    const auto promptOf = [&](const Agent *agent) {
        Query query = queryFor(agent, selection);
        query.opened = opened ? opened : query.opened;
        return resolve(query);
    };
    const Diff diff(promptOf(agents[0]), promptOf(agents[1]),
                    {line.isSet("delimiters"), line.isSet("reveal") ? Reveal::all() : Reveal()});
    print(DiffPrinter(diff).report());
    return 0;
}

} // namespace precedent
