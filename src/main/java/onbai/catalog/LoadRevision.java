package onbai.catalog;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import com.google.common.collect.Lists;
import io.quarkus.runtime.annotations.StaticInitSafe;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import onbai.catalog.LiveCourse.Formerly;
import onbai.catalog.LiveLesson.Digests;
import onbai.catalog.Parts.Part;
import onbai.core.course.Lesson;
import onbai.core.course.Prose;
import onbai.platform.database.Sql;
import onbai.platform.scratch.Shelf;
import onbai.platform.web.Refusal;
import onbai.platform.web.Replica;
import org.jspecify.annotations.Nullable;

/** Copies a stored revision to this process, whole, so that nothing of it needs the database afterwards. */
@Singleton
public record LoadRevision(Sql sql, Parts parts, Replica replica, LoadRevision.Settings settings) {

    private static final int LESSONS_PER_FETCH = 200;
    private static final int SMALL_PART_BYTES = 1 << 20;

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
        return load(course, revision, held, false, Long.MAX_VALUE);
    }

    /**
     * Fetches and checks every lesson, but keeps no second copy of those that {@code held} has. Refuses once the others
     * take more than {@code room} bytes.
     */
    public LiveCourse checkingAll(long course, long revision, @Nullable LiveCourse held, long room) {
        return load(course, revision, held, true, room);
    }

    private LiveCourse load(long course, long revision, @Nullable LiveCourse held, boolean checkAll, long room) {
        byte[] packed = sql.query("select content from revision where id = :revision")
                .bind("revision", revision)
                .mapTo(byte[].class)
                .one();
        Revision stored = Parts.unpack(packed, Revision.class);
        Map<Digests, LessonText> known = new ConcurrentHashMap<>();
        if (held != null) {
            held.lessonsAndDrafts().forEach(lesson -> known.put(lesson.digests(), lesson.text()));
        }
        List<Digests> wanted = Lists.transform(stored.lessons(), Digests::of);
        List<Digests> unread = wanted.stream()
                .filter(digests -> checkAll || !known.containsKey(digests))
                .toList();
        var taken = new AtomicLong();
        var shelf = new Shelf();
        for (List<Digests> batch : Lists.partition(unread, LESSONS_PER_FETCH)) {
            Map<String, Part> fetched = parts.load(batch.stream()
                    .flatMap(digests -> Stream.of(digests.head(), digests.body()))
                    .toList());
            // Parsing takes several times a lesson's size for a moment, so large ones take turns.
            boolean small = fetched.values().stream().allMatch(part -> part.unpackedBytes() < SMALL_PART_BYTES);
            (small ? batch.parallelStream() : batch.stream()).forEach(digests -> {
                Lesson head = part(digests.head(), fetched).readChecked(Lesson.class);
                Part body = part(digests.body(), fetched);
                body.check(Prose.class);
                if (known.containsKey(digests)) {
                    return;
                }
                LessonText text =
                        replica.isSite() ? LessonText.shelved(head, body, shelf) : LessonText.inMemory(head, body);
                known.put(digests, text);
                if (taken.addAndGet(text.wholeBytes()) > room) {
                    throw new Refusal(409, "publishing.noRoom", Math.max(0, room) >> 20);
                }
            });
        }
        List<LessonText> texts = wanted.stream()
                .map(digests -> requireNonNull(known.get(digests)))
                .toList();
        Formerly formerly = new Formerly(
                names("select slug as name, lesson_id as id from former_lesson_slug where course_id = :course", course),
                names("select public_id as name, item_id as id from former_item_id where course_id = :course", course));
        return new LiveCourse(course, revision, stored, texts, formerly, isPreview());
    }

    private static Part part(String digest, Map<String, Part> fetched) {
        Part part = fetched.get(digest);
        if (part == null) {
            throw new UnreadableContent("A lesson part is missing: " + digest);
        }
        return part;
    }

    private Map<String, Long> names(String query, long course) {
        return sql.query(query)
                .bind("course", course)
                .mapTo(FormerName.class)
                .collect(toMap(FormerName::name, FormerName::id));
    }
}
