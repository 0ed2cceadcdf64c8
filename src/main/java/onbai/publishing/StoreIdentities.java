package onbai.publishing;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import onbai.catalog.Revision;
import onbai.catalog.Revision.ItemVersion;
import onbai.course.Course;
import onbai.course.Item;
import onbai.course.Lesson;
import onbai.platform.database.Database;
import onbai.platform.database.StoredJson;

/** Gives each lesson and item of a course its row, in a fixed number of statements, and retires the other items. */
@Singleton
class StoreIdentities {

    private record ItemRow(long id, long lesson, String publicId, String type, long version, boolean retired) {}

    private record VersionRow(long id, long item, String sourceDigest, String keyDigest, String content) {}

    private final Database database;

    StoreIdentities(Database database) {
        this.database = database;
    }

    Revision store(long courseId, Course course, Lineage lineage) {
        Map<String, Long> lessons = storeLessons(courseId, course);
        List<Item> all = course.items();
        var newItemIds = reserveIds(
                "item",
                all.stream().filter(item -> lineage.predecessor(item).isEmpty()).count());
        var newVersionIds = reserveIds(
                "item_version",
                all.stream()
                        .filter(item -> sameVersion(item, lineage).isEmpty())
                        .count());
        List<ItemRow> items = new ArrayList<>();
        List<VersionRow> versions = new ArrayList<>();
        Map<String, ItemVersion> byPublicId = new HashMap<>();
        for (Lesson lesson : course.lessons()) {
            long lessonId = requireNonNull(lessons.get(lesson.slug()));
            for (Item item : lesson.items()) {
                long id = lineage.predecessor(item).map(KnownItem::id).orElseGet(newItemIds::next);
                long version = sameVersion(item, lineage).orElseGet(() -> {
                    long next = newVersionIds.next();
                    versions.add(new VersionRow(
                            next, id, KnownItem.sourceDigest(item), KnownItem.keyDigest(item), StoredJson.write(item)));
                    return next;
                });
                items.add(new ItemRow(id, lessonId, item.id(), item.type(), version, lesson.draft()));
                byPublicId.put(item.id(), new ItemVersion(id, version));
            }
        }
        write(courseId, items, versions);
        return new Revision(course, lessons, byPublicId);
    }

    private static Optional<Long> sameVersion(Item item, Lineage lineage) {
        return lineage.predecessor(item)
                .filter(known -> known.sourceDigest().equals(KnownItem.sourceDigest(item)))
                .map(KnownItem::version);
    }

    private Map<String, Long> storeLessons(long courseId, Course course) {
        String[] slugs = course.lessons().stream().map(Lesson::slug).toArray(String[]::new);
        return database.list("""
                        insert into lesson (course_id, slug) select ?, unnest(?::text[])
                        on conflict (course_id, slug) do update set slug = excluded.slug
                        returning slug, id""", row -> Map.entry(row.text("slug"), row.asLong("id")), courseId, slugs).stream()
                .collect(toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    private Iterator<Long> reserveIds(String table, long count) {
        return database.list(
                        "select nextval(pg_get_serial_sequence(?, 'id')) as id from generate_series(1, ?)",
                        row -> row.asLong("id"),
                        table,
                        count)
                .iterator();
    }

    private void write(long courseId, List<ItemRow> items, List<VersionRow> versions) {
        database.update("update item set retired = true where course_id = ? and not retired", courseId);
        database.update("""
                insert into item (id, course_id, lesson_id, public_id, type, version_id, retired) overriding system value
                select id, ?, lesson, "publicId", type, version, retired
                from json_to_recordset(?::json)
                  as given (id bigint, lesson bigint, "publicId" text, type text, version bigint, retired boolean)
                on conflict (id) do update
                set (lesson_id, public_id, type, version_id, retired)
                  = (excluded.lesson_id, excluded.public_id, excluded.type, excluded.version_id, excluded.retired)""", courseId, StoredJson.write(items));
        database.update("""
                insert into item_version (id, item_id, source_digest, key_digest, content) overriding system value
                select * from json_to_recordset(?::json)
                  as given (id bigint, item bigint, "sourceDigest" text, "keyDigest" text, content text)""", StoredJson.write(versions));
    }
}
