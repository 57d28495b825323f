#pragma once

#include <QDialog>

namespace precedent {

/// The version, and the manual's page of third-party licences.
class AboutDialog : public QDialog
{
    Q_OBJECT

public:
    explicit AboutDialog(QWidget *parent);
};

} // namespace precedent
