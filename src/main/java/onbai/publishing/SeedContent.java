package onbai.publishing;

import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import onbai.catalog.Catalog;
import onbai.course.Draft;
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

    /** Passes over drafts with errors. On an external database, only a site with no course yet takes any. */
    public List<Plan> run(List<Draft> drafts, boolean embedded) {
        List<Plan> plans = database.inTransaction(() -> seed(drafts, embedded));
        catalog.refresh();
        return plans;
    }

    private List<Plan> seed(List<Draft> drafts, boolean embedded) {
        // Replicas that start together take turns.
        database.one("select pg_advisory_xact_lock(hashtext('seed'))", row -> true);
        List<Plan> plans = new ArrayList<>();
        if (!embedded && database.one("select exists (select from course)", row -> row.is("exists"))) {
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

    private boolean isSeeded(Draft draft) {
        return database.one(
                "select exists (select from course where slug = ? and seed_digest = ?)",
                row -> row.is("exists"),
                draft.course().slug(),
                draft.digest());
    }
}
