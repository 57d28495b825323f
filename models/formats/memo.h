#pragma once

#include <atomic>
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
        for (const Slot *slot = m_first.load(std::memory_order_acquire); slot; slot = slot->next) {
            if (slot->key == &key)
                return static_cast<const Filled *>(slot)->value;
        }
        // Two threads may both get here. Their values are equal, which costs less than a lock on every read.
        auto *filled = new Filled(compute);
        filled->key = &key;
        filled->next = m_first.load(std::memory_order_acquire);
        while (!m_first.compare_exchange_weak(filled->next, filled, std::memory_order_acq_rel)) {}
        return static_cast<const Filled *>(filled)->value;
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

    mutable std::atomic<const Slot *> m_first = nullptr;
};

} // namespace precedent
