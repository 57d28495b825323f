#include "models/whatif/fixes.h"

#include "models/audit/audit.h"
#include "models/audit/misnamed.h"
#include "models/files/catalog.h"
#include "models/files/git.h"
#include "models/files/personal.h"
#include "models/formats/frontmatter.h"
#include "models/formats/strings.h"
#include "models/whatif/tokens.h"

#include <QStringDecoder>

#include <algorithm>
#include <array>
#include <functional>
#include <set>

namespace precedent {
namespace {

/// Past this, one click would be more of a rewrite than a fix.
constexpr std::size_t MaxFilesFixed = 100;

class Fixer
{
    Q_DECLARE_TR_FUNCTIONS(Fixer)

public:
    Fixer(Scenario &scenario, const Finding &finding, const Scan &scan, const Assumptions &assumptions)
        : m_scenario(scenario)
        , m_finding(finding)
        , m_scan(scan)
        , m_file(scenario.at(finding.example.file))
        , m_cause(finding.cause.empty() ? nullptr : scenario.at(finding.cause))
        , m_site{finding.example.selection, Launch::InSelection, assumptions}
    {
    }

    static QString none() { return tr("This finding has no mechanical fix."); }

    QString raiseLimit()
    {
        const Agent *agent = m_finding.example.agent;
        return agent && agent->info().id == "codex" ? experiment("raise-codex-limit") : none();
    }
    QString nestInVsCode() { return experiment("nest-in-vscode"); }
    QString approveImports() { return experiment("approve-imports"); }
    QString removeCause() { return m_cause ? m_scenario.remove(m_cause->path()) : none(); }

    QString trust()
    {
        m_scenario.assumeTrust();
        return {};
    }

    QString mergeOverride()
    {
        if (!m_cause || isPersonal(m_cause) != isPersonal(m_file) || m_cause->real() == m_file->real())
            return none();
        const std::string_view text = m_file->bytes();
        const std::string_view end = lineEndOf(text);
        const QString why = m_scenario.write(
            m_file->path(), concat(text, text.ends_with('\n') ? "" : end, end, withoutBom(m_cause->bytes())));
        return why.isEmpty() ? removeCause() : why;
    }

    /// A new CLAUDE.md is a link, since from a subfolder an import would need approval.
    QString leadFromClaudeMd()
    {
        return fixEach(filesThatNeedClaudeMd(), [this](const Node *file) {
            const Node *own = file->parent()->at("CLAUDE.md");
            return own->kind() == EntryKind::Missing ? m_scenario.addLink(own->path(), std::string(file->name()))
                                                     : addImport(m_scenario, own, file);
        });
    }

    /// Unlike the setting, an import works wherever Gemini CLI is launched.
    QString importFromGeminiMd() { return addImport(m_scenario, ownerOf(m_file)->at("GEMINI.md"), m_file); }

    QString nameForAider()
    {
        const Node *config = ownerOf(m_file)->at(".aider.conf.yml");
        const std::string_view text = config->bytes();
        const std::string_view end = lineEndOf(text);
        const std::string result =
            concat(text, text.empty() || text.ends_with('\n') ? "" : end,
                   "read: ", Value::fromString(m_file->pathFrom(config->parent())).display(), end);
        return parseYaml(result).error ? none() : m_scenario.write(config->path(), result);
    }

    QString giveRightName()
    {
        return m_scenario.rename(m_file->path(), ownerOf(m_file)->at(rightPathOf(m_file))->path());
    }
    QString endInMd() { return m_scenario.rename(m_file->path(), withSuffix(".md")); }
    QString endInInstructionsMd() { return m_scenario.rename(m_file->path(), withSuffix(".instructions.md")); }

    QString endInMdc()
    {
        const std::string path = withSuffix(".mdc");
        QString why = m_scenario.rename(m_file->path(), path);
        if (!why.isEmpty() || findFrontmatter(m_file->bytes(), Fences::Cursor))
            return why;
        m_file = m_scenario.at(path);
        return applyAlways();
    }

    QString applyAlways()
    {
        const std::string_view body = withoutBom(m_file->bytes());
        const std::string_view end = lineEndOf(body);
        return m_scenario.write(m_file->path(), concat(m_file->bytes().starts_with(Bom) ? Bom : "", "---", end,
                                                       "alwaysApply: true", end, "---", end, body));
    }

    QString importFlattened()
    {
        if (m_file->name() != "CLAUDE.md" && m_file->name() != "GEMINI.md")
            return none();
        return m_scenario.write(m_file->path(),
                                concat("@", trimmed(withoutBom(m_file->bytes()), Space::Unicode), "\n"));
    }

    QString saveAsUtf8()
    {
        const std::string_view bytes = m_file->bytes();
        const bool isBigEndian = bytes.starts_with("\xFE\xFF") || bytes.starts_with('\0');
        QStringDecoder decoder(isBigEndian ? QStringDecoder::Utf16BE : QStringDecoder::Utf16LE);
        const QString text = decoder(QByteArrayView(bytes));
        return decoder.hasError() ? none() : m_scenario.write(m_file->path(), text.toStdString());
    }

