#include "models/files/pairmemo.h"

#include <map>
#include <mutex>

namespace precedent {
namespace {

struct Pairs {
    /// Nearly always the only partner, which is then found without the lock.
    const Node *first;
    Memo ofFirst;
    mutable std::mutex mutex;
    mutable std::map<const Node *, Memo> ofOthers;
};

} // namespace

const Memo &pairMemo(const Node *node, const Node *other)
{
    const Pairs &pairs = node->memo.get([other] { return Pairs{other}; });
    if (pairs.first == other)
        return pairs.ofFirst;
    const std::scoped_lock lock(pairs.mutex);
    return pairs.ofOthers[other];
}

} // namespace precedent
