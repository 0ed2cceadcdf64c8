package onbai.catalog;

import static java.util.stream.Collectors.toMap;

import io.quarkus.runtime.annotations.StaticInitSafe;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import onbai.catalog.LiveCourse.Formerly;
import onbai.catalog.Parts.Part;
import onbai.catalog.Revision.StoredLesson;
import onbai.core.course.Lesson;
import onbai.core.course.Prose;
import onbai.platform.database.Sql;
import org.jspecify.annotations.Nullable;

/** Reads a stored revision into memory, whole, so that nothing of it needs the database afterwards. */
@Singleton
public record LoadRevision(Sql sql, Parts parts, LoadRevision.Settings settings) {

    private record Digests(String head, String body) {
        static Digests of(StoredLesson lesson) {
            return new Digests(lesson.head(), lesson.body());
        }
    }

    @StaticInitSafe
    @ConfigMapping(prefix = "onbai")
    public interface Settings {
        @WithDefault("false")
        boolean preview();
    }

    private record FormerName(String name, long id) {}

    /** Whether this process is an author's preview. */
    public boolean isPreview() {
        return settings.preview();
    }

    /**
     * Fetches only the lessons that {@code held}, another revision of the course, does not have. Fails with
     * {@link UnreadableContent} now, rather than when a reader comes to the damaged part.
     */
    public LiveCourse run(long course, long revision, @Nullable LiveCourse held) {
        byte[] packed = sql.query("select content from revision where id = :revision")
                .bind("revision", revision)
                .mapTo(byte[].class)
                .one();
        Revision stored = Parts.unpack(packed, Revision.class);
        Map<Digests, LessonText> known = new HashMap<>();
        if (held != null) {
            held.lessonsAndDrafts().forEach(lesson -> known.put(Digests.of(lesson.stored()), lesson.text()));
        }
        Map<String, Part> fetched = parts.load(stored.lessons().stream()
                .filter(lesson -> !known.containsKey(Digests.of(lesson)))
                .flatMap(lesson -> Stream.of(lesson.head(), lesson.body()))
                .toList());
        List<LessonText> texts = stored.lessons().parallelStream()
                .map(Digests::of)
                .map(digests -> known.containsKey(digests) ? known.get(digests) : text(digests, fetched))
                .toList();
        Formerly formerly = new Formerly(
                names("select slug as name, lesson_id as id from former_lesson_slug where course_id = :course", course),
                names("select public_id as name, item_id as id from former_item_id where course_id = :course", course));
        return new LiveCourse(course, revision, stored, texts, formerly, isPreview());
    }

    private static LessonText text(Digests digests, Map<String, Part> fetched) {
        Part head = fetched.get(digests.head());
        Part body = fetched.get(digests.body());
        if (head == null || body == null) {
            throw new UnreadableContent("A lesson part is missing: " + digests);
        }
        var unused = body.readChecked(Prose.class);
        return new LessonText(head.readChecked(Lesson.class), () -> Parts.unpack(body.content(), Prose.class));
    }

    private Map<String, Long> names(String query, long course) {
        return sql.query(query)
                .bind("course", course)
                .mapTo(FormerName.class)
                .collect(toMap(FormerName::name, FormerName::id));
    }
}
