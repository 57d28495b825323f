#include "models/files/parsedfile.h"

#include "models/formats/unicode.h"

namespace precedent {

const Parsed &asJson(const Node *file)
{
    return file->content().memo.get([file] { return parseJson(file->bytes()); });
}

const Parsed &asJsonWithBom(const Node *file)
{
    return file->content().memo.get([file] { return parseJson(file->bytes(), {.bom = true}); });
}

const Parsed &asJsonWithComments(const Node *file)
{
    return file->content().memo.get([file] { return parseJson(file->bytes(), {.comments = true}); });
}

const Parsed &asLenientJson(const Node *file)
{
    return file->content().memo.get([file] { return parseJson(file->bytes(), Jsonc); });
}

const Parsed &asToml(const Node *file)
{
    return file->content().memo.get([file] { return parseToml(file->bytes()); });
}

const Parsed &asYaml(const Node *file)
{
    return file->content().memo.get(
        [file] { return parseYaml(file->bytes(), {.repeatedKeys = true, .yaml11 = true}); });
}

bool holdsUtf8(const Node *file)
{
    return file->content().memo.get([file] { return isUtf8(file->bytes()); });
}

} // namespace precedent
