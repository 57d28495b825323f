#include "models/formats/yamlscalar.h"

#include "models/formats/strings.h"

#include <QByteArray>

#include <algorithm>
#include <charconv>
#include <limits>

namespace precedent {
namespace {

/// YAML's words come in three spellings: `true`, `True` and `TRUE`.
bool spells(std::string_view text, std::string_view word)
{
    return equalsIgnoringCase(text, word)
           && (text.substr(1) == word.substr(1) || std::ranges::none_of(text, isAsciiLower));
}

std::optional<bool> switchIn(std::string_view text, bool yaml11)
{
    if (spells(text, "true") || (yaml11 && (spells(text, "yes") || spells(text, "on"))))
        return true;
    if (spells(text, "false") || (yaml11 && (spells(text, "no") || spells(text, "off"))))
        return false;
    return std::nullopt;
}

std::optional<std::int64_t> integerIn(std::string_view digits, bool yaml11)
{
    int base = yaml11 && digits.starts_with('0') ? 8 : 10;
    if (digits.starts_with("0x") || digits.starts_with(yaml11 ? "0b" : "0o")) {
        base = digits[1] == 'x' ? 16 : yaml11 ? 2 : 8;
        digits.remove_prefix(2);
    }
    std::int64_t value = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value, base);
    if (digits.starts_with('-') || error != std::errc() || end != digits.data() + digits.size())
        return std::nullopt;
    return value;
}

std::optional<double> realIn(std::string_view digits, bool yaml11)
{
    if (digits.starts_with('.') && spells(digits.substr(1), "inf"))
        return std::numeric_limits<double>::infinity();
    if (digits == ".nan" || digits == ".NaN" || digits == ".NAN")
        return std::numeric_limits<double>::quiet_NaN();
    if (digits.find_first_not_of("0123456789.eE+-") != std::string_view::npos)
        return std::nullopt;
    // YAML 1.1 wants a point, and a sign in any exponent.
    const bool hasExponent = digits.find_first_of("eE") != std::string_view::npos;
    const bool hasSign = digits.find_first_of("+-") != std::string_view::npos;
    if (yaml11 && (!contains(digits, ".") || hasExponent != hasSign))
        return std::nullopt;
    bool ok = false;
    const double value = QByteArray(digits.data(), static_cast<qsizetype>(digits.size())).toDouble(&ok);
    return ok ? std::optional(value) : std::nullopt;
}

} // namespace

Value plainYamlScalar(const std::string &text, bool yaml11)
{
    if (const std::optional<bool> on = switchIn(text, yaml11))
        return Value::fromBool(*on);

    const int sign = text.starts_with('-') ? -1 : 1;
    const std::string_view magnitude = std::string_view(text).substr(sign < 0 || text.starts_with('+') ? 1 : 0);
    if (!magnitude.empty() && (isAsciiDigit(magnitude.front()) || magnitude.front() == '.')) {
        const std::string digits = yaml11 ? replaceAll(magnitude, "_", "") : std::string(magnitude);
        if (const std::optional<std::int64_t> integer = integerIn(digits, yaml11))
            return Value::fromInteger(sign * *integer);
        if (const std::optional<double> real = realIn(digits, yaml11))
            return Value::fromReal(sign * *real);
    }
    return Value::fromString(text);
}

} // namespace precedent
