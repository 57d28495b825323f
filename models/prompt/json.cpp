#include "models/prompt/json.h"

#include "models/agents/agent.h"
#include "models/extras/extras.h"
#include "models/files/personal.h"
#include "models/prompt/wording.h"

#include <QJsonArray>
#include <QStringDecoder>

#include <array>

namespace precedent {
namespace {

QJsonValue pathOf(const Node *node)
{
    return node ? QJsonValue(exactString(node->path())) : QJsonValue();
}

QJsonObject jsonOf(const Verdict &verdict, const Agent &agent)
{
    const Wording wording = wordingOf(verdict, agent, Reveal::all());
    QJsonObject json = {{"path", pathOf(verdict.file)},
                        {"status", exactString(idOf(verdict.status))},
                        {"lost", verdict.lost},
                        {"bytes", static_cast<qint64>(verdict.file->content().size)},
                        {"bytes_sent", static_cast<qint64>(verdict.bytesSent)},
                        {"reason", verdict.reason->id},
                        {"message", wording.message},
                        {"fix", wording.fix},
                        {"cause", pathOf(verdict.cause)},
                        {"imported_by", pathOf(verdict.importer)},
                        {"personal", isPersonal(verdict.file)},
                        {"assumed", verdict.assumed}};
    if (verdict.isSent())
        json["when"] = verdict.when == When::Start ? "start" : "open";
    return json;
}

QJsonObject jsonOf(const Setting &setting, const Agent &agent)
{
    return {{"key", exactString(setting.key)},
            {"value", exactString(setting.value)},
            {"path", pathOf(setting.file)},
            {"line", setting.line},
            {"ignored", setting.ignored ? QJsonValue(wordingOf(setting, agent).message) : QJsonValue()}};
}

QJsonObject jsonOf(const Extra &extra, const Agent &agent)
{
    const Verdict &verdict = extra.verdict;
    const Wording wording = wordingOf(verdict, agent, Reveal::all());
    return {{"name", exactString(extra.name)},
            {"path", pathOf(verdict.file)},
            {"line", extra.line},
            {"status", exactString(idOf(verdict.status))},
            {"reason", verdict.reason->id},
            {"message", wording.message},
            {"fix", wording.fix},
            {"cause", pathOf(verdict.cause)},
            {"personal", isPersonal(verdict.file)},
            {"assumed", verdict.assumed}};
}

template <typename Item>
QJsonArray arrayOf(const std::vector<Item> &items, const Agent &agent)
{
    QJsonArray array;
    for (const Item &item : items)
        array.append(jsonOf(item, agent));
    return array;
}

QJsonObject assumptionsOf(const Prompt &prompt)
{
    constexpr std::array Keys = {"trusted", "imports_approved", "model_window"};
    QJsonObject json;
    for (const auto &[assumption, value] : prompt.assumed)
        json[Keys.at(static_cast<std::size_t>(assumption))] =
            assumption == Assumption::ModelWindow ? QJsonValue(value) : QJsonValue(value != 0);
    return json;
}

} // namespace

QString exactString(std::string_view bytes)
{
    QStringDecoder decode(QStringDecoder::Utf8,
                          QStringDecoder::Flag::ConvertInitialBom | QStringDecoder::Flag::Stateless);
    return decode(QByteArrayView(bytes.data(), static_cast<qsizetype>(bytes.size())));
}

QJsonObject jsonOf(const Prompt &prompt)
{
    constexpr std::array Evidences = {"recorded", "source", "docs"};
    const Agent &agent = *prompt.query.agent;
    const Extras extras = extrasOf(prompt);
    return {{"agent", exactString(agent.info().id)},
            {"evidence", Evidences.at(static_cast<std::size_t>(agent.info().evidence))},
            {"version", exactString(agent.info().version)},
            {"exact", prompt.isExact},
            {"prompt", exactString(prompt.atStart.str())},
            {"prompt_on_open", exactString(prompt.onOpen.str())},
            {"refused",
             prompt.refusal ? QJsonValue(wordingOf(*prompt.refusal, agent, Reveal::all()).message) : QJsonValue()},
            {"files", arrayOf(prompt.verdicts, agent)},
            {"settings", arrayOf(prompt.settings, agent)},
            {"skills", arrayOf(extras.of(ExtraKind::Skill).items, agent)},
            {"hooks", arrayOf(extras.of(ExtraKind::Hook).items, agent)},
            {"mcp", arrayOf(extras.of(ExtraKind::Server).items, agent)},
            {"assumptions", assumptionsOf(prompt)}};
}

} // namespace precedent
