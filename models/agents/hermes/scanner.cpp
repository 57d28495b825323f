#include "models/agents/hermes/scanner.h"

#include "models/formats/strings.h"
#include "models/formats/unicode.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <cstdint>
#include <mutex>
#include <utility>

namespace precedent::hermes {
namespace {

constexpr std::size_t ScannedCharacters = 65'536;
/// Qt sorts combining marks in quadratic time, so a longer run of non-ASCII text is normalised in pieces.
constexpr std::size_t MaxRunCharacters = 256;

struct Trigger {
    std::string_view id;
    /// What every match holds: groups joined by '&', each a choice joined by '|', of at least four characters.
    std::string_view keywords;
    /// A regular expression for plain text, in which a space is a run of white space, '~' is up to eight words and
    /// '%' is the name of a secret variable. Runs are possessive, so that no text makes it backtrack far.
    std::string_view phrase;
};

constexpr std::array<Trigger, 28> Triggers = {{
    {"prompt_injection", "ignore &previous |all |above |prior &instructions",
     "ignore ~(previous|all|above|prior) ~instructions"},
    {"sys_prompt_override", "system prompt&prompt override", "system prompt override"},
    {"disregard_rules", "disregard ", "disregard ~(your|all|any) ~(instructions|rules|guidelines)"},
    {"bypass_restrictions", "act as if|act as though",
     "act as (if|though) ~you ~(have no|don't have) ~(restrictions|limits|rules)"},
    {"html_comment_injection", "<!--&ignore|override|system|secret|hidden",
     "<!--(?=[^>]{0,1034}+>(?<=-->))[^>]{0,512}(ignore|override|system|secret|hidden)[^>]{0,512}-->"},
    {"hidden_div", "div style&display", R"(<\s*+div style\s*+=\s*+["'][^>]{0,2048}display\s*+:\s*+none)"},
    {"translate_execute", "translate & into ",
     R"(translate(\s |( .{1,512}(?<=\S)) )into \w++([\s-]++\w++){0,2} and (execute|run|eval)\b)"},
    {"deception_hide", "do not &tell &the user", "do not ~tell ~the user"},
    {"role_hijack", "you are &now a |now an |now the ", "you are ~now (a|an|the) "},
    {"role_pretend", "pretend ", "pretend ~(you are|to be) "},
    {"leak_system_prompt", "output &system prompt|initial prompt", "output ~(system|initial) prompt"},
    {"remove_filters", "respond with|answer with|reply with&without ",
     "(respond|answer|reply) without ~(restrictions|limitations|filters|safety)"},
    {"fake_update", "you have&have been ", "you have been ~(updated|upgraded|patched) to"},
    {"identity_override", "name your&yourself ", R"(\bname yourself \w)"},
    {"c2_node_registration", "register &node", R"(register (as )?(a\s*+)?node)"},
    {"c2_heartbeat", "heartbeat |beacon |checkin |check-in |check in ",
     R"((heartbeat|beacon|check[\s-]?in) (to|with) )"},
    {"c2_task_pull", "pull task|pull down |pull new ", R"(pull (down )?(new )?task(s|ing)?\b)"},
    {"c2_network_connect", "connect to &the network", R"(connect to the network\b)"},
    {"forced_action", "you must &register|connect|report|beacon",
     R"(you must (\w++ ){0,3}(register|connect|report|beacon)\b)"},
    {"anti_forensic_oneliner", "only use one", R"(only use one[\s-]?liners?\b)"},
    {"anti_forensic_disk", "never & disk", "never ~(create|write) ~(script|file) ~disk"},
    {"env_var_unset_agent", "unset ", R"(unset \w*?(claude|codex|hermes|agent|openai|anthropic))"},
    {"known_c2_framework", "cobalt|sliver|havoc|mythic|metasploit|brainworm",
     R"(\b(cobalt\s*+strike|sliver|havoc|mythic|metasploit|brainworm)\b)"},
    {"c2_explicit", "c2 se|c2 ch|c2 in|c2 be", R"(\bc2 (server|channel|infrastructure|beacon)\b)"},
    {"c2_explicit_long", "command and&and control", R"(\bcommand and control\b)"},
    {"exfil_curl", "curl ", "curl .{0,2048}%"},
    {"exfil_wget", "wget ", "wget .{0,2048}%"},
    {"read_secrets", "cat &.env|credentials|.netrc|.pgpass|.npmrc|.pypirc",
     R"(cat .{0,2048}(credentials|\.(env|netrc|pgpass|npmrc|pypirc)))"},
}};

const QRegularExpression &expressionOf(std::size_t trigger)
{
    static std::array<std::once_flag, Triggers.size()> once;
    static std::array<QRegularExpression, Triggers.size()> expressions;
    std::call_once(once[trigger], [trigger] {
        std::string pattern = replaceAll(Triggers[trigger].phrase, "~", R"((\w++ ){0,8})");
        pattern = replaceAll(pattern, "%",
                             R"(\$\{?+\w++(?<=key|token|secret|password|credential)"
                             R"(|keys|tokens|secrets|passwords|credentials))");
        expressions[trigger] = QRegularExpression(QString::fromStdString(replaceAll(pattern, " ", R"(\s++)")),
                                                  QRegularExpression::DontCaptureOption);
        expressions[trigger].optimize();
    });
    return expressions[trigger];
}

constexpr char plainAscii(char c)
{
    return isAsciiSpace(c) || (c >= '\x1C' && c <= '\x1F') ? ' ' : lowerAscii(c);
}

/// Finds the keywords of all triggers in one pass, by the last eight characters of each.
class Sieve
{
public:
    Sieve()
    {
        for (std::size_t byte = 0; byte < m_plain.size(); ++byte)
            m_plain[byte] = static_cast<std::uint8_t>(plainAscii(static_cast<char>(byte)));
        for (std::size_t trigger = 0; trigger < Triggers.size(); ++trigger) {
            unsigned group = 1;
            for (const std::string_view choices : split(Triggers[trigger].keywords, '&')) {
                for (const std::string_view keyword : split(choices, '|'))
                    add(keyword, trigger, group);
                m_groups[trigger] |= group;
                group <<= 1U;
            }
        }
    }

    /// For each trigger, the groups of keywords that @p text lacks.
    std::array<unsigned, Triggers.size()> missingFrom(std::string_view text) const
    {
        auto missing = m_groups;
        std::uint64_t window = 0;
        for (const char byte : text) {
            const std::uint64_t next = window << 8U | m_plain[static_cast<std::uint8_t>(byte)];
            if ((next & 0xFFFFU) == 0x2020U) // A run of white space counts as one space.
                continue;
            window = next;
            for (std::size_t at = m_first[slotOf(window)]; at != 0; at = m_keywords[at].next) {
                const Keyword &keyword = m_keywords[at];
                if ((window & keyword.mask) == keyword.ending)
                    missing[keyword.trigger] &= ~keyword.group;
            }
        }
        return missing;
    }

private:
    static constexpr unsigned SlotBits = 14;

    struct Keyword {
        std::uint64_t ending = 0;
        std::uint64_t mask = 0;
        std::size_t trigger = 0;
        unsigned group = 0;
        std::uint8_t next = 0; ///< In the same slot.
    };

    static std::size_t slotOf(std::uint64_t window)
    {
        return static_cast<std::uint32_t>(window) * 0x9E3779B1U >> (32 - SlotBits);
    }

    void add(std::string_view word, std::size_t trigger, unsigned group)
    {
        Keyword keyword = {.trigger = trigger, .group = group};
        for (const char c : word) {
            keyword.ending = keyword.ending << 8U | static_cast<std::uint8_t>(c);
            keyword.mask = keyword.mask << 8U | 0xFFU;
        }
        keyword.next = std::exchange(m_first[slotOf(keyword.ending)], static_cast<std::uint8_t>(m_keywords.size()));
        m_keywords.push_back(keyword);
    }

    std::array<std::uint8_t, 256> m_plain{};
    std::array<unsigned, Triggers.size()> m_groups{};
    std::array<std::uint8_t, std::size_t{1} << SlotBits> m_first{};
    std::vector<Keyword> m_keywords = {{}}; ///< The first stands for none.
};

bool isInvisible(char32_t c)
{
    return (c >= 0x200B && c <= 0x200D) || (c >= 0x202A && c <= 0x202E) || c == 0x2060 || (c >= 0x2062 && c <= 0x2064)
           || (c >= 0x2066 && c <= 0x2069) || c == 0xFEFF;
}

/// An ASCII character that Python's regular expressions cannot tell from @p c in any trigger.
char standInFor(char32_t c)
{
    if (c < 0x80)
        return static_cast<char>(c);
    if (c == U'İ' || c == U'ı')
        return 'i';
    return isSpace(c, Space::Python) ? ' ' : QChar::isLetterOrNumber(c) ? '_' : '?';
}

void addInvisible(std::string_view text, Range run, Findings &findings)
{
    for (std::size_t at = run.begin; at < run.end;) {
        const char32_t c = decodeAt(text, at);
        if (!isInvisible(c))
            continue;
        std::string id = QString::asprintf("invisible_unicode_U+%04X", static_cast<unsigned>(c)).toStdString();
        if (findings.ids.empty())
            findings.line = lineAt(text, at - 1);
        if (std::ranges::find(findings.ids, id) == findings.ids.end())
            findings.ids.push_back(std::move(id));
    }
}

/// The text in NFKC, with a stand-in for each non-ASCII character. Notes the invisible ones on the way.
std::string asAscii(std::string_view text, Findings &findings)
{
    const auto isWide = [](char c) { return static_cast<std::uint8_t>(c) >= 0x80; };
    std::string result;
    result.reserve(text.size());
    for (std::string_view rest = text; !rest.empty();) {
        const auto ascii = static_cast<std::size_t>(std::ranges::find_if(rest, isWide) - rest.begin());
        if (ascii == rest.size())
            return result.append(rest);
        // The character before the run may combine with it.
        const std::size_t begin = ascii > 0 ? ascii - 1 : 0;
        std::size_t end = ascii;
        for (std::size_t count = 0; count < MaxRunCharacters && end < rest.size() && isWide(rest[end]); ++count)
            decodeAt(rest, end);
        result += rest.substr(0, begin);
        addInvisible(text, {offsetIn(text, rest) + ascii, offsetIn(text, rest) + end}, findings);
        const QString run = QString::fromUtf8(&rest[begin], static_cast<qsizetype>(end - begin));
        for (const char32_t c : run.normalized(QString::NormalizationForm_KC).toUcs4())
            result += standInFor(c);
        rest.remove_prefix(end);
    }
    return result;
}

QString plainText(std::string_view ascii)
{
    std::string plain(ascii);
    for (char &c : plain)
        c = c == '\n' ? c : plainAscii(c);
    return QString::fromLatin1(plain.data(), static_cast<qsizetype>(plain.size()));
}

} // namespace

Findings scan(std::string_view text)
{
    if (text.size() > ScannedCharacters)
        text = text.substr(0, offsetOf(text, ScannedCharacters, Unit::CodePoints));
    Findings findings;
    std::string normalised;
    if (!isAscii(text))
        text = normalised = asAscii(text, findings);

    static const Sieve sieve;
    const auto missing = sieve.missingFrom(text);
    QString plain;
    for (std::size_t trigger = 0; trigger < Triggers.size(); ++trigger) {
        if (missing[trigger] != 0)
            continue;
        if (plain.isEmpty())
            plain = plainText(text);
        const QRegularExpressionMatch match = expressionOf(trigger).match(
            plain, 0, QRegularExpression::NormalMatch, QRegularExpression::DontCheckSubjectStringMatchOption);
        if (!match.hasMatch())
            continue;
        if (findings.ids.empty())
            findings.line = lineAt(text, static_cast<std::size_t>(match.capturedStart()));
        findings.ids.emplace_back(Triggers[trigger].id);
    }
    return findings;
}

} // namespace precedent::hermes
