#pragma once

#include "models/files/source.h"
#include "models/items/job.h"
#include "models/tours/tour.h"

#include <QObject>

namespace precedent {

class MainWindow;
class TourStrip;
class WhatIfController;

/// Plays tours in the window, and afterwards puts back what the user had. It is a child of the window.
class TourGuide : public QObject
{
    Q_OBJECT

public:
    explicit TourGuide(MainWindow &window);

    /// @p index is that of one of sampleTours().
    void startSampleTour(std::size_t index);
    /// The repository stays open, and so does its what-if.
    void startRepositoryTour();
    /// Returns false if the user would rather keep an unsaved what-if.
    bool end();
    bool isTouring() const { return m_before.has_value(); }

private:
    struct Before {
        Source source;
        Scene scene;
        int tab = 0;
        bool onlyInstructions = false;
    };

    void addMenu();
    Before now() const;
    bool open(const Source &source);
    bool mayDropWhatIf();
    void play(Tour tour);
    void showStep(std::size_t index);
    void arrangeTree();
    void restoreChoices();

    MainWindow &m_window;
    WhatIfController &m_whatIf;
    TourStrip *m_strip;
    std::optional<Before> m_before;
    Tour m_tour;
    std::size_t m_step = 0;
    bool m_isOnSample = false;
    bool m_isOpening = false;
    Job m_job;
};

} // namespace precedent
