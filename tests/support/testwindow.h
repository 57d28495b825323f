#pragma once

#include "app/window/mainwindow.h"
#include "models/items/treemodel.h"
#include "tests/support/testfiles.h"
#include "views/prompt/promptpanel.h"
#include "views/prompt/sheetview.h"
#include "views/theme.h"
#include "views/tree/treepanel.h"
#include "views/tree/treeview.h"

#include <QLabel>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>
#include <QTextBlock>

namespace precedent::test {

/// Points QSettings at a new folder for as long as it lives.
class ScratchSettings
{
public:
    ScratchSettings()
    {
        QCoreApplication::setOrganizationName("precedent-test");
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, m_folder.path());
    }

private:
    QTemporaryDir m_folder;
};

/// The root leaves Codex 12 bytes for "api".
inline Source monorepo()
{
    return sourceOf({{"repo/AGENTS.md", QString("Root rule.\n").repeated(2977) + "The end.\n"},
                     {"repo/.gitignore", "node_modules/\n"},
                     {"repo/node_modules/left-pad/AGENTS.md", "Theirs"},
                     {"repo/api/AGENTS.override.md", "Amounts are integers.\nNo floats.\n"},
                     {"repo/api/AGENTS.md", "Hidden neighbour.\n"},
                     {"repo/api/v1/main.ts", ""},
                     {"repo/docs/<b>bold/guide.md", ""},
                     {"repo/libs/ui/CLAUDE.md", "@../../shared.md\n"},
                     {"repo/shared.md", "Shared words."},
                     {"home/.codex/AGENTS.md", "My private habit."}});
}

/// The real window, and ways to use it as a person would.
class Window : public MainWindow
{
public:
    explicit Window(const Source &source)
    {
        resize(1440, 860);
        show();
        open(source);
        activateWindow();
    }

    TreeModel &model() const { return *treePanel()->model(); }
    TreeView &tree() const { return *treePanel()->view(); }
    SheetView &sheet() const { return *findChild<SheetView *>(); }
    QString label(const char *name) const
    {
        return (promptPanel()->findChild<QLabel *>(name) ? static_cast<const QWidget *>(promptPanel()) : this)
            ->findChild<QLabel *>(name)
            ->text();
    }
    void trigger(const char *action) const { findChild<QAction *>(action)->trigger(); }

    /// Waits until the tree shows all that it will.
    bool settle() const
    {
        return QTest::qWaitFor(
            [this] {
                tree().viewport()->repaint();
                return model().isSettled();
            },
            20'000);
    }

    QModelIndex indexOf(std::string_view path, std::string_view agent = {})
    {
        const auto column = std::ranges::find(session().agents(), findAgent(agent)) - session().agents().begin();
        return model().indexOf(path).siblingAtColumn(agent.empty() ? 0 : static_cast<int>(column) + 1);
    }

    Cell cell(std::string_view path, std::string_view agent)
    {
        const QPersistentModelIndex index = indexOf(path, agent);
        index.data(TreeModel::CellRole);
        return settle() ? index.data(TreeModel::CellRole).value<Cell>() : Cell();
    }

    void click(std::string_view path, std::string_view agent = {})
    {
        cell(path, agent);
        tree().scrollTo(indexOf(path));
        QTest::mouseClick(tree().viewport(), Qt::LeftButton, {}, tree().visualRect(indexOf(path, agent)).center());
        QCoreApplication::processEvents();
    }

    void clickRow(const QString &text) const
    {
        QTextCursor cursor = sheet().document()->find(text);
        cursor.clearSelection();
        QTest::mouseClick(sheet().viewport(), Qt::LeftButton, {}, sheet().cursorRect(cursor).center());
    }

    /// The text that is drawn struck through, a line each.
    QStringList struckText() const
    {
        QStringList struck;
        for (QTextBlock block = sheet().document()->begin(); block.isValid(); block = block.next()) {
            for (const QTextLayout::FormatRange &range : block.layout()->formats()) {
                if (range.format.fontStrikeOut())
                    struck << block.text().mid(range.start, range.length);
            }
        }
        return struck;
    }
};

} // namespace precedent::test
