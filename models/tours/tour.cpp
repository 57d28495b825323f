#include "models/tours/tour.h"

#include "models/agents/registry.h"
#include "models/formats/strings.h"
#include "models/whatif/scenario.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>

namespace precedent {
namespace {

std::string bytesOf(const QJsonValue &value)
{
    return value.toString().toStdString();
}

QString translated(const QJsonValue &text)
{
    return QCoreApplication::translate("Tour", text.toString().toUtf8().constData());
}

Scene sceneFrom(const QJsonObject &data)
{
    Scene scene = {.selection = bytesOf(data["selection"]),
                   .agent = findAgent(bytesOf(data["agent"])),
                   .otherAgent = findAgent(bytesOf(data["otherAgent"])),
                   .comparesBefore = data["comparesBefore"].toBool(),
                   .launch = data["launch"] == "root" ? Launch::AtRoot : Launch::InSelection,
                   .personal = data["personal"].toBool() ? Personal::Included : Personal::Hidden,
                   .trace = data["trace"].toString()};
    for (const auto id : data["columns"].toArray())
        scene.columns.push_back(findAgent(bytesOf(id)));
    if (data["trusted"].isBool())
        scene.assumptions.trusted = data["trusted"].toBool();
    return scene;
}

TourStep stepFrom(const QJsonObject &data)
{
    TourStep step = {.caption = translated(data["caption"]),
                     .scene = sceneFrom(data),
                     .tab = data["tab"] == "compare" ? TourStep::Tab::Compare : TourStep::Tab::Prompt,
                     .file = bytesOf(data["file"]),
                     .topRow = bytesOf(data["topRow"]),
                     .changes = data["changes"].toArray(),
                     .claims = data["claims"].toArray()};
    for (const auto folder : data["unfolded"].toArray())
        step.unfolded.push_back(bytesOf(folder));
    return step;
}

QString applyChange(const QJsonObject &change, Scenario &scenario)
{
    const std::string path = bytesOf(change["file"]);
    if (change.contains("rename"))
        return scenario.rename(path, bytesOf(change["rename"]));
    if (change.contains("write"))
        return scenario.write(path, bytesOf(change["write"]));
    const std::string_view old = scenario.at(path)->bytes();
    if (change.contains("append"))
        return scenario.write(path, concat(old, scenario.at(bytesOf(change["append"]))->bytes()));
    if (change.contains("endBefore"))
        return scenario.write(path, std::string(old.substr(0, old.find(bytesOf(change["endBefore"])))));
    return scenario.write(path, replaceAll(old, bytesOf(change["replace"]), bytesOf(change["with"])));
}

} // namespace

std::vector<Tour> sampleTours()
{
    QFile file(":/tours.json");
    const QJsonArray all = QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : "").array();
    std::vector<Tour> tours;
    for (const auto entry : all) {
        const QJsonObject data = entry.toObject();
        Tour &tour = tours.emplace_back(Tour{translated(data["title"]), {}});
        for (const auto own : data["steps"].toArray()) {
            QVariantMap step = data["usual"].toObject().toVariantMap();
            step.insert(own.toObject().toVariantMap());
            tour.steps.push_back(stepFrom(QJsonObject::fromVariantMap(step)));
        }
    }
    return tours;
}

QString applyChanges(const TourStep &step, Scenario &scenario)
{
    for (const auto change : step.changes) {
        if (QString why = applyChange(change.toObject(), scenario); !why.isEmpty())
            return why;
    }
    return {};
}

} // namespace precedent
