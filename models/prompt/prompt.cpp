#include "models/prompt/prompt.h"

namespace precedent {

std::size_t Verdict::bytesLost() const
{
    if (!lost || !file)
        return 0;
    return isSent() ? bytesCut : file->content().size;
}

Verdict &Verdict::because(const Reason &why, const Node *culprit, std::string what)
{
    reason = &why;
    status = why.status;
    lost = why.lost;
    cause = culprit;
    detail = std::move(what);
    return *this;
}

std::string exactTextOf(const Prompt &prompt)
{
    return prompt.atStart.str() + (prompt.atStart.empty() || prompt.onOpen.empty() ? "" : "\n\n") + prompt.onOpen.str();
}

} // namespace precedent
