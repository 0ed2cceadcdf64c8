package onbai.teaching.analysis;

import com.google.common.collect.ImmutableMap;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import onbai.catalog.LiveItem;
import onbai.core.course.Item;
import onbai.core.grading.Showing;
import onbai.core.grading.Vocabulary;
import onbai.people.account.AuditLog;
import onbai.people.account.Viewer;
import onbai.platform.database.Database;
import onbai.platform.database.StoredJson;
import onbai.platform.jobs.Jobs;
import onbai.platform.jobs.NewJob;
import org.jspecify.annotations.Nullable;

/** Orders regrades, and reads their record. */
@Singleton
public class Regrades {
    private static final int MOST_LISTED = 20;

    /** A small regrade is done by the time that its page comes back. */
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    /** {@code instructor} is null once their account is gone. */
    public record Entry(@Nullable String instructor, Instant at, String state, int raised, int lowered) {

        public LocalDate day(Viewer reader) {
            return LocalDate.ofInstant(at, reader.zone());
        }
    }

    /** One changed score, or one that would change. */
    public record Line(long student, String name, String answer, boolean inCheckpoint, double before, double after) {

        public String page() {
            return "/students/" + student;
        }
    }

    private final Database database;
    private final Jobs jobs;
    private final AuditLog audit;
    private final Clock clock;

    Regrades(Database database, Jobs jobs, AuditLog audit, Clock clock) {
        this.database = database;
        this.jobs = jobs;
        this.audit = audit;
        this.clock = clock;
    }

    void order(Viewer instructor, LiveItem item, boolean onlyRaise) {
        long job = database.inTransaction(() -> {
            long regrade = database.one(
                    """
                    insert into regrade (item_id, item_version_id, content, only_raise, ordered_by, ordered_at)
                    values (?, ?, ?, ?, ?, ?) returning id""",
                    row -> row.asLong("id"),
                    item.id(),
                    item.version(),
                    StoredJson.write(item.content()),
                    onlyRaise,
                    instructor.id(),
                    clock.instant());
            audit.inCourse(instructor, AuditLog.Action.REGRADE, item.course().id(), item.publicId());
            return jobs.enqueue(NewJob.of(RunRegrade.KIND, regrade)).orElseThrow();
        });
        jobs.whenEnded(job, PATIENCE).join();
    }

    /** Newest first. */
    List<Entry> of(LiveItem item) {
        return database.list(
                """
                select regrade.*, name from regrade left join account on account.id = ordered_by
                where item_id = ? order by regrade.id desc limit ?""",
                row -> new Entry(
                        row.valueOrNull("name", String.class),
                        row.instant("ordered_at"),
                        row.text("state"),
                        row.asInt("raised"),
                        row.asInt("lowered")),
                item.id(),
                MOST_LISTED);
    }

    /** The first of the scores that the item's regrades have changed, newest first. */
    List<Line> made(LiveItem item) {
        return named(database.list(
                """
                select changed.*, content from regrade,
                lateral (select * from regraded_answer where regrade_id = regrade.id limit ?) changed
                where regrade.item_id = ? order by regrade.id desc limit ?""",
                row -> new Preview.Change(
                        row.asLong("account_id"),
                        Given.inWords(
                                new Showing(
                                        StoredJson.read(row.text("content"), Item.class),
                                        item.course().lang(),
                                        Vocabulary.EMPTY,
                                        0),
                                row.list("answer", String[].class)),
                        row.is("in_checkpoint"),
                        row.asDouble("old_score"),
                        row.asDouble("score")),
                Preview.MOST_LISTED,
                item.id(),
                Preview.MOST_LISTED));
    }

    List<Line> named(List<Preview.Change> changes) {
        Map<Long, String> names = ImmutableMap.copyOf(database.list(
                "select id, name from account where id = any (?)",
                row -> Map.entry(row.asLong("id"), row.text("name")),
                (Object) changes.stream().mapToLong(Preview.Change::student).toArray()));
        return changes.stream()
                .map(change -> new Line(
                        change.student(),
                        names.getOrDefault(change.student(), ""),
                        change.answer(),
                        change.inCheckpoint(),
                        change.before(),
                        change.after()))
                .toList();
    }
}
