package onbai.learning.access;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import com.google.common.base.Suppliers;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveLesson;
import onbai.core.course.Access;
import onbai.core.dates.Dates;
import onbai.learning.schedule.HeldDates;
import onbai.learning.schedule.Schedules;
import onbai.learning.schedule.StudentDates;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;
import onbai.platform.web.LocalPath;
import onbai.platform.web.Refusal;
import onbai.platform.web.Worker;
import org.jdbi.v3.core.mapper.Nested;

/** The one access check. Every way to a lesson's text, items or files asks it, and it never reads a cache. */
@Singleton
public record Gate(Sql sql, HeldDates heldDates, Schedules schedules, Clock clock) {

    /** Of the account {@code reader}. */
    private static final String RIGHTS = """
            :admin or exists (select from course_staff where (account_id, course_id) = (reader, :course)) as staff,
            exists (select from premium_grant where (account_id, course_id) = (reader, :course)) as premium,
            exists (select from enrolment where (account_id, course_id) = (reader, :course)
                    and joined_at is not null and ended is null) as in_class,
            array(select lesson_id from work_result
                  where (account_id, course_id, kind) = (reader, :course, 'checkpoint') and done) as passed_checkpoints
            """;

    private record Held(long reader, @Nested Rights rights) {}

    /** For routes on the event loop. A public lesson costs nothing, not even a look at the session. */
    public Uni<LiveLesson> admit(Supplier<Uni<Optional<Viewer>>> session, LiveLesson lesson) {
        if (isPublic(lesson)) {
            return Uni.createFrom().item(lesson);
        }
        return session.get().chain(viewer -> {
            Supplier<LiveLesson> check = () -> pass(viewer, lesson.course()).admit(lesson);
            return needsRights(lesson) ? Worker.call(check) : Uni.createFrom().item(check);
        });
    }

    public Pass pass(Optional<Viewer> viewer, LiveCourse course) {
        return new Pass(viewer, course);
    }

    /** In an author's preview, everything is. */
    public boolean isPublic(LiveLesson lesson) {
        return lesson.course().isPreview() || (lesson.content().access() == Access.OPEN && !needsRights(lesson));
    }

    /** Whether a checkpoint must be passed first. */
    public static boolean isGated(LiveLesson lesson) {
        return !Barrier.before(lesson).isEmpty();
    }

    /** Of accounts that are no admins. */
    public Map<Long, Rights> rights(List<Long> accounts, LiveCourse course) {
        return sql.query("select reader, " + RIGHTS + "from unnest(:accounts) reader")
                .bindArray("accounts", Long.class, accounts)
                .bindMap(Map.of("course", course.id(), "admin", false))
                .mapTo(Held.class)
                .collect(toMap(Held::reader, Held::rights));
    }

    private boolean needsRights(LiveLesson lesson) {
        Access access = lesson.content().access();
        return !lesson.isListed()
                || access == Access.PREMIUM
                || access == Access.CLASS
                || isGated(lesson)
                || heldDates.mayBeShut(lesson);
    }

    private Rights rights(Viewer viewer, LiveCourse course) {
        return sql.query("select " + RIGHTS + "from (select :id::bigint as reader) one")
                .bindMethods(viewer)
                .bind("course", course.id())
                .mapTo(Rights.class)
                .one();
    }

    /** What one reader may see of one course, for one request. It blocks when it first needs their rights. */
    public final class Pass {
        private final boolean signedIn;
        private final ZoneId zone;
        private final Supplier<Rights> rights;
        private final Supplier<StudentDates> dates;

        private Pass(Optional<Viewer> viewer, LiveCourse course) {
            signedIn = viewer.isPresent();
            zone = Viewer.zoneOf(viewer);
            dates = Suppliers.memoize(() -> schedules.of(viewer, course));
            rights = Suppliers.memoize(
                    () -> viewer.map(reader -> rights(reader, course)).orElse(Rights.NONE));
        }

        public boolean allows(LiveLesson lesson) {
            return refusal(lesson).isEmpty();
        }

        /** For display. In a course that has no dates, it costs nothing. */
        public Dates dates(LiveLesson lesson) {
            return heldDates.hasDates(lesson.course()) ? dates.get().of(lesson) : Dates.NONE;
        }

        public boolean isStaff() {
            return rights.get().staff();
        }

        public LiveLesson admit(LiveLesson lesson) {
            Optional<Refusal> refusal = refusal(lesson);
            if (refusal.isPresent()) {
                throw refusal.get();
            }
            return lesson;
        }

        private Optional<Refusal> refusal(LiveLesson lesson) {
            LiveCourse course = lesson.course();
            if (isPublic(lesson) || (needsRights(lesson) && rights.get().staff())) {
                return Optional.empty();
            } else if (!lesson.isListed()) {
                return Optional.of(Refusal.notFound());
            }
            List<Lock> locks = Lock.on(lesson);
            if (!signedIn && !locks.isEmpty()) {
                return Optional.of(Refusal.signInFirst());
            }
            Optional<Lock> shut = locks.stream()
                    .filter(lock ->
                            lock.kind() != Lock.Kind.SIGN_IN && !rights.get().opens(lock))
                    .findFirst();
            // A class's dates are not told to those outside it.
            if (shut.filter(lock -> lock.kind() == Lock.Kind.CLASS).isEmpty()
                    && heldDates.mayBeShut(lesson)
                    && !dates(lesson).hasOpened(clock.instant())) {
                return Optional.of(new Refusal(
                                403,
                                "schedule.notOpenYet",
                                requireNonNull(dates(lesson).opens()).atZone(zone))
                        .headed("reading.notYet")
                        .leadingTo(course.url(), "checkpoint.backToCourse"));
            }
            return shut.map(lock -> refusalBy(lock, lesson));
        }
    }

    private static Refusal refusalBy(Lock lock, LiveLesson lesson) {
        LiveCourse course = lesson.course();
        return switch (lock.kind()) {
            case SIGN_IN -> Refusal.signInFirst();
            case CLASS -> new Refusal(403, "reading.classOnly").leadingTo(course.url(), "checkpoint.backToCourse");
            case PREMIUM ->
                new Refusal(403, "premium.locked")
                        .leadingTo(
                                "/premium/" + course.segment() + "?lesson=" + LocalPath.parameter(lesson.slug()),
                                "premium.enterCode");
            case GATE -> {
                LiveLesson checkpoint = course.findLesson(lock.checkpoint()).orElseThrow();
                yield new Refusal(403, "reading.gated", checkpoint.title())
                        .headed("reading.notYet")
                        .leadingTo(checkpoint.url(), "reading.toCheckpoint");
            }
        };
    }
}
