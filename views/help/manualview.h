#pragma once

#include <QTextBrowser>

namespace precedent {

/// Shows the pages of the built-in manual, and nothing else: a link that leads out of it is not followed.
class ManualView : public QTextBrowser
{
    Q_OBJECT

public:
    /// @p folder holds the pages, and ends with a slash.
    explicit ManualView(QUrl folder = QUrl("qrc:/manual/"));

    /// @p page is relative to the manual's folder.
    void showPage(const QString &page);
    /// @p link is relative to the page that is shown.
    void follow(const QUrl &link);

Q_SIGNALS:
    /// Tells why a link was not followed.
    void message(const QString &text);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    /// The file behind @p url, or nothing if the manual has none.
    QString fileOf(const QUrl &url) const;
    void restyle();
    void fitImages();

    QUrl m_folder;
};

} // namespace precedent
