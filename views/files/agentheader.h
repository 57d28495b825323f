#pragma once

#include <QHeaderView>

namespace precedent {

/// The header of a FilesModel. Over narrow columns, the agents' names stand upright.
class AgentHeader : public QHeaderView
{
public:
    explicit AgentHeader(QWidget *parent = nullptr);

    void setUpright(bool upright);

protected:
    QSize sectionSizeFromContents(int column) const override;
    void paintSection(QPainter *painter, const QRect &rect, int column) const override;

private:
    bool isUpright(int column) const;
    QString titleOf(int column) const;

    bool m_isUpright = false;
};

} // namespace precedent
