package onbai.teaching.lms;

import com.google.common.collect.Lists;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import onbai.platform.database.JsonRows;
import onbai.platform.database.Sql;
import onbai.platform.lti.Launch;
import onbai.platform.lti.Services;

/** The columns of an LMS's gradebook that belong to our links. */
@Singleton
record LmsColumns(Sql sql, LmsClasses classes, LmsScores scores, Clock clock) {
    record Column(long id, String key) {
        LinkTarget target() {
            return LinkTarget.read(key).orElseThrow();
        }
    }

    /** Those that take scores. */
    List<Column> of(LmsClass linked) {
        return sql
                .query("select id, target as key from lms_column where class_id = :id order by id")
                .bindMethods(linked)
                .mapTo(Column.class)
                .list()
                .stream()
                .filter(column -> column.target().course() == linked.courseId()
                        && column.target().isGraded())
                .toList();
    }

    /** A launch names its own link's column. One that was made without picking anything takes the course's grade. */
    void meet(LmsClass linked, Launch launch) {
        String url = launch.columnUrl();
        if (url != null && launch.picking() == null) {
            LinkTarget target = LinkTarget.read(launch.target()).orElse(LinkTarget.grade(linked.courseId()));
            change(
                    linked,
                    () -> sql.update("""
                    insert into lms_column (class_id, url, target, seen_at) values (:id, :url, :target, :now)
                    on conflict (class_id, url) do update set target = :target, seen_at = :now""")
                            .bindMap(Map.of(
                                    "id", linked.id(), "url", url, "target", target.key(), "now", clock.instant()))
                            .execute());
        }
    }

    /**
     * {@code listed} are all that the LMS had at {@code asked}. A column may keep what it was first made for after its
     * link has been changed, so the list overrules a launch only when it says something new.
     */
    void follow(LmsClass linked, List<Services.Column> listed, Instant asked) {
        List<Services.Column> ours = listed.stream()
                .filter(column -> LinkTarget.read(column.target()).isPresent())
                .toList();
        change(linked, () -> {
            sql.update("""
                    insert into lms_column as known (class_id, url, target, listed_for, seen_at)
                    select distinct on (url) :id, url, target, target, :asked from json_to_recordset(:ours::json) listed (url text, target text)
                    on conflict (class_id, url) do update
                    set listed_for = excluded.target,
                        target = case when known.listed_for <> excluded.target then excluded.target else known.target end""")
                    .bindMap(Map.of("id", linked.id(), "asked", asked, "ours", JsonRows.of(ours)))
                    .execute();
            sql.update("delete from lms_column where class_id = :id and seen_at < :asked and url <> all (:urls)")
                    .bindMap(Map.of("id", linked.id(), "asked", asked))
                    .bindArray("urls", String.class, Lists.transform(listed, Services.Column::url))
                    .execute();
        });
    }

    private void change(LmsClass linked, Runnable write) {
        classes.useTurn(linked, () -> {
            List<Column> before = of(linked);
            write.run();
            List<Column> after = of(linked);
            sql.update(
                            "delete from lms_score where column_id in (select id from lms_column where class_id = :id) and column_id <> all (:graded)")
                    .bindMethods(linked)
                    .bindArray("graded", Long.class, Lists.transform(after, Column::id))
                    .execute();
            if (!after.equals(before)) {
                scores.doubtAll(linked);
            }
        });
    }
}
