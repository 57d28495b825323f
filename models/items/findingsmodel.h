#pragma once

#include "models/audit/audit.h"

#include <QAbstractListModel>

namespace precedent {

/// The findings of an audit, and after them those that the team accepts.
class FindingsModel : public QAbstractListModel
{
    Q_OBJECT

public:
    /// All are plain text, but for the last two. Qt::DisplayRole is the check's title.
    enum Role : std::uint16_t { LocationRole = Qt::UserRole, MessageRole, ExtentRole, SeverityRole, IsAcceptedRole };

    using QAbstractListModel::QAbstractListModel;

    void setAudit(std::shared_ptr<const Audit> audit);
    const Audit &audit() const { return *m_audit; }
    /// Null if there is no such row. It lives until the next setAudit().
    const Finding *finding(int row) const;
    /// The row of the finding with this Finding::identity(), or -1.
    int rowOf(const std::string &identity) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

private:
    std::shared_ptr<const Audit> m_audit = std::make_shared<const Audit>();
};

} // namespace precedent
