package onbai.authoring.publishing;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.HashBasedTable;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Maps;
import com.google.common.collect.Table;
import java.util.List;
import java.util.Map;
import onbai.core.course.Item;
import onbai.platform.database.Database;
import onbai.platform.database.StoredJson;

/** Every lesson and item that a course has had: those on the site first, then the retired, each oldest first. */
record Past(List<KnownLesson> lessons, List<KnownItem> items) {

    private record Name(long owner, String name) {}

    private record Version(long item, String digest, long id) {}

    static Past of(long course, Database database) {
        List<KnownLesson> lessons = lessons(course, database);
        return new Past(lessons, items(course, Maps.uniqueIndex(lessons, KnownLesson::id), database));
    }

    /** What these versions say, by their ids. */
    static Map<Long, Item> versions(List<Long> ids, Database database) {
        return database
                .list(
                        "select id, content from item_version where id = any (?)",
                        row -> Map.entry(row.asLong("id"), StoredJson.read(row.text("content"), Item.class)),
                        (Object) ids.toArray(Long[]::new))
                .stream()
                .collect(toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    private static List<KnownLesson> lessons(long course, Database database) {
        ListMultimap<Long, String> formerSlugs = names(
                "select lesson_id as owner, slug as name from former_lesson_slug where course_id = ?",
                course,
                database);
        return database.list(
                "select * from lesson where course_id = ? order by retired, id",
                row -> new KnownLesson(
                        row.asLong("id"),
                        row.text("slug"),
                        row.text("file"),
                        row.text("title"),
                        row.is("checkpoint"),
                        row.text("body_sha256"),
                        row.is("retired"),
                        formerSlugs.get(row.asLong("id"))),
                course);
    }

    private static List<KnownItem> items(long course, Map<Long, KnownLesson> lessons, Database database) {
        ListMultimap<Long, String> formerIds = names(
                "select item_id as owner, public_id as name from former_item_id where course_id = ?", course, database);
        Table<Long, String, Long> otherVersions = HashBasedTable.create();
        database.list(
                        """
                        select item_id, source_digest, version.id from item join item_version version on item_id = item.id
                        where course_id = ? and version.id <> version_id""",
                        row -> new Version(row.asLong("item_id"), row.text("source_digest"), row.asLong("id")),
                        course)
                .forEach(version -> otherVersions.put(version.item(), version.digest(), version.id()));
        return database.list(
                """
                select item.*, source_digest, key_digest from item join item_version version on version.id = version_id
                where course_id = ? order by retired, item.id""",
                row -> new KnownItem(
                        row.asLong("id"),
                        row.asLong("version_id"),
                        row.text("public_id"),
                        row.is("stamped"),
                        row.text("type"),
                        requireNonNull(lessons.get(row.asLong("lesson_id"))),
                        row.is("retired"),
                        row.text("source_digest"),
                        row.text("key_digest"),
                        otherVersions.row(row.asLong("id")),
                        formerIds.get(row.asLong("id"))),
                course);
    }

    private static ListMultimap<Long, String> names(String sql, long course, Database database) {
        ListMultimap<Long, String> names = ArrayListMultimap.create();
        database.list(sql, row -> new Name(row.asLong("owner"), row.text("name")), course)
                .forEach(name -> names.put(name.owner(), name.name()));
        return names;
    }
}
