package onbai.learning.record;

import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;
import onbai.catalog.LiveCourse;
import onbai.platform.cache.Cache;
import onbai.platform.database.Database;
import onbai.platform.database.StoredJson;

/** Finds a learner's standing. */
@Singleton
public class Standings {
    /** Every lesson view reads them all, so older ones are shown as done, without their text. */
    private static final int ANSWERS_KEPT = 300;

    private static final String READ = """
            with own (account, course) as (values (?::bigint, ?::bigint)),
            marks as (select kind, subject_id from mark, own
                      where (account_id, course_id) = (account, course) and (passed or override_passes))
            select array(select item_id from learner_item where (account_id, course_id) = (account, course) and done
                         union all select subject_id from marks where kind <> 'checkpoint') as items,
                   array(select lesson_id from lesson_passage where (account_id, course_id) = (account, course)) as lessons,
                   array(select subject_id from marks where kind = 'checkpoint') as checkpoints,
                   (select coalesce(json_agg(json_build_array(item_id, last_verdict, last_answer) order by item_id), '[]')
                    from (select item_id, last_verdict, last_answer from learner_item
                          where (account_id, course_id) = (account, course) and first_score is not null
                          order by answered_at desc, item_id limit %d) latest) as answers
            from own""".formatted(ANSWERS_KEPT);

    private final Database database;
    private final Cache cache;

    Standings(Database database, Cache cache) {
        this.database = database;
        this.cache = cache;
    }

    /** For display only: after a fault of Redis it may lag. */
    public Uni<Standing> cached(long account, LiveCourse course) {
        return cache.get(key(account, course), Standing.class, () -> read(account, course));
    }

    /** Wait for this after a write and before its reply, so that the learner sees it on every replica. */
    public Uni<Void> changed(long account, LiveCourse course) {
        return cache.invalidate(key(account, course));
    }

    /** The truth, in one statement. */
    public Standing read(long account, LiveCourse course) {
        return database.one(
                READ,
                row -> new Standing(
                        Ids.of(row.list("items", Long[].class)),
                        Ids.of(row.list("lessons", Long[].class)),
                        Ids.of(row.list("checkpoints", Long[].class)),
                        List.of(StoredJson.read(row.text("answers"), Standing.Answer[].class))),
                account,
                course.id());
    }

    private static String key(long account, LiveCourse course) {
        return "progress:" + account + ":" + course.id();
    }
}
