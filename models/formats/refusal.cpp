#include "models/formats/refusal.h"

#include <QCoreApplication>

namespace precedent {
namespace {

QString messageFor(Refusal::Cause cause)
{
    switch (cause) {
    case Refusal::BadJson:
        return QCoreApplication::translate("Formats", "This is not valid JSON.");
    case Refusal::Comment:
        return QCoreApplication::translate("Formats", "Comments are not allowed in this JSON file.");
    case Refusal::TrailingComma:
        return QCoreApplication::translate("Formats", "A trailing comma is not allowed in this JSON file.");
    case Refusal::ByteOrderMark:
        return QCoreApplication::translate("Formats", "A byte order mark is not allowed in this JSON file.");
    case Refusal::BadToml:
        return QCoreApplication::translate("Formats", "This is not valid TOML.");
    case Refusal::BadYaml:
        return QCoreApplication::translate("Formats", "This is not valid YAML.");
    case Refusal::RepeatedKey:
        return QCoreApplication::translate("Formats", "A key is repeated.");
    case Refusal::TooLarge:
        return QCoreApplication::translate("Formats", "The text is too large for Precedent to read as settings.");
    case Refusal::TooDeep:
        return QCoreApplication::translate("Formats", "The values are nested too deeply for Precedent to read.");
    case Refusal::TooMany:
        return QCoreApplication::translate("Formats", "There are too many values for Precedent to read.");
    }
    return {};
}

} // namespace

Parsed Refusal::parsed() const
{
    const bool pastLimit = cause == TooLarge || cause == TooDeep || cause == TooMany;
    return {.error = ParseError{messageFor(cause).toStdString(), line, pastLimit}};
}

} // namespace precedent
