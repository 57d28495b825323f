#include "views/flatstyle.h"

#include "views/theme.h"

#include <QPainter>
#include <QStyleOption>
#include <QToolButton>

namespace precedent {
namespace {

void drawBox(QPainter *painter, const QRect &rect, Ink fill, Ink edge)
{
    const qreal radius = std::min<qreal>(em(0.3), rect.height() / 5.0);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(color(edge));
    painter->setBrush(color(fill));
    painter->drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter->restore();
}

bool hasKeyboardFocus(const QStyleOption *option)
{
    return option->state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
}

void drawButton(QPainter *painter, const QStyleOption *option)
{
    const bool isOn = option->state.testFlag(QStyle::State_On);
    const bool isHot = option->state.testFlag(QStyle::State_Enabled)
                       && option->state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_Sunken);
    drawBox(painter, option->rect,
            isOn    ? Ink::AccentSoft
            : isHot ? Ink::Panel
                    : Ink::Base,
            hasKeyboardFocus(option) ? Ink::Text
            : isOn                   ? Ink::Accent
                                     : Ink::Border);
}

void fillBar(QPainter *painter, const QRect &rect, Ink fill, Qt::Edge line)
{
    painter->fillRect(rect, color(fill));
    painter->fillRect(QRect(rect.left(), line == Qt::TopEdge ? rect.top() : rect.bottom(), rect.width(), 1),
                      color(Ink::Border));
}

} // namespace

FlatStyle::FlatStyle()
    : QProxyStyle("Fusion")
{
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                              const QWidget *widget) const
{
    switch (element) {
    case PE_PanelButtonCommand:
    case PE_PanelButtonTool:
        return drawButton(painter, option);
    case PE_FrameLineEdit:
        return;
    case PE_PanelLineEdit:
        if (const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(option); frame && frame->lineWidth > 0)
            drawBox(painter, option->rect, Ink::Base,
                    option->state.testFlag(State_HasFocus) ? Ink::Accent : Ink::Border);
        return;
    case PE_FrameTabWidget:
        return painter->fillRect(QRect(option->rect.topLeft(), QSize(option->rect.width(), 1)), color(Ink::Border));
    case PE_IndicatorButtonDropDown:
    case PE_FrameTabBarBase:
    case PE_FrameStatusBarItem:
        return;
    case PE_PanelStatusBar:
        return fillBar(painter, option->rect, Ink::Panel, Qt::TopEdge);
    case PE_IndicatorCheckBox:
        drawBox(painter, option->rect, option->state.testFlag(State_On) ? Ink::Accent : Ink::Base,
                option->state.testFlag(State_On) ? Ink::Accent : Ink::Muted);
        if (option->state.testFlag(State_On)) {
            painter->save();
            painter->setPen(color(Ink::OnFill));
            painter->setFont(uiFont(0.85, true));
            painter->drawText(option->rect, Qt::AlignCenter, "✓");
            painter->restore();
        }
        return;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                            const QWidget *widget) const
{
    switch (element) {
    case CE_ToolBar:
    case CE_HeaderSection:
    case CE_HeaderEmptyArea:
        return fillBar(painter, option->rect, Ink::Panel, Qt::BottomEdge);
    case CE_Splitter:
        return painter->fillRect(option->rect, color(Ink::Border));
    case CE_TabBarTabShape:
        if (option->state.testFlag(State_Selected))
            painter->fillRect(option->rect.adjusted(em(0.6), option->rect.height() - em(0.19), -em(0.6), 0),
                              color(Ink::Accent));
        return;
    case CE_TabBarTabLabel:
        if (const auto *tab = qstyleoption_cast<const QStyleOptionTab *>(option)) {
            QStyleOptionTab label = *tab;
            label.palette.setColor(QPalette::WindowText,
                                   color(tab->state.testFlag(State_Selected) ? Ink::Accent : Ink::Text));
            QProxyStyle::drawControl(element, &label, painter, widget);
        }
        return;
    default:
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option, QPainter *painter,
                                   const QWidget *widget) const
{
    if (const auto *button = qstyleoption_cast<const QStyleOptionToolButton *>(option);
        button && !button->text.isEmpty()) {
        QStyleOptionToolButton raised = *button;
        raised.state = (raised.state & ~State_AutoRaise) | State_Raised;
        raised.features.setFlag(QStyleOptionToolButton::HasMenu, false); // The arrow is in its text.
        QProxyStyle::drawComplexControl(control, &raised, painter, widget);
    } else if (control == CC_ScrollBar) {
        const Ink ink = option->state.testAnyFlags(State_MouseOver | State_Sunken) ? Ink::Muted : Ink::Border;
        painter->fillRect(option->rect, color(Ink::Base));
        drawBox(painter, subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(3, 3, -3, -3), ink, ink);
    } else if (control == CC_ComboBox) {
        drawButton(painter, option);
        painter->setPen(color(Ink::Text));
        painter->drawText(subControlRect(control, option, SC_ComboBoxArrow, widget), Qt::AlignCenter, "▾");
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QRect FlatStyle::subElementRect(SubElement element, const QStyleOption *option, const QWidget *widget) const
{
    const QRect usual = QProxyStyle::subElementRect(element, option, widget);
    return element == SE_LineEditContents ? usual.adjusted(em(0.35), 0, 0, 0) : usual;
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &size,
                                  const QWidget *widget) const
{
    const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
    const auto *button = qobject_cast<const QToolButton *>(widget);
    switch (type) {
    case CT_ToolButton:
        return button && !button->text().isEmpty() ? QSize(size.width() + em(0.5), em(1.75)) : usual;
    case CT_PushButton:
        return {size.width() + em(1.3), em(1.75)};
    case CT_LineEdit:
    case CT_ComboBox:
        return {usual.width(), em(1.75)};
    case CT_TabBarTab:
        return {usual.width(), em(2.2)};
    case CT_HeaderSection:
        return {usual.width(), std::max(usual.height(), em(1.7))};
    default:
        return usual;
    }
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const
{
    switch (metric) {
    case PM_MenuButtonIndicator:
        return 0; // A button with a menu has the arrow in its text.
    case PM_SplitterWidth:
        return 1;
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
        return em(0.9);
    case PM_ToolBarItemSpacing:
    case PM_ToolBarItemMargin:
        return em(0.35);
    case PM_TabBarTabHSpace:
        return em(1.4);
    case PM_TreeViewIndentation:
        return em();
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

} // namespace precedent
