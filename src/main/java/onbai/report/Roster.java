package onbai.report;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import onbai.catalog.LiveCourse;
import onbai.platform.database.Database;
import onbai.progress.Progress;
import onbai.progress.Standing;
import onbai.progress.Standings;
import org.jspecify.annotations.Nullable;

/** A course's students with their progress, score and last activity, by name. */
@Singleton
public class Roster {
    private static final String STUDENTS = """
            from enrolment join account on account.id = account_id
            where course_id = ? and not admin and not exists (
              select from course_staff staff where (staff.account_id, staff.course_id) = (account.id, enrolment.course_id))
            """;

    /** {@code score} is first-try accuracy from 0 to 1, and null before any question is answered. Retired items count, so that no edit lowers it. */
    public record Student(
            String name,
            String email,
            Progress progress,
            @Nullable Double score,
            Instant lastActive,
            Duration idle) {}

    private record Found(
            long id, String name, String email, @Nullable Double score, Instant lastActive) {}

    private final Database database;
    private final Standings standings;
    private final Clock clock;

    Roster(Database database, Standings standings, Clock clock) {
        this.database = database;
        this.standings = standings;
        this.clock = clock;
    }

    int size(LiveCourse course) {
        return database.one("select count(*) " + STUDENTS, row -> row.asInt("count"), course.id());
    }

    List<Student> students(LiveCourse course, long offset, int limit) {
        List<Found> found = database.list(
                """
                select page.id, name, email, score, greatest(enrolled_at, answered_at, passed_at) as last_active
                from (select account.id, name, email, course_id, enrolled_at %s
                      order by name, account.id offset ? limit ?) page,
                lateral (select avg(first_score) as score, max(answered_at) as answered_at
                         from learner_item
                         where (account_id, course_id) = (page.id, page.course_id)) answers,
                lateral (select max(passed_at) as passed_at from lesson_passage
                         where (account_id, course_id) = (page.id, page.course_id)) passages
                order by name, page.id""".formatted(STUDENTS),
                row -> new Found(
                        row.asLong("id"),
                        row.text("name"),
                        row.text("email"),
                        row.valueOrNull("score", Double.class),
                        row.instant("last_active")),
                course.id(),
                offset,
                limit);
        Map<Long, Standing> byAccount =
                standings.read(found.stream().map(Found::id).toList(), course);
        Instant now = clock.instant();
        return found.stream()
                .map(one -> new Student(
                        one.name(),
                        one.email(),
                        byAccount.getOrDefault(one.id(), Standing.NONE).in(course),
                        one.score(),
                        one.lastActive(),
                        Duration.between(one.lastActive(), now)))
                .toList();
    }
}
