#pragma once

#include <atomic>
#include <memory>
#include <type_traits>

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

    ~Memo()
    {
        for (const Slot *slot = m_first.load(); slot;) {
            const Slot *next = slot->next;
            delete slot;
            slot = next;
        }
    }

    template <typename Compute>
    const auto &get(Compute compute) const
    {
        static_assert(std::is_class_v<Compute>, "Functions of one signature share a type: pass a lambda");
        using Filled = SlotOf<std::remove_cvref_t<decltype(compute())>>;
        static char key = 0;
        const Slot *first = m_first.load(std::memory_order_acquire);
        if (const Slot *known = find(first, &key))
            return static_cast<const Filled *>(known)->value;
        // Two threads may both compute, which costs less than a lock on every read. Both return the first one's value.
        auto filled = std::make_unique<Filled>(compute);
        filled->key = &key;
        filled->next = first;
        while (!m_first.compare_exchange_weak(filled->next, filled.get(), std::memory_order_acq_rel)) {
            if (const Slot *known = find(filled->next, &key))
                return static_cast<const Filled *>(known)->value;
        }
        return static_cast<const Filled *>(filled.release())->value;
    }

private:
    struct Slot {
        virtual ~Slot() = default;
        const void *key = nullptr;
        const Slot *next = nullptr;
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

    static const Slot *find(const Slot *slot, const void *key)
    {
        while (slot && slot->key != key)
            slot = slot->next;
        return slot;
    }

    mutable std::atomic<const Slot *> m_first = nullptr;
};

} // namespace precedent
