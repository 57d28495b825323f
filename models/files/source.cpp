#include "models/files/source.h"

#include "models/files/jsontree.h"
#include "models/prompt/wording.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonDocument>

namespace precedent {

Source Source::onDisk(const QString &folder)
{
    const QFileInfo info(folder);
    // The canonical path first, because "link/.." is not the link's own folder.
    const QString path = info.exists() ? info.canonicalFilePath() : QDir::current().absoluteFilePath(folder);
    return {Machine::current(), QFile::encodeName(path).toStdString()};
}

Source Source::sample(const QString &folder)
{
    static const std::shared_ptr<const Storage> storage = [] {
        QFile file(":/sample.json");
        return storageFromJson(QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : "").object(),
                               "/sample");
    }();
    return {{storage, "/sample/home"}, "/sample/acme/" + folder.toStdString(), true};
}

QString whyNotOpenable(const FileView &files)
{
    const Node *root = files.root();
    const QString path = printable(root->path());
    if (files.storage().probe(root->path()) == EntryKind::File)
        return QCoreApplication::translate("Source", "%1 is a file, not a folder.").arg(path);
    if (!root->isFolder())
        return QCoreApplication::translate("Source", "There is no folder %1.").arg(path);
    if (root->listing().fault != Fault::None)
        return QCoreApplication::translate("Source", "The folder %1 cannot be read.").arg(path);
    return {};
}

} // namespace precedent
