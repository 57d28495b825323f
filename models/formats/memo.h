#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <memory>
#include <type_traits>
#include <utility>

namespace precedent {

/// Keeps values derived from something that never changes, so that each is worked out once. Safe on any thread.
///
/// A value is known by the type of the lambda that computes it, and so by its place in the source. The lambda must
/// therefore capture nothing that can differ between two calls on the same Memo.
class Memo
{
public:
    Memo() = default;
    Memo(const Memo &) = delete;
    Memo &operator=(const Memo &) = delete;

    ~Memo() { delete m_first.load(); }

    template <typename Compute>
    const auto &get(Compute compute) const
    {
        static_assert(std::is_class_v<Compute>, "Functions of one signature share a type: pass a lambda");
        using Filled = SlotOf<std::remove_cvref_t<decltype(compute())>>;
        static char key = 0;
        const Slot *slot = find(&key).second;
        if (!slot) [[unlikely]]
            slot = keep(&key, std::make_unique<Filled>(compute));
        return static_cast<const Filled *>(slot)->value;
    }

private:
    struct Slot;
    using Link = std::atomic<const Slot *>;

    /// Slots form a tree that the bits of a key's hash lead through, since a root folder gathers dozens.
    struct Slot {
        virtual ~Slot()
        {
            for (const Link &link : next)
                delete link.load();
        }
        const void *key = nullptr;
        mutable std::array<Link, 2> next = {};
    };

    template <typename Value>
    struct SlotOf : Slot {
        template <typename Compute>
        explicit SlotOf(Compute &compute)
            : value(compute())
        {
        }
        Value value;
    };

    /// The slot of @p key, or null, and the link that leads or would lead to it.
    std::pair<Link *, const Slot *> find(const void *key) const
    {
        constexpr std::uint64_t GoldenRatio = 0x9E37'79B9'7F4A'7C15;
        Link *link = &m_first;
        for (std::uint64_t turns = reinterpret_cast<std::uintptr_t>(key) * GoldenRatio;; turns <<= 1U) {
            const Slot *slot = link->load(std::memory_order_acquire);
            if (!slot || slot->key == key)
                return {link, slot};
            link = &slot->next[turns >> 63U];
        }
    }

    /// Two threads may both compute, which costs less than a lock on every read. Both get the first one's value.
    const Slot *keep(const void *key, std::unique_ptr<Slot> made) const
    {
        made->key = key;
        while (true) {
            auto [link, known] = find(key);
            if (known)
                return known;
            if (link->compare_exchange_strong(known, made.get(), std::memory_order_acq_rel))
                return made.release();
        }
    }

    mutable Link m_first = nullptr;
};

} // namespace precedent
