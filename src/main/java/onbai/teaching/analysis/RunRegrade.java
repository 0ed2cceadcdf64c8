package onbai.teaching.analysis;

import com.google.common.collect.Lists;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import onbai.catalog.Catalog;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveItem;
import onbai.core.course.Item;
import onbai.learning.record.Standings;
import onbai.platform.database.Database;
import onbai.platform.database.Row;
import onbai.platform.database.StoredJson;
import onbai.platform.jobs.JobHandler;
import onbai.teaching.classes.Classroom;

/** Carries out a regrade, some students at a time. It compares with the scores that stand, so a rerun adds nothing. */
@Singleton
class RunRegrade implements JobHandler<Long> {
    static final String KIND = "regrade-question";
    private static final int BATCH = 500;

    private record Order(long id, LiveItem item, boolean onlyRaise, Instant at) {}

    private final Database database;
    private final Catalog catalog;
    private final GivenAnswers answers;
    private final Rescore rescore;
    private final Standings standings;

    RunRegrade(Database database, Catalog catalog, GivenAnswers answers, Rescore rescore, Standings standings) {
        this.database = database;
        this.catalog = catalog;
        this.answers = answers;
        this.rescore = rescore;
        this.standings = standings;
    }

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public Class<Long> payloadType() {
        return Long.class;
    }

    @Override
    public void run(Long regrade) {
        Order order = database.one(
                "select regrade.*, course_id from regrade join item on item.id = item_id where regrade.id = ?",
                this::order,
                regrade);
        LiveCourse course = order.item().course();
        List<Long> students = database.list(
                "select account_id from %s student order by 1".formatted(Classroom.studentsOf(course)),
                row -> row.asLong("account_id"));
        for (List<Long> batch : Lists.partition(students, BATCH)) {
            Optional<Set<Long>> changed = database.inTransaction(
                    () -> takeTurn(order) ? Optional.of(regrade(order, batch)) : Optional.empty());
            if (changed.isEmpty()) {
                gaveUp(regrade);
                return;
            }
            changed.get()
                    .forEach(student ->
                            standings.changed(student, course).await().indefinitely());
        }
        database.update("update regrade set state = 'done' where id = ?", regrade);
    }

    @Override
    public void gaveUp(Long regrade) {
        database.update("update regrade set state = 'stopped' where id = ?", regrade);
    }

    private Order order(Row row) throws SQLException {
        long id = row.asLong("item_id");
        LiveItem live = catalog.find(row.asLong("course_id"))
                .flatMap(course -> course.findItem(id))
                .orElseThrow(() -> new IllegalStateException("Item " + id + " is not on the site"));
        Item content = StoredJson.read(row.text("content"), Item.class);
        return new Order(
                row.asLong("id"),
                new LiveItem(live.lesson(), id, row.asLong("item_version_id"), content),
                row.is("only_raise"),
                row.instant("ordered_at"));
    }

    /** A course's regrades take turns, since two may touch one checkpoint. A later order for the item ends this one. */
    private boolean takeTurn(Order order) {
        database.list(
                "select from course where id = ? for no key update",
                row -> true,
                order.item().course().id());
        return database.first(
                        "select from regrade where item_id = ? and id > ?",
                        row -> true,
                        order.item().id(),
                        order.id())
                .isEmpty();
    }

    private Set<Long> regrade(Order order, List<Long> students) {
        List<Rescore.Change> changes = new ArrayList<>();
        String batch = "(select unnest(array%s::bigint[]) as account_id)".formatted(students);
        answers.stream(
                order.item(),
                batch,
                order.at(),
                given -> given.rejudge(order.item())
                        .filter(finding -> finding.isRaise() || !order.onlyRaise())
                        .ifPresent(finding -> changes.addAll(Rescore.Change.of(given, finding))));
        return changes.isEmpty() ? Set.of() : rescore.record(order.id(), order.item(), changes);
    }
}
