#include "models/formats/refusal.h"
#include "models/formats/strings.h"
#include "models/formats/unicode.h"
#include "models/formats/yamlscalar.h"
#include "models/limits.h"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <map>
#include <set>
#include <sstream>
#include <utility>

namespace precedent {
namespace {

/// An alias copies a scalar's text, so a long one counts as many values.
constexpr std::size_t BytesPerValue = 32;
constexpr std::string_view StandardTag = "tag:yaml.org,2002:";

/// A finished value, and how large it is with its aliases written out.
struct Built {
    Value value;
    std::size_t count = 1;
    int depth = 0;
};

/// Builds a Value from yaml-cpp's events, and refuses what yaml-cpp lets pass but the agents' parsers do not.
class Builder : public YAML::EventHandler
{
public:
    Builder(std::string_view text, YamlOptions options)
        : m_text(text)
        , m_options(options)
    {
    }

    Value finish()
    {
        checkTabs(m_text.size());
        return std::move(m_root);
    }

    void OnDocumentStart(const YAML::Mark &mark) override { require(++m_documents == 1, mark); }
    void OnDocumentEnd() override {}

    void OnNull(const YAML::Mark &mark, YAML::anchor_t anchor) override
    {
        if (!m_open.empty())
            checkNull(m_open.back(), mark);
        addScalar({}, mark, anchor);
    }

    void OnAlias(const YAML::Mark &mark, YAML::anchor_t anchor) override
    {
        // An alias inside its own anchor has no finished value.
        const auto found = m_anchors.find(anchor);
        require(found != m_anchors.end(), mark);
        admit(found->second.count, found->second.depth, mark);
        add(found->second, YAML::NullAnchor);
    }

    void OnScalar(const YAML::Mark &mark, const std::string &tag, YAML::anchor_t anchor,
                  const std::string &text) override
    {
        checkTag(tag, mark);
        const bool quoted = tag == "!";
        const bool isString = quoted || tag == concat(StandardTag, "str");
        Value value = isString ? Value::fromString({}) : plainYamlScalar(text, m_options.yaml11);
        addScalar(std::move(value).writtenAs(text, quoted), mark, anchor);
        if (quoted)
            checkQuotes(mark);
    }

    void OnSequenceStart(const YAML::Mark &mark, const std::string &tag, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value style) override
    {
        open(mark, tag, anchor, style == YAML::EmitterStyle::Flow ? Shape::FlowList : Shape::Other);
    }

    void OnMapStart(const YAML::Mark &mark, const std::string &tag, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value style) override
    {
        open(mark, tag, anchor, style == YAML::EmitterStyle::Block ? Shape::BlockMap : Shape::Other);
    }

    void OnSequenceEnd() override { close(Value::fromItems(std::move(m_open.back().children))); }
    void OnMapEnd() override { close(mapOf(std::move(m_open.back().children))); }

private:
    enum class Shape { BlockMap, FlowList, Other };
    struct Collection {
        Shape shape = Shape::Other;
        int line = 0;
        YAML::anchor_t anchor = YAML::NullAnchor;
        std::size_t countBefore = 0;
        int depth = 0;
        std::size_t lastChildOffset = 0;
        /// In a map, keys and values take turns.
        std::vector<Value> children;
    };

    static void require(bool condition, const YAML::Mark &mark, Refusal::Cause cause = Refusal::BadYaml)
    {
        if (!condition)
            throw Refusal(cause, mark.line + 1);
    }

    /// An unquoted `!src/a` is a tag that nobody knows.
    static void checkTag(const std::string &tag, const YAML::Mark &mark)
    {
        require(tag.empty() || tag == "?" || tag == "!" || tag.starts_with(StandardTag), mark);
    }

    std::size_t offsetOf(const YAML::Mark &mark) const
    {
        return std::min(static_cast<std::size_t>(mark.pos), m_text.size());
    }

    /// yaml-cpp makes up a null for the gap in `[a,,b]`, and for a last line with no colon, which it takes as a key.
    void checkNull(const Collection &parent, const YAML::Mark &mark) const
    {
        const std::string_view rest = m_text.substr(offsetOf(mark));
        if (parent.shape == Shape::FlowList)
            require(!rest.starts_with(','), mark);
        else if (parent.shape == Shape::BlockMap && parent.children.size() % 2 == 1)
            require(offsetOf(mark) > parent.lastChildOffset || rest.starts_with("? "), mark);
        else if (parent.shape == Shape::BlockMap)
            require(!m_options.yaml11 || !rest.starts_with(':'), mark);
    }

    /// yaml-cpp lets the end of the text close a quote.
    void checkQuotes(const YAML::Mark &mark)
    {
        const std::string_view rest = m_text.substr(offsetOf(mark));
        m_inBlockScalar = !rest.starts_with('"') && !rest.starts_with('\'');
        if (m_inBlockScalar)
            return;
        std::size_t i = 1;
        for (; i < rest.size(); ++i) {
            if (rest.substr(i).starts_with(rest.front() == '"' ? "\\" : "''"))
                ++i;
            else if (rest[i] == rest.front())
                break;
        }
        require(i < rest.size(), mark);
        m_tabsChecked = offsetOf(mark) + i;
    }

