#include "models/extras/skillheader.h"

#include "models/formats/frontmatter.h"
#include "models/formats/strings.h"

#include <algorithm>
#include <set>

namespace precedent::extras {
namespace {

using Yaml = SkillDemands::Yaml;

/// Empties each plain top-level value that holds a colon: an agent that forgives those takes them as text.
std::string withoutColonValues(std::string_view yaml)
{
    std::string rest;
    std::size_t done = 0;
    for (const Field &field : readFields(yaml)) {
        if (field.indented || !contains(field.value, ":") || isOneOf(field.value.front(), "\"'"))
            continue;
        rest += Range{done, offsetIn(yaml, field.value)}.of(yaml);
        done = offsetIn(yaml, field.value) + field.value.size();
    }
    return rest.append(yaml.substr(done));
}

bool repeatsKey(std::string_view yaml)
{
    std::set<std::string_view> keys;
    return std::ranges::any_of(readFields(yaml),
                               [&](const Field &field) { return !field.indented && !keys.insert(field.key).second; });
}

/// Each answer is kept, since Compare asks for every skill on every click. Both kinds of fence enclose the same @p
/// yaml.
bool isAccepted(const Node *file, std::string_view yaml, Yaml demand)
{
    const Memo &memo = file->content().memo;
    if (demand == Yaml::Any)
        return true;
    if (demand == Yaml::UniqueKeys)
        return !memo.get([yaml] { return repeatsKey(yaml); });
    if (memo.get([yaml] { return !parseYaml(yaml).error; }))
        return true;
    return demand == Yaml::ValidButForColons && memo.get([yaml] { return !parseYaml(withoutColonValues(yaml)).error; });
}

Obstacle obstacleIn(const Value &header, const SkillDemands &demands)
{
    for (const char *key : demands.keys) {
        if (!header.has(key) || (!demands.allowsEmptyKeys && header[key].text().empty()))
            return {&LacksKey, nullptr, key};
    }
    for (const auto &[key, most] : demands.maxLengths) {
        if (length(header[key].text(), Unit::CodePoints) > most)
            return {&ValueTooLong, nullptr, key};
    }
    const auto isAllowed = [&](char c) { return isAsciiAlnum(c) || isOneOf(c, demands.signsInName); };
    if (!demands.signsInName.empty() && !std::ranges::all_of(header["name"].text(), isAllowed))
        return {&OddName};
    return {};
}

} // namespace

const std::optional<Value> &frontmatterOf(const Node *file)
{
    return file->content().memo.get([file]() -> std::optional<Value> {
        const std::optional<Frontmatter> found = findFrontmatter(file->bytes(), Fences::Plain);
        return found ? std::optional(parseLooseYaml(found->yaml.of(file->bytes()))) : std::nullopt;
    });
}

Skill readSkill(const Node *file, const SkillDemands &demands)
{
    const std::string folder(file->parent()->name());
    const std::string_view bytes = file->bytes();
    const auto found = findFrontmatter(bytes, demands.mayBeUnclosed ? Fences::VsCode : Fences::Plain);
    if (!found)
        return {folder, {demands.needsFrontmatter ? &NoFrontmatter : nullptr}};
    const std::string_view yaml = found->yaml.of(bytes);
    const Value header = frontmatterOf(file) ? *frontmatterOf(file) : parseLooseYaml(yaml);
    const std::string name = header["name"].text().empty() ? folder : header["name"].text();
    if (!demands.allowsBom && bytes.starts_with(Bom))
        return {name, {&BomHidesFrontmatter}};
    return {name, isAccepted(file, yaml, demands.yaml) ? obstacleIn(header, demands) : Obstacle{&InvalidFrontmatter}};
}

} // namespace precedent::extras
