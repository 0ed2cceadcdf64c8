package onbai.catalog;

import static java.util.Objects.requireNonNull;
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
import onbai.catalog.Revision.Entry;
import onbai.core.course.Lesson;
import onbai.core.course.Prose;
import onbai.platform.database.Database;
import org.jspecify.annotations.Nullable;

/** Reads a stored revision into memory, whole, so that nothing of it needs the database afterwards. */
@Singleton
public class LoadRevision {

    private record Digests(String head, String body) {
        static Digests of(Entry entry) {
            return new Digests(entry.head(), entry.body());
        }
    }

    @StaticInitSafe
    @ConfigMapping(prefix = "onbai")
    public interface Settings {
        @WithDefault("false")
        boolean preview();
    }

    private final Database database;
    private final Parts parts;
    private final boolean preview;

    LoadRevision(Database database, Parts parts, Settings settings) {
        this.database = database;
        this.parts = parts;
        this.preview = settings.preview();
    }

    /** Fetches only the lessons that {@code held}, another revision of the course, does not have. */
    public LiveCourse run(long course, long revision, @Nullable LiveCourse held) {
        Revision stored = Parts.unpack(
                database.one("select content from revision where id = ?", row -> row.bytes("content"), revision),
                Revision.class);
        Map<Digests, LessonText> known = new HashMap<>();
        if (held != null) {
            held.lessonsAndDrafts().forEach(lesson -> known.put(Digests.of(lesson.entry()), lesson.text()));
        }
        Map<String, byte[]> fetched = parts.load(stored.lessons().stream()
                .filter(entry -> !known.containsKey(Digests.of(entry)))
                .flatMap(entry -> Stream.of(entry.head(), entry.body()))
                .toList());
        List<LessonText> texts = stored.lessons().parallelStream()
                .map(Digests::of)
                .map(digests -> known.containsKey(digests) ? known.get(digests) : text(digests, fetched))
                .toList();
        Formerly formerly = new Formerly(
                names("select slug as name, lesson_id as id from former_lesson_slug where course_id = ?", course),
                names("select public_id as name, item_id as id from former_item_id where course_id = ?", course));
        return new LiveCourse(course, revision, stored, texts, formerly, preview);
    }

    private static LessonText text(Digests digests, Map<String, byte[]> fetched) {
        byte[] body = requireNonNull(fetched.get(digests.body()));
        return new LessonText(
                Parts.unpack(requireNonNull(fetched.get(digests.head())), Lesson.class),
                () -> Parts.unpack(body, Prose.class));
    }

    private Map<String, Long> names(String sql, long course) {
        return database.list(sql, row -> Map.entry(row.text("name"), row.asLong("id")), course).stream()
                .collect(toMap(Map.Entry::getKey, Map.Entry::getValue));
    }
}
