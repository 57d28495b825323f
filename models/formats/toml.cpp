#include "models/formats/refusal.h"
#include "models/formats/strings.h"
#include "models/limits.h"

#include <algorithm>
#include <sstream>

// The packaged library is built without TOML 1.1, so this file compiles its own copy from the headers.
#undef TOML_SHARED_LIB
#undef TOML_HEADER_ONLY
#define TOML_HEADER_ONLY 1
#define TOML_ENABLE_UNRELEASED_FEATURES 1
#define TOML_ENABLE_FORMATTERS 0
// Some malformed texts fail an assertion just before they get their error. NDEBUG would turn it into an assumption.
#undef NDEBUG
#define TOML_ASSERT(condition) static_cast<void>(0)
#include <toml++/toml.h>

namespace precedent {
namespace {

/// The offset of the last quote of the string that begins at `offset`.
std::size_t endOfString(std::string_view text, std::size_t offset)
{
    const char quote = text[offset];
    const std::string triple(3, quote);
    const std::string_view delimiter = text.substr(offset, text.substr(offset).starts_with(triple) ? 3 : 1);
    for (offset += delimiter.size(); offset < text.size(); ++offset) {
        if (text[offset] == '\\' && quote == '"')
            ++offset;
        else if (text.substr(offset).starts_with(delimiter))
            return delimiter.size() == 1 ? offset : std::min(text.find_first_not_of(quote, offset), text.size()) - 1;
    }
    return text.size();
}

/// toml++ bounds brackets, but a key of many dots overflows the stack when its tables are freed.
void checkDepth(std::string_view text)
{
    std::vector<int> outer;
    int depth = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        if (c == '"' || c == '\'') {
            i = endOfString(text, i);
        } else if (c == '#') {
            i = std::min(text.find('\n', i), text.size()) - 1;
        } else if (c == '[' || c == '{') {
            outer.push_back(depth++);
        } else if ((c == ']' || c == '}') && !outer.empty()) {
            depth = outer.back();
            outer.pop_back();
        } else if (c == ',' || c == '\n') {
            depth = outer.empty() ? 0 : outer.back() + 1;
        } else if (c == '.') {
            ++depth;
        }
        if (depth > MaxValueDepth)
            throw Refusal(Refusal::TooDeep, lineAt(text, i));
    }
}

Value convert(const toml::node &node);

Value mapOf(const toml::table &table)
{
    std::vector<std::pair<const toml::key *, const toml::node *>> entries;
    for (const auto &[key, node] : table)
        entries.emplace_back(&key, &node);
    std::sort(entries.begin(), entries.end(),
              [](const auto &a, const auto &b) { return a.first->source().begin < b.first->source().begin; });
    std::vector<Member> members;
    members.reserve(entries.size());
    for (const auto &[key, node] : entries)
        members.push_back({std::string(key->str()), convert(*node)});
    return Value::fromMembers(std::move(members));
}

Value contentOf(const toml::node &node)
{
    if (const toml::table *table = node.as_table())
        return mapOf(*table);
    if (const toml::array *array = node.as_array()) {
        std::vector<Value> items;
        for (const toml::node &item : *array)
            items.push_back(convert(item));
        return Value::fromItems(std::move(items));
    }
    if (const auto *string = node.as_string())
        return Value::fromString(string->get());
    if (const auto *integer = node.as_integer())
        return Value::fromInteger(integer->get());
    if (const auto *real = node.as_floating_point())
        return Value::fromReal(real->get());
    if (const auto *boolean = node.as_boolean())
        return Value::fromBool(boolean->get());

    std::ostringstream text;
    if (const auto *date = node.as_date())
        text << date->get();
    else if (const auto *time = node.as_time())
        text << time->get();
    else if (const auto *dateTime = node.as_date_time())
        text << dateTime->get();
    return Value::fromString(text.str());
}

Value convert(const toml::node &node)
{
    return contentOf(node).writtenAt(static_cast<int>(node.source().begin.line));
}

} // namespace

Parsed parseToml(std::string_view text)
{
    if (text.size() > MaxSettingsBytes)
        return Refusal(Refusal::TooLarge).parsed();
    try {
        checkDepth(text);
        return {convert(toml::parse(text))};
    } catch (const Refusal &refusal) {
        return refusal.parsed();
    } catch (const toml::parse_error &error) {
        return Refusal(Refusal::BadToml, static_cast<int>(error.source().begin.line)).parsed();
    }
}

} // namespace precedent
