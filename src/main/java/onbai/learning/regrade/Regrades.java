package onbai.learning.regrade;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import onbai.catalog.ItemVersions;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveItem;
import onbai.catalog.Staff;
import onbai.core.course.Item;
import onbai.core.grading.Accepted;
import onbai.people.account.AuditLog;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;
import onbai.platform.jobs.Jobs;
import onbai.platform.jobs.NewJob;

/** Orders regrades, of questions and of exercises alike, and finds them. */
@Singleton
public record Regrades(
        Sql sql, Staff staff, ItemVersions versions, AcceptedAnswers accepted, Jobs jobs, AuditLog audit, Clock clock) {

    /** A small regrade is done by the time that its page comes back. */
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    private record Row(long id, long courseId, long itemId, long itemVersionId, boolean onlyRaise, Instant orderedAt) {}

    public void order(Viewer instructor, LiveItem item, boolean onlyRaise) {
        order(instructor, item, onlyRaise, item.publicId());
    }

    /** The audit log is told how many programs will be run again. */
    public void orderReruns(Viewer instructor, LiveItem exercise, int programs) {
        order(instructor, exercise, true, exercise.publicId() + ": " + programs);
    }

    private void order(Viewer instructor, LiveItem item, boolean onlyRaise, String audited) {
        staff.require(instructor, item.course(), Staff.Role.INSTRUCTOR);
        long job = sql.inTransaction(() -> {
            takeTurn("pg_advisory_xact_lock", item.course());
            long regrade = sql.query("""
                    insert into regrade (item_id, item_version_id, only_raise, ordered_by, ordered_at)
                    values (:item.id, :item.version, :onlyRaise, :instructor, :now) returning id""")
                    .bindMethods("item", item)
                    .bindMap(Map.of("onlyRaise", onlyRaise, "instructor", instructor.id(), "now", clock.instant()))
                    .mapTo(Long.class)
                    .one();
            audit.inCourse(instructor, AuditLog.Action.REGRADE, item.course().id(), audited);
            return jobs.enqueue(NewJob.of(RunRegrade.class, regrade)).orElseThrow();
        });
        jobs.whenEnded(job, PATIENCE).join();
    }

    public Regrade get(long id) {
        return find("regrade.id = :id", Map.of("id", id)).get(0);
    }

    /**
     * The course's regrades since then, oldest first, for a transaction that is about to record answers to older keys.
     * No other is ordered until it ends, so each regrade either is in this list or finds those answers.
     */
    public List<Regrade> orderedSince(LiveCourse course, Instant since) {
        takeTurn("pg_advisory_xact_lock_shared", course);
        return find("course_id = :course and ordered_at >= :since", Map.of("course", course.id(), "since", since));
    }

    /** A later order for the item ends an earlier one. */
    boolean isSuperseded(Regrade regrade) {
        return sql.query("select exists (select from regrade where item_id = :item and id > :id)")
                .bindMethods(regrade)
                .mapTo(Boolean.class)
                .one();
    }

    void end(long id, String state) {
        sql.update("update regrade set state = :state where id = :id")
                .bindMap(Map.of("state", state, "id", id))
                .execute();
    }

    private void takeTurn(String lock, LiveCourse course) {
        sql.update("select " + lock + "(hashtext('regrade'), :course::integer)")
                .bind("course", course.id())
                .execute();
    }

    private List<Regrade> find(String condition, Map<String, Object> arguments) {
        List<Row> rows = sql.query("select regrade.*, course_id from regrade join item on item.id = item_id where "
                        + condition + " order by regrade.id")
                .bindMap(arguments)
                .mapTo(Row.class)
                .list();
        return rows.stream()
                .map(row -> {
                    long version = row.itemVersionId();
                    Item key = Accepted.addTo(
                            versions.get(version),
                            accepted.of(List.of(version), row.orderedAt()).get(version));
                    return new Regrade(
                            row.id(), row.courseId(), row.itemId(), version, key, row.onlyRaise(), row.orderedAt());
                })
                .toList();
    }
}
