package onbai.publishing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import java.util.List;
import java.util.TreeMap;
import onbai.course.Item;
import onbai.grading.QuestionTypes;
import onbai.platform.database.Database;
import onbai.platform.database.StoredJson;

/** An identity that a course has had, as it was when last published. */
record KnownItem(
        long id, long version, String publicId, String lesson, boolean retired, String sourceDigest, String keyDigest) {

    static List<KnownItem> of(String course, Database database) {
        return database.list(
                """
                select item.id, item.version_id, item.public_id, lesson.slug, item.retired,
                       version.source_digest, version.key_digest
                from course
                join item on item.course_id = course.id
                join lesson on lesson.id = item.lesson_id
                join item_version version on version.id = item.version_id
                where course.slug = ?
                order by item.retired, item.version_id desc""",
                row -> new KnownItem(
                        row.asLong("id"),
                        row.asLong("version_id"),
                        row.text("public_id"),
                        row.text("slug"),
                        row.is("retired"),
                        row.text("source_digest"),
                        row.text("key_digest")),
                course);
    }

    /** Covers what a student sees or is graded by, and neither the id nor the place. */
    static String sourceDigest(Item item) {
        return digest(StoredJson.write(List.of(
                item.type(),
                new TreeMap<>(item.attributes()),
                item.prompt(),
                item.blanks(),
                item.options(),
                new TreeMap<>(item.fields()))));
    }

    static String keyDigest(Item item) {
        return digest(item.type() + "\n" + QuestionTypes.of(item).keyFingerprint(item));
    }

    private static String digest(String text) {
        return Hashing.sha256().hashString(text, UTF_8).toString();
    }
}
