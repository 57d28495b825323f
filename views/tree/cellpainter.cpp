#include "views/tree/cellpainter.h"

#include "views/theme.h"

#include <QLocale>
#include <QPainter>

namespace precedent {
namespace {

struct Look {
    QString text;
    Ink ink = Ink::Muted;
    enum Shape : std::uint8_t { Bare, Outlined, Filled } shape = Bare;
    bool isDashed = false;
};

Look lookOf(const Badge &badge)
{
    const QString count = QLocale().toString(badge.count);
    const Look::Shape shape = badge.beginsHere ? Look::Filled : Look::Outlined;
    switch (badge.state) {
    case Badge::State::Cut:
        return {count + ' ' + glyphOf(Status::Cut), Ink::Cut, shape};
    case Badge::State::Lost:
        return {count + ' ' + glyphOf(Status::Dropped), Ink::Loss, shape};
    case Badge::State::Later:
        return {count + ' ' + glyphOf(Status::Later), Ink::Accent, shape, !badge.beginsHere};
    case Badge::State::Adds:
    case Badge::State::Inherits:
        return {count, Ink::Accent, shape};
    case Badge::State::Nothing:
        break;
    }
    return {"–"};
}

Look lookOf(Fate fate)
{
    switch (fate) {
    case Fate::Gets:
        return {glyphOf(Status::Loaded), Ink::Good, Look::Filled};
    case Fate::GetsLater:
        return {glyphOf(Status::Later), Ink::Good, Look::Outlined, true};
    case Fate::Loses:
        return {glyphOf(Status::Dropped), Ink::Cut, Look::Filled};
    case Fate::NeverSees:
        break;
    }
    return {"–"};
}

Look lookOf(const Cell &cell)
{
    if (cell.kind == Cell::Kind::File)
        return {glyphOf(cell.status), inkOf(cell.status, cell.lost)};
    return cell.kind == Cell::Kind::Folder  ? lookOf(cell.badge)
           : cell.kind == Cell::Kind::Trace ? lookOf(cell.fate)
                                            : Look();
}

void paintChangeMark(QPainter &painter, const QRectF &pill)
{
    const qreal gap = em(0.16);
    painter.setPen(QPen(color(Ink::WhatIf), em(0.12)));
    painter.setBrush(color(Ink::WhatIfSoft));
    painter.drawRoundedRect(pill.adjusted(-gap, -gap, gap, gap), gap * 1.5, gap * 1.5);
}

} // namespace

QSize badgeSize()
{
    return {em(2.6), em(1.25)};
}

void paintCell(QPainter &painter, const QRect &rect, const Cell &cell)
{
    const Look look = lookOf(cell);
    QRect box({}, badgeSize());
    box.moveCenter(rect.center());
    const QRectF pill = QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (cell.isChanged)
        paintChangeMark(painter, pill);
    if (look.shape != Look::Bare) {
        QColor edge = color(look.ink);
        if (look.shape == Look::Outlined && look.ink == Ink::Accent && !look.isDashed)
            edge.setAlphaF(0.45F); // What is merely inherited should recede.
        painter.setPen(QPen(edge, std::max(1.0, zoom()), look.isDashed ? Qt::DashLine : Qt::SolidLine));
        painter.setBrush(color(look.shape == Look::Filled ? look.ink : Ink::Base));
        painter.drawRoundedRect(pill, pill.height() / 2, pill.height() / 2);
    }
    painter.setFont(uiFont(look.shape == Look::Bare ? 1 : 0.92, true));
    painter.setPen(color(look.shape == Look::Filled ? Ink::OnFill : look.ink));
    painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, look.text);
    painter.restore();
}

} // namespace precedent
