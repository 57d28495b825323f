#include "models/prompt/gauge.h"

#include "models/prompt/wording.h"

#include <QCoreApplication>

#include <climits>

namespace precedent {
namespace {

constexpr std::size_t BytesPerToken = 4; // The usual rule of thumb for English prose.

class GaugeText
{
    Q_DECLARE_TR_FUNCTIONS(GaugeText)
};

int pluralOf(std::size_t count)
{
    return static_cast<int>(std::min<std::size_t>(count, INT_MAX));
}

QString amount(std::size_t count, Unit unit)
{
    return (unit == Unit::Bytes ? GaugeText::tr("%L1 byte(s)", nullptr, pluralOf(count))
                                : GaugeText::tr("%L1 character(s)", nullptr, pluralOf(count)))
        .arg(count);
}

std::size_t estimatedTokens(std::size_t bytes)
{
    const std::size_t tokens = (bytes + BytesPerToken - 1) / BytesPerToken;
    const std::size_t step = tokens >= 1000 ? 100 : tokens >= 100 ? 10 : 1;
    return (tokens + step / 2) / step * step;
}

} // namespace

Gauge gaugeOf(const Prompt &prompt)
{
    Gauge gauge = {.limit = prompt.limit};
    if (!gauge.limit.shared && !gauge.limit.perFile)
        gauge.limit.unit = Unit::Bytes;
    for (const Verdict &verdict : prompt.verdicts) {
        gauge.bytesSent += verdict.bytesSent;
        if (!verdict.charge && (gauge.limit.shared || !verdict.isSent())) {
            gauge.bytesOutside += verdict.bytesSent;
            gauge.bytesCutOutside += verdict.bytesCut;
            continue;
        }
        const Charge charge = verdict.charge.value_or(Charge{verdict.bytesSent, verdict.bytesCut});
        // A file whose text goes under another name loses nothing, however far past the limit it would have stood.
        if (charge.used + charge.over == 0 || verdict.status == Status::Duplicate)
            continue;
        gauge.segments.push_back(
            {static_cast<int>(&verdict - prompt.verdicts.data()), shownPath(verdict.file), charge.used, charge.over});
        gauge.used += charge.used;
        gauge.over += charge.over;
    }
    return gauge;
}

std::optional<std::size_t> Gauge::mark() const
{
    return limit.shared || segments.size() != 1 ? limit.shared : limit.perFile;
}

QString Gauge::usage() const
{
    const std::size_t tokens = estimatedTokens(bytesSent);
    QStringList parts = {mark() ? GaugeText::tr("%L1 of %2").arg(used).arg(amount(*mark(), limit.unit))
                                : amount(bytesSent, Unit::Bytes)};
    if (bytesOutside > 0)
        parts << GaugeText::tr("%1 exempt from the limit").arg(shownBytes(bytesOutside));
    if (tokens > 0)
        parts << GaugeText::tr("about %L1 token(s)", nullptr, pluralOf(tokens)).arg(tokens);
    return parts.join(" · ");
}

QString Gauge::margin() const
{
    if (over > 0)
        return GaugeText::tr("%1 past the limit").arg(amount(over, limit.unit));
    if (bytesCutOutside > 0)
        return GaugeText::tr("%1 past another limit").arg(amount(bytesCutOutside, Unit::Bytes));
    if (mark())
        return GaugeText::tr("%1 left").arg(amount(*mark() - std::min(used, *mark()), limit.unit));
    return limit.perFile ? GaugeText::tr("limit for each file: %1").arg(amount(*limit.perFile, limit.unit))
                         : GaugeText::tr("no limit");
}

QString Gauge::describe() const
{
    QStringList sentences = {
        mark() ? GaugeText::tr("The prompt takes %L1 of %2.").arg(used).arg(amount(*mark(), limit.unit))
               : GaugeText::tr("The prompt takes %1.").arg(amount(bytesSent, Unit::Bytes))};
    if (isOver())
        sentences << GaugeText::tr("A limit cuts off %1.")
                         .arg(over > 0 ? amount(over, limit.unit) : amount(bytesCutOutside, Unit::Bytes));
    else if (!mark())
        sentences << (limit.perFile
                          ? GaugeText::tr("Each file is limited to %1.").arg(amount(*limit.perFile, limit.unit))
                          : GaugeText::tr("There is no limit."));
    return joinSentences(sentences);
}

QString Gauge::describe(const Segment &segment) const
{
    if (segment.over == 0)
        return GaugeText::tr("%1: %2 sent.").arg(segment.name, amount(segment.used, limit.unit));
    return GaugeText::tr("%1: %2 sent, %3 past the limit.")
        .arg(segment.name, amount(segment.used, limit.unit), amount(segment.over, limit.unit));
}

} // namespace precedent
