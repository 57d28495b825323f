#include "models/agents/registry.h"
#include "models/files/jsontree.h"
#include "models/prompt/json.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace precedent;

namespace {

// As long as the folders in which cases are recorded, since a path's length counts towards some limits.
const QString Root = "/tmp/case-00000000";

Prompt answer(const Agent *agent, const QJsonObject &testCase)
{
    const std::string root = Root.toStdString();
    const std::string start = root + '/' + testCase["start"].toString().toStdString();
    const auto storage = storageFromJson(testCase["tree"].toObject(), root);
    storage->setFolder(root + "/home");
    Machine machine = {storage, root + "/home"};
    const QJsonObject variables = testCase["env"].toObject();
    for (const QString &name : variables.keys())
        machine.variables[name.toStdString()] = variables[name].toString().replace("{ROOT}", Root).toStdString();
    storage->setFolder(FileView(machine, start, Personal::Included).root()->path());

    const auto files = std::make_shared<const FileView>(machine, start, Personal::Included);
    const std::string opened = root + '/' + testCase["open"].toString().toStdString();
    return resolve({.agent = agent,
                    .start = files->root(),
                    .opened = testCase.contains("open") ? files->top()->at(opened) : nullptr});
}

bool counts(const QJsonObject &file, const QString &key)
{
    if (key == "offered" || key == "skills")
        return file["status"] == (key == "skills" ? "loaded" : "offered");
    return file["when"] == (key == "at_start" ? "start" : "open");
}

QStringList pathsOf(const QJsonObject &answer, const QString &key)
{
    QStringList paths;
    for (const auto entry : answer[key == "skills" ? "skills" : "files"].toArray()) {
        const QJsonObject file = entry.toObject();
        if (counts(file, key))
            paths << QDir(Root).relativeFilePath(file["path"].toString());
    }
    return paths;
}

void compareText(QString text, const QJsonValue &expected)
{
    text.replace(Root, "{ROOT}");
    if (expected.isString()) {
        QCOMPARE(text, expected.toString());
        return;
    }
    QCOMPARE(text.left(expected["head"].toString().size()), expected["head"].toString());
    QCOMPARE(text.right(expected["tail"].toString().size()), expected["tail"].toString());
    QCOMPARE(text.toUtf8().size(), expected["bytes"].toInteger());
    QCOMPARE(QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toHex(),
             expected["sha256"].toString().toLatin1());
}

} // namespace

class ConformanceTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void agrees_data()
    {
        QTest::addColumn<QString>("agentId");
        QTest::addColumn<QJsonObject>("testCase");
        for (const QFileInfo &info : QDir(TESTS_FOLDER "/conformance/cases").entryInfoList({"*.json"})) {
            QFile file(info.filePath());
            QVERIFY(file.open(QIODevice::ReadOnly));
            const QJsonObject suite = QJsonDocument::fromJson(file.readAll()).object();
            QVERIFY2(!suite["cases"].toArray().isEmpty(), qPrintable(info.fileName()));
            for (const auto testCase : suite["cases"].toArray()) {
                const QString name = info.baseName() + '/' + testCase.toObject()["name"].toString();
                QTest::newRow(qPrintable(name)) << suite["agent"].toString() << testCase.toObject();
            }
        }
    }

    void agrees()
    {
        QFETCH(const QString, agentId);
        QFETCH(const QJsonObject, testCase);
        const Agent *agent = findAgent(agentId.toStdString());
        QVERIFY(agent);
        const QJsonObject got = jsonOf(answer(agent, testCase));
        QJsonObject expect = testCase["expect"].toObject();
        const bool isOrdered = expect.take("ordered").toBool(testCase["ordered"].toBool(true));
        QVERIFY(!expect.isEmpty());
        for (const QString &key : expect.keys()) {
            if (key.startsWith("prompt")) {
                compareText(got[key].toString(), expect[key]);
                continue;
            }
            QStringList paths = pathsOf(got, key);
            QStringList expected = expect[key].toVariant().toStringList();
            if (!isOrdered || key == "offered" || key == "skills") {
                paths.sort();
                expected.sort();
            }
            QCOMPARE(paths, expected);
        }
    }
};

QTEST_GUILESS_MAIN(ConformanceTest)
#include "tst_conformance.moc"
