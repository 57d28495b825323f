#include "views/help/manualview.h"

#include "views/help/pagestyle.h"
#include "views/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>

#include <algorithm>

namespace precedent {

ManualView::ManualView(QUrl folder)
    : m_folder(std::move(folder))
{
    setAccessibleName(tr("Manual page"));
    setFrameShape(NoFrame);
    setOpenLinks(false);
    setTextInteractionFlags(Qt::TextBrowserInteraction);
    // A bar that came and went would change the width, and so the images, and so the need for the bar.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    connect(this, &QTextBrowser::anchorClicked, this, &ManualView::follow);
    connect(this, &QTextBrowser::sourceChanged, this, [this](const QUrl &url) {
        restyle();
        scrollToAnchor(url.fragment());
    });
    onThemeChange(this, [this] {
        setFont(uiFont(1.05));
        restyle();
    });
}

void ManualView::showPage(const QString &page)
{
    follow(m_folder.resolved(QUrl(page)));
}

void ManualView::follow(const QUrl &link)
{
    const QUrl url = source().resolved(link);
    if (fileOf(url).endsWith(".md")) {
        setSource(url, QTextDocument::MarkdownResource);
    } else if (url.scheme() != m_folder.scheme()) {
        QGuiApplication::clipboard()->setText(url.toString());
        Q_EMIT message(tr("Precedent opens no web pages. The address is now on the clipboard: %1").arg(url.toString()));
    } else {
        Q_EMIT message(tr("%1 is not a page of this manual.").arg(link.path()));
    }
}

void ManualView::resizeEvent(QResizeEvent *event)
{
    QTextBrowser::resizeEvent(event);
    fitImages();
}

QString ManualView::fileOf(const QUrl &url) const
{
    const QString file = url.isLocalFile() ? url.toLocalFile() : ':' + url.path();
    return m_folder.isParentOf(url) && QFileInfo(file).isFile() ? file : QString();
}

void ManualView::restyle()
{
    stylePage(*document());
    fitImages();
    // Going back restores a position next, for which the scroll bar needs the whole height.
    document()->documentLayout()->documentSize();
}

void ManualView::fitImages()
{
    const qreal room = std::max(viewport()->width() - 2 * document()->documentMargin() - 2, qreal(1));
    for (const TextRun &run : textRuns(*document())) {
        QTextImageFormat format = run.format.toImageFormat();
        if (!format.isValid())
            continue;
        const QUrl url = source().resolved(QUrl(format.name()));
        const QPixmap original(fileOf(url));
        if (original.isNull())
            continue;
        // Scaled here, since the document would do it by dropping pixels.
        const qreal width = std::min(room, original.width() * zoom());
        QPixmap fitted = original.scaledToWidth(qRound(width * devicePixelRatioF()), Qt::SmoothTransformation);
        fitted.setDevicePixelRatio(devicePixelRatioF());
        document()->addResource(QTextDocument::ImageResource, url, fitted);
        format.setWidth(fitted.deviceIndependentSize().width());
        format.setHeight(fitted.deviceIndependentSize().height());
        QTextCursor(run.cursor).setCharFormat(format);
    }
}

} // namespace precedent
