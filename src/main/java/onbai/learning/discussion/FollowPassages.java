package onbai.learning.discussion;

import com.google.common.collect.Multimaps;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import onbai.catalog.Catalog;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveLesson;
import onbai.core.passage.Paragraphs;
import onbai.platform.database.Sql;
import onbai.platform.jobs.JobKind;
import onbai.platform.jobs.RecurringJob;
import org.jspecify.annotations.Nullable;

/** After a publish, finds each thread's passage again: edited in its lesson, or moved to another. */
@Singleton
@JobKind("follow-passages")
record FollowPassages(Sql sql, Catalog catalog) implements RecurringJob {
    private record Sought(long courseId, long revision) {}

    private record Anchor(long lessonId, String passage, String section) {}

    private record Found(long lesson, Paragraphs.Passage passage) {}

    @Override
    public Duration every() {
        return Duration.ofMinutes(1);
    }

    @Override
    public void run(Instant minute) {
        sql.query("select distinct course_id, revision from thread where passage <> ''")
                .mapTo(Sought.class)
                .list()
                .forEach(sought -> catalog.find(sought.courseId())
                        .filter(course -> course.revision() != sought.revision())
                        .ifPresent(this::follow));
    }

    /** It holds one lesson's text at a time. */
    private void follow(LiveCourse course) {
        List<Anchor> anchors = sql.query(
                        "select distinct lesson_id, passage, section from thread where course_id = :course and passage <> '' and revision <> :revision")
                .bindMap(Map.of("course", course.id(), "revision", course.revision()))
                .mapTo(Anchor.class)
                .list();
        Map<Anchor, Found> edited = new HashMap<>();
        Set<Anchor> missing = new HashSet<>(anchors);
        Multimaps.index(anchors, Anchor::lessonId)
                .asMap()
                .forEach((id, own) -> course.findLesson(id).ifPresent(lesson -> {
                    Paragraphs text = Paragraphs.of(lesson.body().html());
                    for (Anchor anchor : own) {
                        text.find(new Paragraphs.Passage(anchor.passage(), anchor.section()))
                                .ifPresent(passage -> {
                                    edited.put(anchor, new Found(id, passage));
                                    if (passage.text().equals(anchor.passage())) {
                                        missing.remove(anchor);
                                    }
                                });
                    }
                }));
        // The same words elsewhere go before other words here. A checkpoint's threads stay where they are private.
        missing.removeIf(anchor -> course.findLesson(anchor.lessonId())
                .filter(LiveLesson::isCheckpoint)
                .isPresent());
        for (LiveLesson lesson : course.lessons()) {
            if (!missing.isEmpty() && !lesson.isCheckpoint()) {
                Paragraphs text = Paragraphs.of(lesson.body().html());
                missing.removeIf(anchor -> text.findMoved(anchor.passage())
                        .map(passage -> {
                            edited.put(anchor, new Found(lesson.id(), passage));
                            return true;
                        })
                        .orElse(false));
            }
        }
        anchors.forEach(anchor -> move(course, anchor, edited.get(anchor)));
    }

    private void move(LiveCourse course, Anchor from, @Nullable Found to) {
        Found place =
                to != null ? to : new Found(from.lessonId(), new Paragraphs.Passage(from.passage(), from.section()));
        sql.update("""
                update thread set (lesson_id, passage, section, passage_lost, revision) = (:lesson, :text, :section, :lost, :revision)
                where item_id is null and (lesson_id, passage, section) = (:wasLesson, :wasText, :wasSection) and revision <> :revision""")
                .bindMap(Map.of("lesson", place.lesson(), "lost", to == null, "revision", course.revision()))
                .bindMap(Map.of("wasLesson", from.lessonId(), "wasText", from.passage(), "wasSection", from.section()))
                .bindMethods(place.passage())
                .execute();
    }
}
