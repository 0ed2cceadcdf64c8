package onbai.learning.enrolment;

import static com.google.common.collect.ImmutableSet.toImmutableSet;
import static java.util.stream.Collectors.toSet;

import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import onbai.catalog.LiveCourse;
import onbai.learning.record.RecordOfWork;
import onbai.platform.database.JsonRows;
import onbai.platform.database.Sql;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/** Joining and leaving a course's class. None of it touches what a learner has done. */
@Singleton
public record Memberships(Sql sql, RecordOfWork record, Event<PlacesChanged> placesChanged, Clock clock) {
    private static final int MOST_REMOVED_SHOWN = 200;

    /** {@code cohort} is its name. */
    public record Membership(@Nullable String cohort, boolean left, boolean removed) {}

    public record Person(long id, String name, String email) {}

    /** To a cohort, or out of any. */
    public record Move(long account, @Nullable Long cohort) {}

    public Optional<Membership> of(long account, LiveCourse course) {
        return sql.query("""
                select name as cohort, ended = 'left' as left, ended = 'removed' as removed
                from enrolment left join cohort on cohort.id = cohort_id
                where account_id = :account and enrolment.course_id = :course""")
                .bindMap(Map.of("account", account, "course", course.id()))
                .mapTo(Membership.class)
                .findOne();
    }

    /**
     * The ids of the courses that they are enrolled in and have not left, the one last joined or worked on first. Removal does
     * not end their own study.
     */
    public Set<Long> coursesOf(long account) {
        return sql.query("""
                select course_id from enrolment where account_id = :account and ended is distinct from 'left'
                order by greatest(enrolled_at, joined_at, active_at) desc""").bind("account", account).mapTo(Long.class).collect(toImmutableSet());
    }

    /** By a cohort's link, which takes nobody out of a cohort that is running, nor undoes an instructor's move. */
    public void joinCohort(long account, LiveCourse course, long cohort) {
        change(course, List.of(account), Set.of(cohort), () -> {
            boolean placed = sql.query("""
                    select exists (
                        select from enrolment left join cohort on cohort.id = cohort_id
                        where (account_id, enrolment.course_id) = (:account, :course) and cohort_id is distinct from :cohort
                          and (cohort_id is not null and archived_at is null or moved_from = :cohort))""")
                    .bindMap(Map.of("account", account, "course", course.id(), "cohort", cohort))
                    .mapTo(Boolean.class)
                    .one();
            if (placed) {
                throw new Refusal(409, "classes.placedElsewhere").leadingTo(course.url(), "classes.toCourse");
            }
            enrol(account, course, cohort, clock.instant());
        });
    }

    /** By a place on the class list. With no cohort given, they keep the one they have. */
    public void join(long account, LiveCourse course, @Nullable Long cohort) {
        Set<Long> into = cohort == null ? Set.of() : Set.of(cohort);
        change(course, List.of(account), into, () -> enrol(account, course, cohort, clock.instant()));
    }

    /** As their first answer would. It changes nothing for one who has been enrolled before. */
    public void begin(long account, LiveCourse course) {
        sql.update(
                        "insert into enrolment (course_id, account_id, enrolled_at) values (:course, :account, :now) on conflict do nothing")
                .bindMap(Map.of("account", account, "course", course.id(), "now", clock.instant()))
                .execute();
    }

    /** Undoes leaving. It brings nobody into the class who was not in it before. */
    public void rejoin(long account, LiveCourse course) {
        change(course, List.of(account), Set.of(), () -> enrol(account, course, null, null));
    }

    public void leave(long account, LiveCourse course) {
        setEnded(account, course, null, "left");
    }

    public void remove(long account, LiveCourse course) {
        setEnded(account, course, null, "removed");
    }

    /** Does nothing to a student who left of their own will. */
    public void restore(long account, LiveCourse course) {
        setEnded(account, course, "removed", null);
    }

    /** Also those who are out of the class, who will come back into that cohort. */
    public void moveAll(LiveCourse course, List<Move> moves) {
        Set<Long> into =
                moves.stream().map(Move::cohort).filter(Objects::nonNull).collect(toSet());
        change(
                course,
                moves.stream().map(Move::account).toList(),
                into,
                () -> sql.update("""
                update enrolment
                set cohort_id = cohort, moved_from = cohort_id, joined_at = coalesce(joined_at, :now)
                from json_to_recordset(:moves::json) move (account bigint, cohort bigint)
                where course_id = :course and account_id = account and cohort_id is distinct from cohort""")
                        .bindMap(Map.of("moves", JsonRows.of(moves), "course", course.id(), "now", clock.instant()))
                        .execute());
    }

    public List<Person> removed(LiveCourse course) {
        return sql.query("""
                select id, name, email from enrolment join account on id = account_id
                where course_id = :course and ended = 'removed' order by folded_name limit :most""")
                .bindMap(Map.of("course", course.id(), "most", MOST_REMOVED_SHOWN))
                .mapTo(Person.class)
                .list();
    }

    /** Only an instructor brings back someone who was removed. */
    private void enrol(long account, LiveCourse course, @Nullable Long cohort, @Nullable Instant joinedAt) {
        int enrolled = sql.update("""
                insert into enrolment (course_id, account_id, enrolled_at, cohort_id, joined_at)
                values (:course, :account, :now, :cohort, :joined::timestamptz)
                on conflict (course_id, account_id) do update
                set ended = null, cohort_id = coalesce(excluded.cohort_id, enrolment.cohort_id),
                    joined_at = coalesce(enrolment.joined_at, excluded.joined_at)
                where enrolment.ended is distinct from 'removed'""")
                .bindMap(Map.of("course", course.id(), "account", account, "now", clock.instant()))
                .bind("cohort", cohort)
                .bindByType("joined", joinedAt, Instant.class)
                .execute();
        if (enrolled == 0) {
            throw new Refusal(403, "classes.youWereRemoved");
        }
    }

    private void setEnded(long account, LiveCourse course, @Nullable String from, @Nullable String to) {
        change(
                course,
                List.of(account),
                Set.of(),
                () -> sql.update("""
                update enrolment set ended = :to
                where course_id = :course and account_id = :account and ended is not distinct from :from""")
                        .bindMap(Map.of("course", course.id(), "account", account))
                        .bind("from", from)
                        .bind("to", to)
                        .execute());
    }

    /** Locks the cohorts that they go into, and then their accounts: the order in which archiving does. */
    private void change(LiveCourse course, List<Long> accounts, Set<Long> into, Runnable write) {
        sql.useTransaction(() -> {
            into.stream().sorted().forEach(cohort -> holdOpen(course, cohort));
            record.writeAll(accounts, (recording, present) -> {
                if (!present.isEmpty()) {
                    write.run();
                    announce(course, List.copyOf(present));
                }
            });
        });
    }

    private void holdOpen(LiveCourse course, long id) {
        Cohort cohort = sql.query(Cohorts.OF_COURSE + " and id = :cohort for share")
                .bindMap(Map.of("course", course.id(), "cohort", id))
                .mapTo(Cohort.class)
                .findOne()
                .orElseThrow(Cohorts::noSuchCohort);
        if (cohort.isArchived()) {
            throw new Refusal(409, "classes.isArchived", cohort.name());
        }
    }

    private void announce(LiveCourse course, List<Long> accounts) {
        sql.update(
                        "update enrolment set changes = changes + 1 where course_id = :course and account_id = any (:accounts)")
                .bind("course", course.id())
                .bindArray("accounts", Long.class, accounts)
                .execute();
        placesChanged.fire(new PlacesChanged(course.id(), accounts));
    }
}