    /// For a fix that takes one file, where a finding may stand for many.
    QString forEachFile(QString (Fixer::*make)())
    {
        return fixEach(filesOfFinding(), [&](const Node *file) {
            m_file = file;
            return std::invoke(make, this);
        });
    }

private:
    QString experiment(std::string_view id) { return findExperiment(id)->apply(m_scenario, m_site); }

    /// Succeeds if @p fix does for any of the files.
    QString fixEach(const std::set<std::string> &paths, const std::function<QString(const Node *)> &fix)
    {
        if (paths.size() > MaxFilesFixed)
            return none();
        QString result = none();
        for (const std::string &path : paths) {
            if (fix(m_scenario.at(path)).isEmpty())
                result.clear();
        }
        return result;
    }

    /// The absolute paths of those that still exist.
    std::set<std::string> filesOfFinding() const
    {
        std::set<std::string> paths;
        for (const std::string &path : m_finding.files) {
            const Node *file = m_scan.files->root()->at(path);
            if (file->isFile() && m_scenario.at(file->path())->isFile())
                paths.insert(file->path());
        }
        return paths;
    }

    /// Those of the finding, and each AGENTS.md below that a new CLAUDE.md would switch off in its turn.
    std::set<std::string> filesThatNeedClaudeMd() const
    {
        std::set<std::string> paths = filesOfFinding();
        std::set<const Node *> gainingFolders;
        const auto lacksClaudeMd = [](const Node *file) { return !file->parent()->find("CLAUDE.md"); };
        for (const std::string &path : paths) {
            if (const Node *file = m_scan.files->root()->at(path); lacksClaudeMd(file))
                gainingFolders.insert(ownerOf(file));
        }
        for (const CatalogEntry &entry : m_scan.instructionFiles) {
            const Node *file = entry.file;
            if (file->name() == "AGENTS.md" && !entry.isNearMiss && lacksClaudeMd(file) && !isPersonal(file)
                && nearest(file, [&](const Node *folder) { return gainingFolders.contains(folder); }))
                paths.insert(file->path());
        }
        return paths;
    }

    std::string withSuffix(std::string_view suffix) const
    {
        const std::string_view name = m_file->name();
        return m_file->parent()->at(concat(name.substr(0, name.find('.', 1)), suffix))->path();
    }

    Scenario &m_scenario;
    const Finding &m_finding;
    const Scan &m_scan;
    const Node *m_file;
    const Node *m_cause;
    Site m_site;
};

struct Fix {
    std::string_view reasonId;
    QString (Fixer::*make)();
    bool isPerFile = false; ///< It is made for each file of the finding.
};

constexpr auto Fixes = std::to_array<Fix>({
    {"budget", &Fixer::raiseLimit},
    {"budget-spent", &Fixer::raiseLimit},
    {"near-shared-limit", &Fixer::raiseLimit},
    {"nesting-off", &Fixer::nestInVsCode},
    {"import-needs-approval", &Fixer::approveImports},
    {"link-needs-approval", &Fixer::approveImports},
    {"config-untrusted", &Fixer::trust},
    {"hidden-by-empty", &Fixer::removeCause},
    {"hidden-by-override", &Fixer::mergeOverride},
    {"agents-md-off", &Fixer::leadFromClaudeMd},
    {"other-text", &Fixer::leadFromClaudeMd},
    {"needs-gemini-setting", &Fixer::importFromGeminiMd, true},
    {"gemini-named-above", &Fixer::importFromGeminiMd, true},
    {"nested-needs-gemini-md", &Fixer::importFromGeminiMd, true},
    {"needs-aider-setting", &Fixer::nameForAider},
    {"wrong-name", &Fixer::giveRightName},
    {"rule-wrong-suffix", &Fixer::endInMd, true},
    {"antigravity-wrong-suffix", &Fixer::endInMd, true},
    {"not-instructions-suffix", &Fixer::endInInstructionsMd, true},
    {"not-mdc", &Fixer::endInMdc, true},
    {"mdc-without-frontmatter", &Fixer::applyAlways, true},
    {"flattened-link", &Fixer::importFlattened},
    {"utf16", &Fixer::saveAsUtf8},
});

} // namespace

QString applyFix(Scenario &scenario, const Finding &finding, const Scan &scan, const Assumptions &assumptions)
{
    const auto fix = std::ranges::find(Fixes, finding.reasonId, &Fix::reasonId);
    // The audit may be older than the files.
    if (fix == Fixes.end() || !scenario.at(finding.example.file)->isFile())
        return Fixer::none();
    Fixer fixer(scenario, finding, scan, assumptions);
    return fix->isPerFile && finding.files.size() > 1 ? fixer.forEachFile(fix->make) : std::invoke(fix->make, fixer);
}

} // namespace precedent
