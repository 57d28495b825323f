#pragma once

#include "models/tours/scene.h"

#include <QJsonArray>

namespace precedent {

class Scenario;

/// One step states everything that it shows, so steps can be taken in any order.
struct TourStep {
    /// In the order of the window's tabs.
    enum class Tab : std::uint8_t { Prompt, Compare, Findings };

    QString caption;
    Scene scene;
    Tab tab = Tab::Prompt;
    std::string file; ///< The one to which the prompt scrolls, if any.
    std::vector<std::string> unfolded; ///< Folders to unfold, beside those that lead to the selection.
    std::string topRow; ///< The folder at the top of a tree that does not fit; if empty, the selection's parent.
    QJsonArray changes; ///< The what-if, for applyChanges().
    QJsonArray claims; ///< What the caption says, in a form that the tests check.
};

struct Tour {
    QString title;
    std::vector<TourStep> steps;
};

/// The tours of the sample, from resources/tours.json, in the user's language.
std::vector<Tour> sampleTours();

/// Returns why one of the step's changes cannot be made; else an empty string.
QString applyChanges(const TourStep &step, Scenario &scenario);

} // namespace precedent
