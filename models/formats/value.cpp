#include "models/formats/value.h"

#include "models/formats/strings.h"

#include <QByteArray>
#include <QLocale>

#include <algorithm>
#include <numeric>

namespace precedent {
namespace {

/// The members' indexes by key, and among equal keys by place.
std::vector<std::size_t> sortedByKey(const std::vector<Member> &members)
{
    std::vector<std::size_t> order(members.size());
    std::iota(order.begin(), order.end(), 0);
    std::sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) {
        const int comparison = members[a].key.compare(members[b].key);
        return comparison < 0 || (comparison == 0 && a < b);
    });
    return order;
}

std::vector<Member> withoutRepeats(std::vector<Member> members, const std::vector<std::size_t> &order)
{
    std::vector<bool> repeated(members.size());
    for (std::size_t i = order.size() - 1; i > 0; --i) {
        if (members[order[i]].key == members[order[i - 1]].key) {
            members[order[i - 1]].value = std::move(members[order[i]].value);
            repeated[order[i]] = true;
        }
    }
    std::vector<Member> kept;
    for (std::size_t i = 0; i < members.size(); ++i) {
        if (!repeated[i])
            kept.push_back(std::move(members[i]));
    }
    return kept;
}

std::string inQuotes(std::string_view text)
{
    constexpr std::string_view Special = "\"\\\n\r\t";
    constexpr std::string_view Letters = "\"\\nrt";
    constexpr std::string_view Hex = "0123456789abcdef";
    std::string result = "\"";
    for (const char c : text) {
        const auto byte = static_cast<unsigned char>(c);
        if (const std::size_t special = Special.find(c); special != std::string_view::npos)
            result += {'\\', Letters[special]};
        else if (byte < 0x20 || byte == 0x7F)
            result += {'\\', 'u', '0', '0', Hex[byte >> 4], Hex[byte & 15]};
        else
            result += c;
    }
    return result + '"';
}

} // namespace

struct Value::Children {
    std::vector<Value> items;
    std::vector<Member> members;
    std::vector<std::size_t> byKey;
};

Value Value::fromBool(bool value)
{
    Value result;
    result.m_type = Type::Bool;
    result.m_integer = value ? 1 : 0;
    return result;
}

Value Value::fromInteger(std::int64_t value)
{
    Value result = fromReal(static_cast<double>(value));
    result.m_type = Type::Integer;
    result.m_integer = value;
    return result;
}

Value Value::fromReal(double value)
{
    Value result;
    result.m_type = Type::Real;
    result.m_real = value;
    return result;
}

Value Value::fromString(std::string value)
{
    Value result;
    result.m_type = Type::String;
    result.m_text = std::move(value);
    return result;
}

Value Value::fromItems(std::vector<Value> items)
{
    Value result;
    result.m_type = Type::List;
    result.m_children = std::make_shared<const Children>(Children{.items = std::move(items)});
    return result;
}

Value Value::fromMembers(std::vector<Member> members)
{
    std::vector<std::size_t> order = sortedByKey(members);
    const auto sameKey = [&](std::size_t a, std::size_t b) { return members[a].key == members[b].key; };
    if (std::adjacent_find(order.begin(), order.end(), sameKey) != order.end())
        return fromMembers(withoutRepeats(std::move(members), order));
    Value result;
    result.m_type = Type::Map;
    result.m_children = std::make_shared<const Children>(Children{{}, std::move(members), std::move(order)});
    return result;
}

Value Value::writtenAt(int line) &&
{
    m_line = line;
    return std::move(*this);
}

Value Value::writtenAs(std::string text, bool quoted) &&
{
    m_text = std::move(text);
    m_quoted = quoted;
    return std::move(*this);
}

bool Value::boolean(bool otherwise) const
{
    return isBool() ? m_integer != 0 : otherwise;
}

std::int64_t Value::integer(std::int64_t otherwise) const
{
    return isInteger() ? m_integer : otherwise;
}

double Value::number(double otherwise) const
{
    return isNumber() ? m_real : otherwise;
}

const std::string &Value::string() const
{
    static const std::string none;
    return isString() ? m_text : none;
}

const std::vector<Value> &Value::items() const
{
    static const std::vector<Value> none;
    return m_children ? m_children->items : none;
}

const std::vector<Member> &Value::members() const
{
    static const std::vector<Member> none;
    return m_children ? m_children->members : none;
}

std::vector<std::string> Value::strings() const
{
    if (isString())
        return {m_text};
    std::vector<std::string> result;
    for (const Value &item : items()) {
        if (item.isString())
            result.push_back(item.m_text);
    }
    return result;
}

bool Value::isStringList() const
{
    return isList() && std::ranges::all_of(items(), &Value::isString);
}

const Value *Value::find(std::string_view key) const
{
    if (!m_children)
        return nullptr;
    const std::vector<Member> &all = m_children->members;
    const std::vector<std::size_t> &order = m_children->byKey;
    const auto found =
        std::partition_point(order.begin(), order.end(), [&](std::size_t i) { return all[i].key < key; });
    return found != order.end() && all[*found].key == key ? &all[*found].value : nullptr;
}

const Value &Value::operator[](std::string_view key) const
{
    static const Value absent;
    const Value *found = find(key);
    return found ? *found : absent;
}

bool Value::has(std::string_view key) const
{
    return find(key) != nullptr;
}

std::string Value::display() const
{
    std::vector<std::string> parts;
    switch (m_type) {
    case Type::Null:
        break;
    case Type::Bool:
        return boolean() ? "true" : "false";
    case Type::Integer:
        return std::to_string(m_integer);
    case Type::Real:
        return QByteArray::number(m_real, 'g', QLocale::FloatingPointShortest).toStdString();
    case Type::String:
        return inQuotes(m_text);
    case Type::List:
        for (const Value &item : items())
            parts.push_back(item.display());
        return concat("[", join(parts, ", "), "]");
    case Type::Map:
        for (const auto &[key, value] : members())
            parts.push_back(concat(inQuotes(key), ": ", value.display()));
        return concat("{", join(parts, ", "), "}");
    }
    return "null";
}

Value merged(const Value &weaker, const Value &stronger)
{
    if (stronger.isNull())
        return weaker;
    if (!weaker.isMap() || !stronger.isMap())
        return stronger;
    std::vector<Member> members = weaker.members();
    for (const auto &[key, value] : stronger.members())
        members.push_back({key, value.isNull() ? value : merged(weaker[key], value)});
    return Value::fromMembers(std::move(members)).writtenAt(stronger.line());
}

} // namespace precedent
