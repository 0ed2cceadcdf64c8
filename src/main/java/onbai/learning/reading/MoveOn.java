package onbai.learning.reading;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.Optional;
import onbai.catalog.LiveLesson;
import onbai.learning.access.Gate;
import onbai.learning.record.RecordOfWork;
import onbai.learning.record.Standings;
import onbai.people.account.Viewer;

/** A reader goes on from a lesson. That finishes one that has no items, and enrols them. */
@Singleton
record MoveOn(Gate gate, RecordOfWork record, Standings standings, Clock clock) {

    void from(LiveLesson lesson, Optional<Viewer> viewer) {
        gate.pass(viewer, lesson.course()).admit(lesson);
        viewer.map(Viewer::id)
                .filter(reader -> lesson.items().isEmpty()
                        && !standings.read(reader, lesson.course()).hasDone(lesson))
                .ifPresent(reader ->
                        record.writeIfPresent(reader, recording -> recording.passage(reader, lesson, clock.instant())));
    }
}
