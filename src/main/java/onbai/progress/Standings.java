package onbai.progress;

import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import onbai.catalog.LiveCourse;
import onbai.platform.cache.Cache;
import onbai.platform.database.Database;
import onbai.progress.Standing.Answered;

/** Finds learners' standings. */
@Singleton
public class Standings {

    private record Entry(long account, String kind, long id, Answered answered) {}

    private final Database database;
    private final Cache cache;

    Standings(Database database, Cache cache) {
        this.database = database;
        this.cache = cache;
    }

    /** For display only: after a fault of Redis it may lag. */
    public Uni<Standing> cached(long account, LiveCourse course) {
        return cache.get(
                key(account, course),
                Standing.class,
                () -> read(List.of(account), course).getOrDefault(account, Standing.NONE));
    }

    /** Wait for this after a write and before its reply, so that the learner sees it on every replica. */
    public Uni<Void> changed(long account, LiveCourse course) {
        return cache.invalidate(key(account, course));
    }

    /** The truth, in one statement. Accounts that have done nothing are left out. */
    public Map<Long, Standing> read(List<Long> accounts, LiveCourse course) {
        Long[] ids = accounts.toArray(Long[]::new);
        List<Entry> entries = database.list(
                """
                select account_id, 'item' as kind, item_id as id, done, last_answer, last_verdict
                from learner_item where account_id = any (?) and course_id = ?
                union all
                select account_id, 'lesson', lesson_id, true, '{}', ''
                from lesson_passage where account_id = any (?) and course_id = ?
                union all
                select account_id, kind, subject_id, passed or override_passes, '{}', ''
                from mark
                where account_id = any (?) and course_id = ? and (passed or override_passes or kind <> 'checkpoint')""",
                row -> new Entry(
                        row.asLong("account_id"),
                        row.text("kind"),
                        row.asLong("id"),
                        new Answered(
                                row.is("done"), row.list("last_answer", String[].class), row.text("last_verdict"))),
                ids,
                course.id(),
                ids,
                course.id(),
                ids,
                course.id());
        Map<Long, Standing> standings = new HashMap<>();
        for (Entry entry : entries) {
            Standing standing = standings.computeIfAbsent(
                    entry.account(), unused -> new Standing(new HashMap<>(), new HashSet<>(), new HashSet<>()));
            switch (entry.kind()) {
                case "lesson" -> standing.passedLessons().add(entry.id());
                case Work.CHECKPOINT -> standing.passedCheckpoints().add(entry.id());
                default -> standing.items().put(entry.id(), entry.answered());
            }
        }
        return standings;
    }

    private static String key(long account, LiveCourse course) {
        return "progress:" + account + ":" + course.id();
    }
}
