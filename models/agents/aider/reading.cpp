#include "models/agents/aider/reading.h"

#include "models/files/parsedfile.h"
#include "models/formats/strings.h"

#include <QStringDecoder>

namespace precedent::aider {
namespace {

/// Each may walk the whole repository.
constexpr int MaxScriptGlobs = 64;

const Reason NotDecodable = {
    .id = "not-in-encoding",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::Encoding,
    .brief = QT_TRANSLATE_NOOP("Reason", "not valid {detail}"),
    .message = QT_TRANSLATE_NOOP("Reason", "It is not valid {detail}, so {agent} leaves it out."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Save it as {detail}, or change encoding in .aider.conf.yml."),
};
const Reason UnknownEncoding = {
    .id = "unknown-encoding",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::Unusable,
    .brief = QT_TRANSLATE_NOOP("Reason", "unknown encoding"),
    .message = QT_TRANSLATE_NOOP(
        "Reason", "Precedent cannot decode {detail}, so the file is left out here. {agent} may still send it."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Check the spelling of encoding, or use utf-8."),
};

/// Whether this is a spelling of the codec @p name, which has no punctuation.
bool isCodec(std::string_view encoding, std::string_view name)
{
    std::string bare = lowerAscii(encoding);
    std::erase_if(bare, [](char c) { return !isAsciiAlnum(c); });
    return bare == name;
}

const Decoded &decodeUtf8(const Node *file)
{
    return file->memo.get(
        [file] { return holdsUtf8(file) ? Decoded{Text::of(file).withLf()} : Decoded{.failure = &NotDecodable}; });
}

std::vector<std::string_view> pathsIn(std::string_view rest)
{
    std::vector<std::string_view> paths;
    while (!(rest = rest.substr(skipSpace(rest, 0, Space::Python))).empty()) {
        const std::size_t close = rest.starts_with('"') ? rest.find('"', 2) : std::string_view::npos;
        const bool isQuoted = close != std::string_view::npos;
        paths.push_back(isQuoted ? rest.substr(1, close - 1) : rest.substr(0, rest.find_first_of(" \t")));
        rest.remove_prefix(paths.back().size() + (isQuoted ? 2 : 0));
    }
    return paths;
}

Script readScript(const Node *file, const Decoded &decoded)
{
    Script script = {.failure = decoded.failure};
    const std::string text = decoded.text.str();
    int number = 0;
    int globCount = 0;
    for (const std::string_view raw : lines(text)) {
        ++number;
        const std::string_view line = trimmed(raw, Space::Python);
        const std::string_view command = line.substr(0, line.find_first_of(" \t"));
        if (!command.starts_with("/read") || !std::string_view("/read-only").starts_with(command))
            continue;
        for (const std::string_view path : pathsIn(line.substr(command.size()))) {
            const bool isGlob = hasWildcards(path, globs::Python);
            if (script.requests.size() == MaxImports || (isGlob && ++globCount > MaxScriptGlobs)) {
                script.failure = &TooManyFiles;
                return script;
            }
            Request &request = script.requests.emplace_back(Request{std::string(path), number});
            if (!isGlob)
                continue;
            const std::string pattern =
                path.starts_with("~/") ? concat(file->files().home()->path(), path.substr(1)) : request.path;
            request.walks = {GlobWalk(pattern, globs::Python), GlobWalk(pattern + "/**/*", globs::Python)};
        }
    }
    return script;
}

} // namespace

const Reason TooManyFiles = {
    .id = "too-many-to-read",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::Unusable,
    .brief = QT_TRANSLATE_NOOP("Reason", "too much to show"),
    .message =
        QT_TRANSLATE_NOOP("Reason", "Here the list passes Precedent's limit of 10,000 files, 64 MiB, 64 patterns "
                                    "or 50,000 folders for a pattern. {agent} may still send the rest."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Name fewer files."),
};

Decoded decode(const Node *file, const std::string &encoding)
{
    if (isCodec(encoding, "utf8"))
        return decodeUtf8(file);
    if (isCodec(encoding, "utf8sig"))
        return {decodeUtf8(file).text.withoutBom(), decodeUtf8(file).failure};
    QStringDecoder decoder(encoding.c_str(), QStringDecoder::Flag::Stateless);
    if (!decoder.isValid())
        return {.failure = &UnknownEncoding};
    const std::string_view bytes = file->bytes();
    const QString decoded = decoder(QByteArrayView(bytes.data(), static_cast<qsizetype>(bytes.size())));
    if (decoder.hasError())
        return {.failure = &NotDecodable};
    const auto owner = std::make_shared<const std::string>(decoded.toStdString());
    Text text;
    text.append({.text = *owner,
                 .file = file,
                 .end = static_cast<std::uint32_t>(bytes.size()),
                 .kind = Span::Kind::Rewritten,
                 .owner = owner});
    return {text.withLf()};
}

const Node *locate(std::string_view path, const Node *base)
{
    if (path == "~" || path.starts_with("~/")) {
        base = base->files().home();
        path.remove_prefix(std::min(path.find_first_not_of('/', 1), path.size()));
    }
    if (!contains(path, "..") || path.size() > MaxPathBytes)
        return base->at(path);
    const Node *node = path.starts_with('/') ? base->files().top() : base;
    for (const std::string_view name : split(path, '/'))
        node = (name == ".." ? node->real() : node)->at(name);
    return node;
}

std::shared_ptr<const Script> scriptOf(const Node *file, const std::string &encoding)
{
    if (!isCodec(encoding, "utf8"))
        return std::make_shared<const Script>(readScript(file, decode(file, encoding)));
    return file->memo.get([file] { return std::make_shared<const Script>(readScript(file, decodeUtf8(file))); });
}

} // namespace precedent::aider
