package onbai.catalog.store;

import com.google.common.collect.Lists;
import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import onbai.catalog.ItemVersions;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveItem;
import onbai.catalog.LiveLesson;
import onbai.catalog.StoredFormat;
import onbai.core.course.Footprint;
import onbai.core.course.Item;
import onbai.core.course.Lesson;
import onbai.platform.database.Batches;
import onbai.platform.database.Sql;
import onbai.platform.database.StoredJson;

/** The identities of lessons and items, and the versions of items. None is ever deleted. */
@Singleton
public record Identities(Sql sql, ItemVersions versions) {
    /** About what a small row takes with its indexes. */
    private static final int ROW_BYTES = 200;

    private record LessonRow(
            long id, String slug, String file, String title, boolean checkpoint, String body, boolean retired) {
        static LessonRow of(KnownLesson old) {
            return new LessonRow(
                    old.id(), old.slug(), old.file(), old.title(), old.checkpoint(), old.body(), old.retired());
        }

        static LessonRow of(LiveLesson live) {
            Lesson lesson = live.content();
            return new LessonRow(
                    live.id(),
                    lesson.slug(),
                    lesson.file(),
                    lesson.title(),
                    live.isCheckpoint(),
                    live.digests().body(),
                    lesson.draft());
        }
    }

    private record ItemRow(
            long id, long lesson, String name, boolean stamped, String type, long version, boolean retired) {
        static ItemRow of(KnownItem old) {
            return new ItemRow(
                    old.id(),
                    old.lesson().id(),
                    old.publicId(),
                    old.stamped(),
                    old.type(),
                    old.version(),
                    old.retired());
        }

        static ItemRow of(LiveItem live) {
            Item item = live.content();
            return new ItemRow(
                    live.id(),
                    live.lesson().id(),
                    item.id(),
                    item.stamped(),
                    item.type(),
                    live.version(),
                    live.lesson().content().draft());
        }
    }

    private record VersionRow(long id, long item, String source, String key, String content) {
        static VersionRow of(LiveItem live) {
            Item item = live.content();
            return new VersionRow(
                    live.version(),
                    live.id(),
                    ItemVersions.sourceDigest(item),
                    ItemVersions.keyDigest(item),
                    StoredFormat.CURRENT.write(item));
        }
    }

    /** Ids that no row has or will be given. */
    public record FreshIds(Iterator<Long> lessons, Iterator<Long> items, Iterator<Long> versions) {}

    /** Of items' earlier versions, it gives those with one of these source digests. */
    public KnownContent known(long course, Collection<String> sourceDigests) {
        return KnownContent.of(course, sourceDigests, sql);
    }

    /** How many identities and former names {@link #known} would bring. */
    public long count(long course) {
        return sql.query("""
                select (select count(*) from item where course_id = :course) + (select count(*) from former_item_id where course_id = :course)
                     + (select count(*) from lesson where course_id = :course) + (select count(*) from former_lesson_slug where course_id = :course)""").bind("course", course).mapTo(Long.class).one();
    }

    public FreshIds reserve(long lessons, long items, long versions) {
        return new FreshIds(reserve("lesson", lessons), reserve("item", items), reserve("item_version", versions));
    }

    /** Makes the rows say what a revision says, writing only those that differ. See also {@link #storeVersions}. */
    public void store(KnownContent known, LiveCourse next) {
        storeLessons(
                next.id(),
                StoredJson.write(differing(
                        next.lessonsAndDrafts().stream().map(LessonRow::of),
                        known.lessons().stream().map(LessonRow::of))));
        List<ItemRow> items = differing(
                next.itemsAndDrafts().stream().map(ItemRow::of),
                known.items().stream().map(ItemRow::of));
        storeItems(next.id(), StoredJson.write(items));
        retire(
                "update lesson set retired = true where id = any (:ids)",
                known.lessons().stream()
                        .filter(old ->
                                !old.retired() && next.findLesson(old.id()).isEmpty())
                        .map(KnownLesson::id));
        retire(
                "update item set retired = true where id = any (:ids)",
                known.items().stream()
                        .filter(old -> !old.retired() && next.findItem(old.id()).isEmpty())
                        .map(KnownItem::id));
    }

