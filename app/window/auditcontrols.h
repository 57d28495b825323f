#pragma once

namespace precedent {

class FindingsPanel;
class MainWindow;

/// Adds the Findings and Files tabs, F8 and the export.
FindingsPanel *addAudit(MainWindow &window);

} // namespace precedent
