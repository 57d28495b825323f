#include "models/formats/frontmatter.h"
#include "models/formats/markdown.h"
#include "models/formats/strings.h"
#include "models/limits.h"

#include <QTest>

using namespace precedent;

namespace {

enum class Format { Json, Jsonc, Toml, Yaml, Yaml11, Loose };

Parsed parse(Format format, std::string_view text)
{
    switch (format) {
    case Format::Json:
        return parseJson(text);
    case Format::Jsonc:
        return parseJson(text, Jsonc);
    case Format::Toml:
        return parseToml(text);
    case Format::Yaml:
        return parseYaml(text);
    case Format::Yaml11:
        return parseYaml(text, {.repeatedKeys = true, .yaml11 = true});
    case Format::Loose:
        break;
    }
    return {parseLooseYaml(text)};
}

/// The value with single quotes, which are easier to read in a test, or the line of the error.
QByteArray shown(const Parsed &parsed)
{
    if (parsed.error)
        return parsed.error->pastLimit ? "past a limit" : "error in line " + QByteArray::number(parsed.error->line);
    return QByteArray::fromStdString(parsed.value.display()).replace('"', '\'');
}

std::string repeated(std::string_view text, std::size_t count)
{
    return join(std::vector(count, text), "");
}

/// Each anchor stands for `width` of the one before.
std::string aliasChain(int length, std::size_t width, std::string_view seed)
{
    std::string text = concat("k0: &a0 ", seed, "\n");
    for (int i = 1; i < length; ++i) {
        const std::string number = std::to_string(i);
        text += concat("k", number, ": &a", number, " [", repeated("*a" + std::to_string(i - 1) + ", ", width), "]\n");
    }
    return text;
}

void addSetting(const char *name, Format format, const std::string &text, const char *expected)
{
    QTest::newRow(name) << format << QByteArray::fromStdString(text) << QByteArray(expected);
}

void addJsonRows()
{
    using enum Format;
    addSetting("JSON keeps its order", Json, "{\"b\": [1, -2.5, true, null], \"a\": \"\\u00e9\\n\"}",
               "{'b': [1, -2.5, true, null], 'a': 'é\\n'}");
    addSetting("JSON repeated key", Json, "{\"a\": 1, \"a\": 2}", "{'a': 2}");
    addSetting("JSON half a pair", Json, "\"\\ud83d \\ud83d\\ude00\"", "'\uFFFD 😀'");
    addSetting("JSON empty", Json, "", "error in line 1");
    addSetting("JSON comment", Json, "{\n// a\n}", "error in line 2");
    addSetting("JSON trailing comma", Json, "{\n\"a\": 1,\n}", "error in line 2");
    addSetting("JSON BOM", Json, "\uFEFF{}", "error in line 1");
    addSetting("JSON leading zero", Json, "[01]", "error in line 1");
    addSetting("JSON raw newline", Json, "[\"a\nb\"]", "error in line 1");
    addSetting("JSON missing comma", Json, "[1,\n2\n3]", "error in line 3");
    addSetting("JSON after the end", Json, std::string("{}\0x", 4), "error in line 1");
    addSetting("JSONC", Jsonc, "\uFEFF{/* a */\"a\": [\"//\", // b\n],}", "{'a': ['//']}");
    addSetting("JSONC lone comma", Jsonc, "[,]", "error in line 1");
    addSetting("JSONC open comment", Jsonc, "{} /*", "error in line 1");
    addSetting("JSON deep", Json, repeated("[", 100'000), "past a limit");
    addSetting("JSON many", Json, "[" + repeated("1,", MaxValueCount) + "1]", "past a limit");
    addSetting("JSON huge", Json, std::string(MaxJsonBytes + 1, ' '), "past a limit");
}

void addTomlRows()
{
    using enum Format;
    addSetting("TOML", Toml, "\uFEFFz = 1_0\n[p.\"/a.b\"]\nt = 'x'\nd = 2020-01-02",
               "{'z': 10, 'p': {'/a.b': {'t': 'x', 'd': '2020-01-02'}}}");
    addSetting("TOML 1.1 inline table", Toml, "a = {\n  b = true,\n}", "{'a': {'b': true}}");
    addSetting("TOML empty", Toml, "", "{}");
    addSetting("TOML repeated key", Toml, "a = 1\na = 2", "error in line 2");
    addSetting("TOML stray letter", Toml, "a = 1 ľ", "error in line 1");
    addSetting("TOML letter after a joined line", Toml, "a = \"\"\"x\\\n  é\"\"\"", "{'a': 'xé'}");
    addSetting("TOML bad header", Toml, "[=]", "error in line 1");
    addSetting("TOML dots in a comment", Toml, "a = '''\n'''' #" + repeated(".", 999), "{'a': '''}");
    addSetting("TOML deep", Toml, "a = " + repeated("[", 100'000), "past a limit");
    addSetting("TOML deep key", Toml, repeated("a.", 100'000) + "a = 1", "past a limit");
    addSetting("TOML huge", Toml, std::string(MaxSettingsBytes + 1, ' '), "past a limit");
}

void addYamlRows()
{
    using enum Format;
    addSetting("YAML 1.2 scalars", Yaml, "[yes, True, tRue, 010, 0x1F, 1e3, '1', ~, 1.2.3, 1_0]",
               "['yes', true, 'tRue', 10, 31, 1000, '1', null, '1.2.3', '1_0']");
    addSetting("YAML 1.1 scalars", Yaml11, "[yes, OFF, 010, 1_000, 1e3, -1.5]", "[true, false, 8, 1000, '1e3', -1.5]");
    addSetting("YAML blocks", Yaml,
               "a:\r\n  - x\r\nb: |\n  one\n  two\nc:", "{'a': ['x'], 'b': 'one\\ntwo\\n', 'c': null}");
    addSetting("YAML empty", Yaml, "# nothing\n", "null");
    addSetting("YAML repeated key", Yaml, "a: 1\na: 2", "error in line 2");
    addSetting("YAML last key wins", Yaml11, "a: 1\nb: 2\na: 3", "{'a': 3, 'b': 2}");
    addSetting("YAML merge", Yaml11, "a: &x {p: 1, q: 1}\nb: {q: 2, <<: *x}",
               "{'a': {'p': 1, 'q': 1}, 'b': {'p': 1, 'q': 2}}");
    addSetting("YAML 1.2 tab", Yaml, "a:\tb", "{'a': 'b'}");
    addSetting("YAML 1.1 tab", Yaml11, "a: '\t' #\t\nb:\tc", "error in line 2");
    for (const char *line : {"a: b: c", "a: \"x\", \"y\"", "a: **/*.ts", "a: {x,y}/**", "a: !src/**", "a: \"x\n",
                             "a:\"x\"", "a: [x,,y]", "a: @x", "a: &x [*x]", "--- a"})
        addSetting(QByteArray("YAML refuses ").append(line).trimmed(), Yaml, concat("k: v\n", line), "error in line 2");
    addSetting("YAML alias as an item", Yaml, "paths:\n  - **/*.ts", "error in line 2");
    addSetting("YAML lone comma", Yaml, ",", "error in line 1");
    addSetting("YAML deep", Yaml, repeated("- ", 100'000), "past a limit");
    addSetting("YAML wide aliases", Yaml, aliasChain(30, 9, "x"), "past a limit");
    addSetting("YAML deep aliases", Yaml, aliasChain(200, 1, "x"), "past a limit");
    addSetting("YAML long aliases", Yaml, aliasChain(2, 1000, repeated("x", 100'000)), "past a limit");
    addSetting("YAML huge", Yaml, std::string(MaxSettingsBytes + 1, ' '), "past a limit");
    addSetting("loose scalars", Loose, "a: **/*.ts # c\nb: x: y\nc: >\n  z\nd: !x",
               "{'a': '**/*.ts', 'b': 'x: y', 'c': 'z\\n', 'd': '!x'}");
    addSetting("loose lists", Loose, "a:\n  - *.c\n  - 'x'\nb: [*.{c,h}, \"y,z\"]",
               "{'a': ['*.c', 'x'], 'b': ['*.{c,h}', 'y,z']}");
}

} // namespace

class TestFormats : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void replacesMaximalInvalidSequences()
    {
        const auto repaired = [](std::string_view text) { return replaceAll(repairedUtf8(text), Replacement, "?"); };
        QCOMPARE(repaired("\xE9 \xF0\x9F\x98 \xED\xA0\x80 \xC0\xAF \xF4\x90 é😀\xE2\x82"), "? ? ??? ?? ?? é😀?");
        QCOMPARE(nextInvalidUtf8("more than a word\xF0\x9F\x98.\xFF"), (Range{16, 19}));
        QCOMPARE(nextInvalidUtf8("more than a word\xF0\x9F\x98.\xFF", 19), (Range{20, 21}));
        QVERIFY(isUtf8("\uFFFD"));
    }

    void trimsAsEachLanguageDoes()
    {
        QCOMPARE(trimmed("\uFEFF\u00A0 a\u0085\n", Space::JavaScript), "a\u0085");
        QCOMPARE(trimmed("\u0085\uFEFFa\x1C\u3000", Space::Unicode), "\uFEFFa\x1C");
        QCOMPARE(trimmed("\x1C\u200Ba\u0085", Space::Python), "\u200Ba");
        QCOMPARE(trimmed("a \xA0", Space::Unicode), "a \xA0");
        QCOMPARE(trimmedRange(" \n", Space::Unicode), Range());
        QVERIFY(isBlank(Bom, Space::JavaScript) && !isBlank(Bom, Space::Unicode));
    }

    void countsInEachUnit()
    {
        constexpr std::string_view Text = "aé😀z";
        QCOMPARE(length(Text, Unit::CodePoints), 4U);
        QCOMPARE(length(Text, Unit::Utf16), 5U);
        QCOMPARE(offsetOf(Text, 2, Unit::Bytes), 2U);
        QCOMPARE(offsetOf(Text, 3, Unit::CodePoints), 7U);
        QCOMPARE(offsetOf(Text, 3, Unit::Utf16), 3U);
        QCOMPARE(offsetOf(Text, 6, Unit::Utf16), Text.size());
        QVERIFY(lessUtf16("😀", "\uFF21") && lessUtf16("a", "ab") && !lessUtf16("a", "a"));
        QCOMPARE(foldedCase("AÉΣ\u212A𐐀\xFF"), "aéσk𐐨\xFF");
    }

    void handlesStrings()
    {
        QCOMPARE(join(split(",a,", ','), "|"), "|a|");
        QCOMPARE(join(lines("a\r\n\nb\n"), "|"), "a\r||b");
        QCOMPARE(lineAt("a\nb", 1), 1);
        QCOMPARE(lineAt("a\nb", 2), 2);
        QCOMPARE(replaceAll("aaa", "aa", "a"), "aa");
        QCOMPARE(xmlEscaped("<'&\">"), "&lt;&apos;&amp;&quot;&gt;");
        QVERIFY(endsWithIgnoringCase("a.MD", ".md") && !endsWithIgnoringCase("md", ".md"));
    }

    void parsesSettings_data()
    {
        QTest::addColumn<Format>("format");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("expected");
        addJsonRows();
        addTomlRows();
        addYamlRows();
    }

    void parsesSettings()
    {
        QFETCH(Format, format);
        QFETCH(QByteArray, text);
        QTEST(shown(parse(format, text.toStdString())), "expected");
    }

    void errorsDoNotQuoteTheFile()
    {
        for (const Format format : {Format::Json, Format::Toml, Format::Yaml}) {
            const ParseError error =
                parse(format, "secret = 1\nsecret = \"secret\\q: secret: *secret").error.value_or(ParseError());
            QVERIFY(!error.message.empty() && !contains(error.message, "secret"));
        }
    }

    void valuesKnowHowTheyWereWritten()
    {
        QCOMPARE(parseJson("{\"z\": 1,\n/*\n*/\"a\": 2}", Jsonc).value["a"].line(), 3);
        QCOMPARE(parseToml("z = 1\n\na = 2").value["a"].line(), 3);
        const Value yaml = parseYaml("a: 0x10\nb:\n  - 'x'\n  - 1\nc:").value;
        QCOMPARE(yaml["a"].text(), "0x10");
        QCOMPARE(yaml["b"].line(), 2);
        QCOMPARE(yaml["b"].items().at(0).line(), 3);
        QVERIFY(yaml["b"].items().at(0).isQuoted() && !yaml["a"].isQuoted());
        QCOMPARE(yaml["b"].strings(), std::vector<std::string>{"x"});
        QVERIFY(yaml.has("c") && !yaml.has("d") && yaml["d"]["e"].isNull() && !yaml["b"].isStringList());
    }

    void mergesLayers()
    {
        const Value weaker = parseYaml("{a: {x: 1, y: [1]}, b: 1, c: 1}").value;
        const Value stronger = parseYaml("{a: {y: [2], z: 2}, b: ~}").value;
        QCOMPARE(shown({merged(weaker, stronger)}), "{'a': {'x': 1, 'y': [2], 'z': 2}, 'b': null, 'c': 1}");
        QCOMPARE(merged(weaker, {}).display(), weaker.display());
    }

    void findsFrontmatter_data()
    {
        QTest::addColumn<Fences>("fences");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("expected");
        const auto row = [](const char *name, Fences fences, const char *text, const char *expected) {
            QTest::newRow(name) << fences << QByteArray(text) << QByteArray(expected);
        };
        using enum Fences;
        row("BOM and CRLF", Plain, "\uFEFF--- \r\na\r\n---\r\n\r\nb", "a\r\n|\r\nb");
        row("empty", Plain, "---\n---", "|");
        row("not on the first line", Plain, "\n---\na\n---\nb", "none");
        row("a longer fence", Plain, "---\na\n----\nb", "none");
        row("Claude Code closes inside a line", ClaudeCode, "---\n\na --- \n b\n---\n", "a |b\n---\n");
        row("Claude Code wants a newline", ClaudeCode, "--- a\n---\n", "none");
        row("Copilot CLI takes any line that begins so", CopilotCli, "---\na\n----x\nb", "a\n|b");
        row("Copilot CLI wants it closed", CopilotCli, "---\na\n", "none");
        row("VS Code closes at the end", VsCode, "---\na\n---x", "a\n---x|");
        row("Cursor passes over white space", Cursor, "\n ---\na\n---\nb", "a\n|b");
        row("Hermes keeps the rest of the line", Hermes, "---a\n----x\nb", "a\n|-x\nb");
        row("Hermes wants a body", Hermes, "---\na\n---", "none");
    }

    void findsFrontmatter()
    {
        QFETCH(Fences, fences);
        QFETCH(QByteArray, text);
        const std::string_view view = text.constData();
        const std::optional<Frontmatter> found = findFrontmatter(view, fences);
        QTEST(QByteArray::fromStdString(found ? concat(found->yaml.of(view), "|", found->body.of(view)) : "none"),
              "expected");
    }

    void readsFields()
    {
        const std::vector<Field> fields = readFields("a: x: y # z\r\n# b: c\nno colon\n  d:\n  - e: f\n- 'g'");
        QCOMPARE(fields.size(), 2U);
        QCOMPARE(withoutComment(fields[0].value), "x: y");
        QVERIFY(fields[1].key == "d" && fields[1].indented && fields[1].line == 4);
        QCOMPARE(join(fields[1].items, "|"), "e: f|'g'");
        QCOMPARE(withoutComment("C#"), "C#");
        QVERIFY(insideQuotes("'g'") == "g" && !insideQuotes("'g\"") && !insideQuotes("'"));
    }

    void findsHeadings()
    {
        std::string found;
        for (const Heading &heading :
             headings("\uFEFF# C#\r\n````\n```\n# code\n````\n   ## b ##\n    # code\n#no\n```a`\n###"))
            found += concat(std::to_string(heading.line), ":", std::to_string(heading.level), ":", heading.title, " ");
        QCOMPARE(found, "1:1:C# 6:2:b 10:3: ");
    }

    void tracksFences()
    {
        const auto code = [](FenceRule rule) {
            FenceTracker tracker(rule);
            std::string marks;
            for (const std::string_view line : lines("````\n~~~\na\n    ``` b\nc"))
                marks += tracker.isCode(line) ? 'x' : '.';
            return marks;
        };
        QCOMPARE(code(FenceRule::CommonMark), "xxxxx");
        QCOMPARE(code(FenceRule::SameCharacter), "xxxx.");
        QCOMPARE(code(FenceRule::Toggle), "xx.xx");
    }
};

QTEST_GUILESS_MAIN(TestFormats)
#include "tst_formats.moc"
