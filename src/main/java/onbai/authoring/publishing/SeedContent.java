package onbai.authoring.publishing;

import io.quarkus.logging.Log;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import onbai.authoring.lineage.Digested;
import onbai.authoring.source.UndoesEdits;
import onbai.catalog.Catalog;
import onbai.catalog.store.CourseStore;
import onbai.core.course.Draft;
import onbai.platform.database.Sql;

/** What {@code serve} publishes from its folder at start. A restart undoes no rollback, publish or withdrawal. */
@Singleton
public record SeedContent(
        Sql sql, PublishCourse publishCourse, CourseStore courses, LongTransaction transaction, Catalog catalog) {
    /** {@code whole} says that no course was held back. */
    private record Seeded(List<Plan> plans, boolean whole) {}

    /** Calls {@code read} only if something may come of it, since reading large courses would slow every start. */
    public List<Plan> runIfDue(String folderStamp, boolean embedded, Supplier<List<Draft>> read) {
        boolean same = sql.query("select exists (select from served_folder where stamp = :stamp)")
                .bind("stamp", folderStamp)
                .mapTo(Boolean.class)
                .one();
        if (same || !takesCourses(embedded)) {
            return List.of();
        }
        List<Draft> drafts = read.get();
        sql.update("delete from served_folder").execute();
        Seeded seeded = transaction.call(() -> seed(drafts, embedded));
        catalog.refresh();
        // A folder that was held back is read again, so that each start says why.
        if (seeded.whole()) {
            sql.update("insert into served_folder (stamp) values (:stamp) on conflict do nothing")
                    .bind("stamp", folderStamp)
                    .execute();
        }
        return seeded.plans();
    }

    /**
     * Passes over drafts with errors, and those that would undo an edit made in the browser. On an external database,
     * only a site with no course yet takes any.
     */
    private Seeded seed(List<Draft> drafts, boolean embedded) {
        // Replicas that start together take turns.
        sql.lock("seed");
        List<Plan> plans = new ArrayList<>();
        boolean whole = drafts.stream().noneMatch(Draft::hasErrors);
        for (Draft draft : takesCourses(embedded) ? drafts : List.<Draft>of()) {
            if (!draft.hasErrors() && !isSeeded(draft)) {
                try {
                    plans.add(publishCourse.store(Digested.of(draft), Publisher.COMMAND));
                    courses.setSeedDigest(draft.course().slug(), draft.digest());
                } catch (UndoesEdits undoes) {
                    Log.warn(undoes.text());
                    whole = false;
                }
            }
        }
        return new Seeded(plans, whole);
    }

    private boolean takesCourses(boolean embedded) {
        return embedded
                || !sql.query("select exists (select from course)")
                        .mapTo(Boolean.class)
                        .one();
    }

    private boolean isSeeded(Draft draft) {
        return sql.query("select exists (select from course where slug = :slug and seed_digest = :digest)")
                .bind("slug", draft.course().slug())
                .bind("digest", draft.digest())
                .mapTo(Boolean.class)
                .one();
    }
}
