package onbai.authoring.publishing;

import com.google.common.collect.Lists;
import jakarta.inject.Singleton;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import onbai.catalog.ItemVersions;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveItem;
import onbai.catalog.LiveLesson;
import onbai.core.course.Item;
import onbai.core.course.Lesson;
import onbai.platform.database.Database;
import onbai.platform.database.StoredJson;

/** Makes the rows of lessons and items say what a revision says, writing only those that differ. None is deleted. */
@Singleton
class StoreIdentities {
    private static final int VERSIONS_PER_STATEMENT = 2_000;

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
                    live.entry().body(),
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
                    KnownItem.sourceDigest(item),
                    ItemVersions.keyDigest(item),
                    StoredJson.write(item));
        }
    }

    private final Database database;

    StoreIdentities(Database database) {
        this.database = database;
    }

    void run(Past past, LiveCourse next) {
        List<LiveItem> items = next.lessonsAndDrafts().stream()
                .flatMap(lesson -> lesson.items().stream())
                .toList();
        storeLessons(
                next.id(),
                differing(
                        next.lessonsAndDrafts().stream().map(LessonRow::of),
                        past.lessons().stream().map(LessonRow::of)));
        storeItems(
                next.id(),
                differing(items.stream().map(ItemRow::of), past.items().stream().map(ItemRow::of)));
        storeVersions(past, items);
        retire(
                "lesson",
                past.lessons().stream()
                        .filter(old ->
                                !old.retired() && next.findLesson(old.id()).isEmpty())
                        .map(KnownLesson::id));
        retire(
                "item",
                past.items().stream()
                        .filter(old -> !old.retired() && next.findItem(old.id()).isEmpty())
                        .map(KnownItem::id));
    }

    /** As a JSON array. */
    private static <T> String differing(Stream<T> wanted, Stream<T> stored) {
        Set<T> same = new HashSet<>(stored.toList());
        return StoredJson.write(wanted.filter(row -> !same.contains(row)).toList());
    }

    private void storeLessons(long course, String rows) {
        database.update("""
                with given as (
                  select * from json_to_recordset(?::json)
                  as (id bigint, slug text, file text, title text, checkpoint boolean, body text, retired boolean)),
                renamed as (
                  insert into former_lesson_slug (course_id, slug, lesson_id)
                  select distinct on (lesson.slug) course_id, lesson.slug, id from lesson join given using (id)
                  where lesson.slug <> given.slug order by lesson.slug, lesson.retired
                  on conflict (course_id, slug) do update set lesson_id = excluded.lesson_id)
                insert into lesson (course_id, id, slug, file, title, checkpoint, body_sha256, retired)
                overriding system value select ?, * from given
                on conflict (id) do update set (slug, file, title, checkpoint, body_sha256, retired) = (excluded.slug,
                  excluded.file, excluded.title, excluded.checkpoint, excluded.body_sha256, excluded.retired)""", rows, course);
    }

    private void storeItems(long course, String rows) {
        database.update("""
                with given as (
                  select * from json_to_recordset(?::json)
                  as (id bigint, lesson bigint, name text, stamped boolean, type text, version bigint, retired boolean)),
                renamed as (
                  insert into former_item_id (course_id, public_id, item_id)
                  select distinct on (public_id) course_id, public_id, id from item join given using (id)
                  where public_id <> name order by public_id, item.retired
                  on conflict (course_id, public_id) do update set item_id = excluded.item_id)
                insert into item (course_id, id, lesson_id, public_id, stamped, type, version_id, retired)
                overriding system value select ?, * from given
                on conflict (id) do update set (lesson_id, public_id, stamped, type, version_id, retired) = (
                  excluded.lesson_id, excluded.public_id, excluded.stamped, excluded.type, excluded.version_id,
                  excluded.retired)""", rows, course);
    }

    private void storeVersions(Past past, List<LiveItem> items) {
        Set<Long> stored = new HashSet<>();
        for (KnownItem old : past.items()) {
            stored.add(old.version());
            stored.addAll(old.otherVersions().values());
        }
        List<LiveItem> fresh =
                items.stream().filter(item -> !stored.contains(item.version())).toList();
        for (List<LiveItem> batch : Lists.partition(fresh, VERSIONS_PER_STATEMENT)) {
            database.update(
                    """
                    insert into item_version (id, item_id, source_digest, key_digest, content) overriding system value
                    select * from json_to_recordset(?::json) as (id bigint, item bigint, source text, key text, content text)""", StoredJson.write(batch.stream().map(VersionRow::of).toList()));
        }
    }

    private void retire(String table, Stream<Long> ids) {
        database.update(
                "update " + table + " set retired = true where id = any (?)", (Object) ids.toArray(Long[]::new));
    }
}
