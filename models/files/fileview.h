#pragma once

#include "models/files/node.h"

#include <map>
#include <optional>

namespace precedent {

/// Everything outside the program that an answer depends on.
struct Machine {
    std::shared_ptr<const Storage> storage;
    std::string home;
    std::map<std::string, std::string, std::less<>> variables;

    /// This computer: its disk, and this process's home folder and environment.
    static Machine current();
};

enum class Personal : bool { Hidden, Included };

/// A read-once view of a machine, around one opened folder. To see a change, make a new view.
///
/// With personal files hidden it shows a clean clone on a new machine: they do not exist, and no variable is set.
class FileView : public std::enable_shared_from_this<FileView>
{
public:
    /// Must be owned by a shared_ptr: results keep their view alive.
    FileView(Machine machine, std::string_view folder, Personal personal);

    const Storage &storage() const { return *m_machine.storage; }
    const Machine &machine() const { return m_machine; }
    bool hidesPersonal() const { return m_hidesPersonal; }

    const Node *top() const { return m_top.get(); }
    const Node *home() const { return m_home; }
    /// The opened folder, links resolved.
    const Node *root() const { return m_root; }
    /// The git repository around the opened folder, or else that folder. What lies outside it is personal.
    const Node *repository() const { return m_repository; }

    std::optional<std::string_view> variable(std::string_view name) const;
    /// The variable's value if it is set and not empty, and else an empty string.
    std::string_view variableText(std::string_view name) const { return variable(name).value_or(""); }
    /// As base->at(path), but a leading "~/" stands for the home folder.
    const Node *expand(std::string_view path, const Node *base) const;
    /// The path for people: relative inside the repository, "~/..." in the home folder, else absolute.
    std::string shownPath(const Node *node) const;

private:
    Machine m_machine;
    bool m_hidesPersonal = false;
    std::unique_ptr<Node> m_top;
    const Node *m_home;
    const Node *m_root;
    const Node *m_repository;
};

using Files = std::shared_ptr<const FileView>;

} // namespace precedent
