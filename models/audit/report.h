#pragma once

#include "models/audit/audit.h"

namespace precedent {

enum class ReportFormat : std::uint8_t { Text, ColoredText, Json, Sarif, Html };

/// The audit in UTF-8, without the findings about personal files. The same files give the same bytes, wherever they
/// lie. HTML needs an audit with AuditOptions::wantsFiles.
std::string reportOf(Audit audit, ReportFormat format);

} // namespace precedent
