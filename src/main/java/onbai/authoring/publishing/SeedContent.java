package onbai.authoring.publishing;

import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import onbai.catalog.Catalog;
import onbai.core.course.Draft;
import onbai.platform.database.Database;

/** What {@code serve} publishes from its folder at start. A restart undoes no rollback, publish or withdrawal. */
@Singleton
public class SeedContent {
    private final Database database;
    private final PublishCourse publishCourse;
    private final Catalog catalog;

    SeedContent(Database database, PublishCourse publishCourse, Catalog catalog) {
        this.database = database;
        this.publishCourse = publishCourse;
        this.catalog = catalog;
    }

    /** Calls {@code read} only if something may come of it, since reading large courses would slow every start. */
    public List<Plan> runIfDue(String folderStamp, boolean embedded, Supplier<List<Draft>> read) {
        boolean same = database.one(
                "select exists (select from served_folder where stamp = ?)", row -> row.is("exists"), folderStamp);
        if (same || !takesCourses(embedded)) {
            return List.of();
        }
        List<Draft> drafts = read.get();
        database.update("delete from served_folder");
        List<Plan> plans = run(drafts, embedded);
        // A folder with errors is read again, so that each start reports them.
        if (drafts.stream().noneMatch(Draft::hasErrors)) {
            database.update("insert into served_folder (stamp) values (?) on conflict do nothing", folderStamp);
        }
        return plans;
    }

    /** Passes over drafts with errors. On an external database, only a site with no course yet takes any. */
    public List<Plan> run(List<Draft> drafts, boolean embedded) {
        List<Plan> plans = LongTransaction.call(() -> seed(drafts, embedded));
        catalog.refresh();
        return plans;
    }

    private List<Plan> seed(List<Draft> drafts, boolean embedded) {
        // Replicas that start together take turns.
        database.one("select pg_advisory_xact_lock(hashtext('seed'))", row -> true);
        List<Plan> plans = new ArrayList<>();
        if (!takesCourses(embedded)) {
            return plans;
        }
        for (Draft draft : drafts) {
            if (!draft.hasErrors() && !isSeeded(draft)) {
                plans.add(publishCourse.store(Digested.of(draft), PublishCourse.BY_COMMAND));
                database.update(
                        "update course set seed_digest = ? where slug = ?",
                        draft.digest(),
                        draft.course().slug());
            }
        }
        return plans;
    }

    private boolean takesCourses(boolean embedded) {
        return embedded || !database.one("select exists (select from course)", row -> row.is("exists"));
    }

    private boolean isSeeded(Draft draft) {
        return database.one(
                "select exists (select from course where slug = ? and seed_digest = ?)",
                row -> row.is("exists"),
                draft.course().slug(),
                draft.digest());
    }
}
