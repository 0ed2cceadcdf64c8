package onbai.learning.record;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.Optional;
import onbai.catalog.LiveLesson;
import onbai.learning.access.Gate;
import onbai.people.account.Viewer;
import onbai.platform.database.Database;

/** A reader goes on from a lesson. That finishes one that has no items, and enrols them. */
@Singleton
public class MoveOn {
    private final Gate gate;
    private final Database database;
    private final Standings standings;
    private final Clock clock;

    MoveOn(Gate gate, Database database, Standings standings, Clock clock) {
        this.gate = gate;
        this.database = database;
        this.standings = standings;
        this.clock = clock;
    }

    public void from(LiveLesson lesson, Optional<Viewer> viewer) {
        gate.pass(viewer, lesson.course()).admit(lesson);
        if (viewer.isEmpty() || !lesson.items().isEmpty()) {
            return;
        }
        long account = viewer.get().id();
        database.update(
                """
                with passed as (
                  insert into lesson_passage (account_id, course_id, lesson_id, passed_at) values (?, ?, ?, ?)
                  on conflict do nothing returning course_id, account_id, passed_at)
                insert into enrolment (course_id, account_id, enrolled_at) select * from passed""" + Enrolments.OR_NOTE_ACTIVITY, account, lesson.course().id(), lesson.id(), clock.instant());
        standings.changed(account, lesson.course()).await().indefinitely();
    }
}
