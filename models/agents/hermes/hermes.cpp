#include "models/agents/agent.h"
#include "models/agents/hermes/launch.h"
#include "models/files/parsedfile.h"

#include <QtGlobal>

#include <algorithm>
#include <array>

namespace precedent {
namespace {

constexpr std::array<std::string_view, 1> SoulName = {"SOUL.md"};

const Reason FlaggedOnly = {
    .id = "flagged-by-scanner",
    .status = Status::Loaded,
    .brief = QT_TRANSLATE_NOOP("Reason", "sent, with a warning"),
    .message = QT_TRANSLATE_NOOP(
        "Reason", "{agent} takes line {line} for a prompt injection ({detail}), but sends the user's own file anyway."),
};

/// A profile that was installed from elsewhere is not the user's own word.
bool comesWithDistribution(const Node *soul)
{
    const Node *manifest = soul->parent()->findFile("distribution.yaml");
    if (!manifest)
        return false;
    const std::vector<std::string> owned = asYaml(manifest).value["distribution_owned"].strings();
    return owned.empty() || std::ranges::find(owned, SoulName[0]) != owned.end();
}

void sendSoul(const hermes::Launch &launch, const Node *file)
{
    PromptBuilder &out = launch.out;
    const hermes::Document &soul = hermes::documentOf(file);
    const bool isFlagged = !soul.findings.ids.empty();
    Text text;
    if (soul.whyEmpty) {
        out.skip(file, *soul.whyEmpty, nullptr, file->linkTarget());
    } else if (isFlagged && comesWithDistribution(file)) {
        skipBlocked(out, soul);
        text = hermes::cutInMiddle(blockedNotice(soul, SoulName[0]), launch.limit, SoulName[0], file->path());
    } else {
        text = hermes::cutInMiddle(soul.text, launch.limit, SoulName[0], file->path());
        Verdict &verdict = out.send(file, text);
        if (isFlagged && verdict.status == Status::Loaded)
            verdict.because(FlaggedOnly, nullptr, soul.findings.ids.front()).line = soul.findings.line;
        explainLimit(launch, verdict, soul.length);
    }
    if (out.wantsText())
        out.text() << text;
}

class Hermes final : public Agent
{
public:
    Hermes()
        : Agent({.id = "hermes",
                 .name = "Hermes Agent",
                 .shortName = "Hermes",
                 .evidence = Evidence::Source,
                 .version = "2026-11",
                 .hasExactFraming = true})
    {
    }

    void resolve(PromptBuilder &out) const override
    {
        const hermes::Launch launch(out);
        out.prompt().projectRoot = launch.root;
        out.prompt().userFolder = launch.home;
        if (const Node *soul = launch.home->find(SoulName[0]))
            sendSoul(launch, soul);
        const Node *usual = out.files().home()->find(".hermes");
        if (usual && usual->real() != launch.home->real())
            out.skipAll({usual}, SoulName, reasons::MovedByVariable, nullptr, "HERMES_HOME");
        sendProjectContext(launch);
        sendHints(launch);
    }
};

} // namespace

const Agent *hermesAgent()
{
    static const Hermes agent;
    return &agent;
}

} // namespace precedent
