#include "models/files/saving.h"

#include "models/prompt/wording.h"

#include <QCoreApplication>
#include <QDir>
#include <QSaveFile>
#include <QStandardPaths>

namespace precedent {
namespace {

bool isInRepository(const QString &path, const FileView &files)
{
    const FileView disk(Machine::current(), files.root()->path(), Personal::Included);
    const Node *file = disk.top()->at(QFile::encodeName(QFileInfo(path).absoluteFilePath()).toStdString());
    return disk.repository()->contains(file->real())
           || (file->parent() && disk.repository()->contains(file->parent()->real()));
}

} // namespace

QString suggestedSavePath(const QString &name, const FileView &files)
{
    for (const QString &folder :
         {QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation), QDir::homePath(), QDir::tempPath()}) {
        if (QFileInfo(folder).isDir() && !isInRepository(QDir(folder).filePath(name), files))
            return QDir(folder).filePath(name);
    }
    return QDir::root().filePath(name);
}

QString saveOutsideRepository(std::string_view bytes, const QString &path, const FileView &files)
{
    if (isInRepository(path, files))
        return QCoreApplication::translate("Saving",
                                           "Precedent never writes into the repository. Choose a folder outside it.");
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.write(QByteArrayView(bytes).toByteArray()) >= 0 && file.commit())
        return {};
    return QCoreApplication::translate("Saving", "%1 cannot be written: %2")
        .arg(printable(path.toStdString()), file.errorString());
}

} // namespace precedent
