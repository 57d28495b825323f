#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace precedent {

struct Member;

/// A setting, read from JSON, TOML or YAML. It never changes, and copies share their items.
///
/// Asking for the wrong type gives an empty answer, so lookups chain: `settings["context"]["fileName"].strings()`.
class Value
{
public:
    enum class Type : std::uint8_t { Null, Bool, Integer, Real, String, List, Map };

    Value() = default;
    static Value fromBool(bool value);
    static Value fromInteger(std::int64_t value);
    static Value fromReal(double value);
    static Value fromString(std::string value);
    static Value fromItems(std::vector<Value> items);
    /// A repeated key keeps its first place and its last value.
    static Value fromMembers(std::vector<Member> members);
    /// This value with a note of where, and for a YAML scalar how, it was written.
    Value writtenAt(int line) &&;
    Value writtenAs(std::string text, bool quoted) &&;

    Type type() const { return m_type; }
    bool isNull() const { return m_type == Type::Null; }
    bool isBool() const { return m_type == Type::Bool; }
    bool isInteger() const { return m_type == Type::Integer; }
    bool isReal() const { return m_type == Type::Real; }
    bool isNumber() const { return isInteger() || isReal(); }
    bool isString() const { return m_type == Type::String; }
    bool isList() const { return m_type == Type::List; }
    bool isMap() const { return m_type == Type::Map; }

    bool boolean(bool otherwise = false) const;
    std::int64_t integer(std::int64_t otherwise = 0) const;
    /// An integer or a real.
    double number(double otherwise = 0) const;
    const std::string &string() const;
    const std::vector<Value> &items() const;
    /// In the order of the file.
    const std::vector<Member> &members() const;
    /// A string as a list of one, or those items of a list that are strings.
    std::vector<std::string> strings() const;
    /// A list, perhaps empty, of nothing but strings.
    bool isStringList() const;

    /// Null when the key is absent.
    const Value &operator[](std::string_view key) const;
    bool has(std::string_view key) const;

    /// Counted from 1 in the parsed text; 0 for a value that no file holds.
    int line() const { return m_line; }
    /// YAML: a quoted or block scalar.
    bool isQuoted() const { return m_quoted; }
    /// A string's value, or a YAML number or switch as it was written (`010`, `Yes`).
    const std::string &text() const { return m_text; }

    /// One line in JSON's notation. It shows everything: keep secrets away from it.
    std::string display() const;

private:
    struct Children;
    const Value *find(std::string_view key) const;

    Type m_type = Type::Null;
    bool m_quoted = false;
    int m_line = 0;
    std::int64_t m_integer = 0;
    double m_real = 0;
    std::string m_text;
    std::shared_ptr<const Children> m_children;
};

struct Member {
    std::string key;
    Value value;
};

/// Two layers of settings as one: maps merge key by key, and otherwise the stronger value wins. A null `stronger` (a
/// missing file) changes nothing; a null inside it replaces.
Value merged(const Value &weaker, const Value &stronger);

struct ParseError {
    /// A translated sentence that never quotes the file, which may hold secrets.
    std::string message;
    /// Counted from 1; 0 if it is about the whole text.
    int line = 0;
    /// The text is past a bound in limits.h, so the agent itself may well accept it.
    bool pastLimit = false;
};

/// After an error, `value` is null.
struct Parsed {
    Value value;
    std::optional<ParseError> error;
};

/// With none of these, as strict as JSON.parse: an empty text is an error, and the last of a repeated key wins.
struct JsonOptions {
    bool comments = false;
    bool trailingCommas = false;
    bool bom = false;
};
constexpr JsonOptions Jsonc{.comments = true, .trailingCommas = true, .bom = true};

Parsed parseJson(std::string_view text, JsonOptions options = {});

/// TOML 1.1, with or without a BOM. Dates and times become strings.
Parsed parseToml(std::string_view text);

struct YamlOptions {
    /// The last of a repeated key wins; otherwise it is an error.
    bool repeatedKeys = false;
    /// Scalars as PyYAML reads them (`yes`, `off`, `010`, `1_000`) and `<<` merges; otherwise the 1.2 core schema.
    bool yaml11 = false;
};

/// One document. An empty one is null, and no error.
Parsed parseYaml(std::string_view text, YamlOptions options = {});

} // namespace precedent