    /// PyYAML takes a tab only in a comment, or in a quoted or block scalar.
    void checkTabs(std::size_t end)
    {
        if (std::exchange(m_inBlockScalar, false) || !m_options.yaml11)
            m_tabsChecked = end;
        for (std::size_t &i = m_tabsChecked; i < end; ++i) {
            if (m_text[i] == '\t')
                throw Refusal(Refusal::BadYaml, lineAt(m_text, i));
            if (m_text[i] == '#' && (i == 0 || isAsciiSpace(m_text[i - 1])))
                i = std::min(m_text.find('\n', i), m_text.size());
        }
    }

    /// Every value passes here as it begins.
    void admit(std::size_t count, int depth, const YAML::Mark &mark)
    {
        m_count += count;
        require(m_count <= MaxValueCount, mark, Refusal::TooMany);
        require(static_cast<int>(m_open.size()) + depth <= MaxValueDepth, mark, Refusal::TooDeep);
        checkTabs(offsetOf(mark));
        if (!m_open.empty())
            m_open.back().lastChildOffset = offsetOf(mark);
    }

    void addScalar(Value value, const YAML::Mark &mark, YAML::anchor_t anchor)
    {
        const std::size_t count = 1 + value.text().size() / BytesPerValue;
        admit(count, 0, mark);
        add({std::move(value).writtenAt(mark.line + 1), count}, anchor);
    }

    void add(Built node, YAML::anchor_t anchor)
    {
        if (anchor != YAML::NullAnchor)
            m_anchors[anchor] = node;
        if (m_open.empty()) {
            m_root = std::move(node.value);
            return;
        }
        m_open.back().depth = std::max(m_open.back().depth, node.depth);
        m_open.back().children.push_back(std::move(node.value));
    }

    void open(const YAML::Mark &mark, const std::string &tag, YAML::anchor_t anchor, Shape shape)
    {
        checkTag(tag, mark);
        admit(1, 1, mark);
        m_open.push_back({.shape = shape, .line = mark.line + 1, .anchor = anchor, .countBefore = m_count - 1});
    }

    void close(Value value)
    {
        const Collection done = std::move(m_open.back());
        m_open.pop_back();
        add({std::move(value).writtenAt(done.line), m_count - done.countBefore, done.depth + 1}, done.anchor);
    }

    Value mapOf(std::vector<Value> children) const
    {
        std::vector<Member> inherited;
        std::vector<Member> members;
        std::set<std::string_view> seen;
        for (std::size_t i = 0; i + 1 < children.size(); i += 2) {
            const Value &key = children[i];
            if (m_options.yaml11 && (key.isList() || key.isMap()))
                throw Refusal(Refusal::BadYaml, key.line());
            if (!m_options.repeatedKeys && !seen.insert(key.text()).second)
                throw Refusal(Refusal::RepeatedKey, key.line());
            // A setting is at its key, even when its value begins further down.
            Value value = std::move(children[i + 1]).writtenAt(key.line());
            if (m_options.yaml11 && key.text() == "<<" && !key.isQuoted())
                inherit(inherited, value);
            else
                members.push_back({key.text(), std::move(value)});
        }
        members.insert(members.begin(), inherited.begin(), inherited.end());
        return Value::fromMembers(std::move(members));
    }

    /// `<<` takes a map, or a list of maps of which the first wins.
    static void inherit(std::vector<Member> &members, const Value &from)
    {
        if (!from.isMap() && !from.isList())
            throw Refusal(Refusal::BadYaml, from.line());
        members.insert(members.end(), from.members().begin(), from.members().end());
        for (auto item = from.items().rbegin(); item != from.items().rend(); ++item)
            inherit(members, *item);
    }

    std::string_view m_text;
    YamlOptions m_options;
    std::vector<Collection> m_open;
    std::map<YAML::anchor_t, Built> m_anchors;
    Value m_root;
    std::size_t m_count = 0;
    int m_documents = 0;
    std::size_t m_tabsChecked = 0;
    bool m_inBlockScalar = false;
};

/// yaml-cpp would take a NUL, which YAML forbids, as a sign of UTF-16, and does not end a line at a lone CR.
std::string prepared(std::string_view original, YamlOptions options)
{
    if (options.yaml11 && !isUtf8(original))
        throw Refusal(Refusal::BadYaml);
    std::string text = repairedUtf8(withoutBom(original));
    // A second BOM would be passed over without being counted, and shift every offset.
    if (text.starts_with(Bom))
        throw Refusal(Refusal::BadYaml, 1);
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '\r' && text[i + 1] != '\n')
            text[i] = '\n';
        else if (static_cast<unsigned char>(text[i]) < ' ' && !isOneOf(text[i], "\t\r\n"))
            throw Refusal(Refusal::BadYaml, lineAt(text, i));
    }
    return text;
}

} // namespace

Parsed parseYaml(std::string_view text, YamlOptions options)
{
    if (text.size() > MaxSettingsBytes)
        return Refusal(Refusal::TooLarge).parsed();
    try {
        const std::string decoded = prepared(text, options);
        std::istringstream stream(decoded);
        YAML::Parser parser(stream);
        Builder builder(decoded, options);
        // Whatever is left after the document would start a second one, which the builder refuses.
        if (parser.HandleNextDocument(builder))
            parser.HandleNextDocument(builder);
        return {builder.finish()};
    } catch (const Refusal &refusal) {
        return refusal.parsed();
    } catch (const YAML::Exception &error) {
        return Refusal(Refusal::BadYaml, error.mark.line + 1).parsed();
    }
}

} // namespace precedent
