#include "models/files/jsontree.h"

#include "models/formats/strings.h"

#include <QJsonArray>

namespace precedent {
namespace {

std::string bytesOf(const QJsonValue &spec, const std::string &root)
{
    if (spec.isString())
        return replaceAll(spec.toString().toStdString(), "{ROOT}", root);
    if (spec["repeat"].isString())
        return spec["repeat"].toString().toUtf8().repeated(spec["times"].toInt()).toStdString();
    if (spec["base64"].isString())
        return QByteArray::fromBase64(spec["base64"].toString().toLatin1()).toStdString();
    std::string bytes;
    for (const auto part : spec.toArray())
        bytes += bytesOf(part, root);
    return bytes;
}

} // namespace

std::shared_ptr<Overlay> storageFromJson(const QJsonObject &tree, const std::string &root)
{
    auto storage = std::make_shared<Overlay>();
    for (auto item = tree.begin(); item != tree.end(); ++item) {
        const std::string path = concat(root, "/", item.key().toStdString());
        const QJsonValue spec = item.value();
        if (spec["git"].toBool()) {
            storage->setFile(path + "/HEAD", "ref: refs/heads/main\n");
            storage->setFolder(path + "/objects");
            storage->setFolder(path + "/refs");
        } else if (spec["dir"].toBool()) {
            storage->setFolder(path);
        } else if (spec["symlink"].isString()) {
            storage->setLink(path, bytesOf(spec["symlink"], root));
        } else {
            storage->setFile(path, bytesOf(spec, root));
        }
    }
    return storage;
}

} // namespace precedent
