#include "models/files/fileview.h"

#include "models/files/disk.h"
#include "models/files/git.h"

#include <QDir>
#include <QFile>
#include <QProcessEnvironment>

namespace precedent {

Machine Machine::current()
{
    Machine machine = {std::make_shared<Disk>(), QFile::encodeName(QDir::homePath()).toStdString()};
    const QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString &name : environment.keys())
        machine.variables.emplace(name.toStdString(), environment.value(name).toStdString());
    return machine;
}

FileView::FileView(Machine machine, std::string_view folder, Personal personal)
    : m_machine(std::move(machine))
    , m_top(new Node(*this))
    , m_home(m_top->at(m_machine.home))
    , m_root(m_top->at(folder)->real())
    , m_repository(nearestWith(m_root, ".git"))
{
    // A repository of dotfiles does not make the whole home folder part of a project that lies in it.
    if (!m_repository || m_repository->contains(m_home->real()))
        m_repository = m_root;
    m_hidesPersonal = personal == Personal::Hidden;
}

std::optional<std::string_view> FileView::variable(std::string_view name) const
{
    const auto found = m_machine.variables.find(name);
    if (m_hidesPersonal || found == m_machine.variables.end())
        return std::nullopt;
    return found->second;
}

const Node *FileView::expand(std::string_view path, const Node *base) const
{
    if (path == "~" || path.starts_with("~/"))
        return m_home->at(std::string(".").append(path.substr(1)));
    return base->at(path);
}

std::string FileView::shownPath(const Node *node) const
{
    if (m_repository->contains(node))
        return node->pathFrom(m_root);
    for (const Node *home : {m_home, m_home->real()}) {
        if (home->parent() && home->contains(node))
            return node == home ? "~" : std::string("~/").append(node->pathBelow(home));
    }
    return node->path();
}

} // namespace precedent
