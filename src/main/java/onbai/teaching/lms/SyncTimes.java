package onbai.teaching.lms;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import onbai.platform.database.Sql;
import onbai.platform.jobs.Jobs;
import onbai.platform.jobs.NewJob;
import org.jdbi.v3.core.statement.Update;
import org.jspecify.annotations.Nullable;

/** When each class is next brought up to date. The wait spares the LMS; two jobs for one class at once do no harm. */
@Singleton
record SyncTimes(Sql sql, Jobs jobs, Clock clock) {
    static final String JOB = "lms-sync";

    /** After this a job that has not reported back is taken for lost. */
    private static final Duration LOST = Duration.ofMinutes(5);

    private static final Duration BETWEEN_LOOKS = Duration.ofHours(1);

    /** A picked link gets its column only once the teacher saves it in the LMS, which tells nobody. */
    private static final Duration SETTING_UP = Duration.ofMinutes(15);

    private static final Duration BETWEEN_EAGER_LOOKS = Duration.ofSeconds(30);
    private static final Duration AFTER_FAILED_LOOK = Duration.ofMinutes(5);

    void queue(LmsClass linked) {
        sql.useTransaction(() -> {
            set(linked, "wait_until = :at", LOST).execute();
            jobs.enqueue(NewJob.of(JOB, linked.id()));
        });
    }

    void lookNow(LmsClass linked) {
        set(linked, "look_at = :at", Duration.ZERO).execute();
    }

    void picked(LmsClass linked) {
        set(linked, "picked_at = :now, look_at = :at", BETWEEN_EAGER_LOOKS).execute();
    }

    /** If a look was asked for while this one was under way, that stands. */
    void looked(LmsClass linked, @Nullable String failure) {
        set(linked, """
                look_failure = :failure, looked_at = case when :failure::text is null then :now else looked_at end,
                look_at = case when look_at <> :begun then look_at when picked_at > :pickedSince then :soon else :at end""", failure == null ? BETWEEN_LOOKS : AFTER_FAILED_LOOK)
                .bindMap(Map.of(
                        "begun",
                        linked.lookAt(),
                        "pickedSince",
                        clock.instant().minus(SETTING_UP),
                        "soon",
                        clock.instant().plus(BETWEEN_EAGER_LOOKS)))
                .bind("failure", failure)
                .execute();
    }

    void counting(LmsClass linked, long syllabus) {
        set(linked, "syllabus = :syllabus", Duration.ZERO)
                .bind("syllabus", syllabus)
                .execute();
    }

    void succeeded(LmsClass linked) {
        set(linked, "wait_until = :at, failures = 0, failure = null", Duration.ZERO)
                .execute();
    }

    /** It waits 10 s, then twice as long each time up to 10 minutes, and never gives up. */
    void failed(LmsClass linked, String reason) {
        set(linked, """
                wait_until = :now::timestamptz + least(10 << least(failures, 6), 600) * interval '1 second',
                failures = failures + 1, failure = :reason""", Duration.ZERO).bind("reason", reason).execute();
    }

    private Update set(LmsClass linked, String assignments, Duration untilAt) {
        Instant now = clock.instant();
        return sql.update("update lms_class set " + assignments + " where id = :id")
                .bindMap(Map.of("id", linked.id(), "now", now, "at", now.plus(untilAt)));
    }
}