    /** Writes those of these items' versions that are missing or cannot be read, and counts about their bytes. */
    public long storeVersions(Collection<LiveItem> items) {
        long bytes = 0;
        for (List<LiveItem> batch :
                Batches.of(items, item -> Footprint.of(item.text().readOnce()))) {
            Set<Long> sound = versions.readable(Lists.transform(batch, LiveItem::version), item -> true)
                    .keySet();
            List<VersionRow> rows = batch.stream()
                    .filter(item -> !sound.contains(item.version()))
                    .map(VersionRow::of)
                    .toList();
            sql.update("""
                    insert into item_version (id, item_id, source_digest, key_digest, content) overriding system value
                    select * from json_to_recordset(:rows::json) as (id bigint, item bigint, source text, key text, content text)
                    on conflict (id) do update set content = excluded.content""").bind("rows", StoredJson.write(rows)).execute();
            bytes += rows.stream()
                    .mapToLong(row -> ROW_BYTES + row.content().length())
                    .sum();
        }
        return bytes;
    }

    private static <T> List<T> differing(Stream<T> wanted, Stream<T> stored) {
        Set<T> same = new HashSet<>(stored.toList());
        return wanted.filter(row -> !same.contains(row)).toList();
    }

    private void storeLessons(long course, String rows) {
        sql.update("""
                with given as (
                  select * from json_to_recordset(:rows::json)
                  as (id bigint, slug text, file text, title text, checkpoint boolean, body text, retired boolean)),
                renamed as (
                  insert into former_lesson_slug (course_id, slug, lesson_id)
                  select distinct on (lesson.slug) course_id, lesson.slug, id from lesson join given using (id)
                  where lesson.slug <> given.slug order by lesson.slug, lesson.retired
                  on conflict (course_id, slug) do update set lesson_id = excluded.lesson_id)
                insert into lesson (course_id, id, slug, file, title, checkpoint, body_sha256, retired, never_listed)
                overriding system value select :course, *, retired from given
                on conflict (id) do update set (slug, file, title, checkpoint, body_sha256, retired) = (excluded.slug,
                  excluded.file, excluded.title, excluded.checkpoint, excluded.body_sha256, excluded.retired),
                  never_listed = lesson.never_listed and excluded.retired""").bind("rows", rows).bind("course", course).execute();
    }

    private void storeItems(long course, String rows) {
        sql.update("""
                with given as (
                  select * from json_to_recordset(:rows::json)
                  as (id bigint, lesson bigint, name text, stamped boolean, type text, version bigint, retired boolean)),
                renamed as (
                  insert into former_item_id (course_id, public_id, item_id)
                  select distinct on (public_id) course_id, public_id, id from item join given using (id)
                  where public_id <> name order by public_id, item.retired
                  on conflict (course_id, public_id) do update set item_id = excluded.item_id)
                insert into item (course_id, id, lesson_id, public_id, stamped, type, version_id, retired, never_listed)
                overriding system value select :course, *, retired from given
                on conflict (id) do update set (lesson_id, public_id, stamped, type, version_id, retired) = (
                  excluded.lesson_id, excluded.public_id, excluded.stamped, excluded.type, excluded.version_id,
                  excluded.retired), never_listed = item.never_listed and excluded.retired""").bind("rows", rows).bind("course", course).execute();
    }

    private void retire(String statement, Stream<Long> ids) {
        sql.update(statement).bindArray("ids", Long.class, ids.toList()).execute();
    }

    private Iterator<Long> reserve(String table, long count) {
        return sql.query(
                        "select nextval((select pg_get_serial_sequence(:table, 'id')::regclass)) from generate_series(1, :count)")
                .bind("table", table)
                .bind("count", count)
                .mapTo(Long.class)
                .list()
                .iterator();
    }
}
