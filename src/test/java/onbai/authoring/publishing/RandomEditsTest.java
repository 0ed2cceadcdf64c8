package onbai.authoring.publishing;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveItem;
import onbai.catalog.LiveLesson;
import onbai.platform.database.Sql;
import onbai.testing.Courses;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** History refers to identities, so none is lost as long as each lesson and item keeps the one that it first got. */
@QuarkusTest
class RandomEditsTest {
    private static final int PUBLISHES = 25;

    @Inject
    Courses courses;

    @Inject
    Revisions revisions;

    @Inject
    Sql sql;

    private final Map<String, Long> identities = new HashMap<>();

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4})
    void noEditMoveRestoreOrRollbackChangesAnIdentity(long seed) {
        identities.clear();
        var random = new Random(seed);
        var author = new RandomAuthor(random);
        Map<String, String> files = author.files();
        var course = courses.publish(files);
        Map<Integer, RandomAuthor.Outline> published = new HashMap<>();
        for (int step = 0; step < PUBLISHES; step++) {
            published.put(revisions.course(course.slug()).number(), author.outline());
            check(course.live(), author.outline());
            if (random.nextInt(6) == 0) {
                int number = 1 + random.nextInt(published.size());
                revisions.rollBack(null, course.slug(), number, false);
                check(course.live(), published.get(number));
                author.revertTo(published.get(number));
            }
            author.edit();
            files.keySet().forEach(course::delete);
            files = author.files();
            files.forEach(course::write);
            course.publish();
        }
    }

    private void check(LiveCourse course, RandomAuthor.Outline outline) {
        List<String> onSite = new ArrayList<>();
        for (RandomAuthor.Page page : outline.pages()) {
            LiveLesson lesson = course.lesson(page.slug());
            keeps("lesson " + page.key(), lesson.id());
            for (int i = 0; i < page.questions().size(); i++) {
                LiveItem item = lesson.items().get(i);
                keeps("item " + page.questions().get(i).key(), item.id());
                if (!page.draft()) {
                    onSite.add(item.id() + " " + lesson.id() + " " + item.version());
                }
            }
        }
        assertThat(sql.query(
                                "select concat_ws(' ', id, lesson_id, version_id) from item where course_id = :course and not retired")
                        .bind("course", course.id())
                        .mapTo(String.class)
                        .list())
                .containsExactlyInAnyOrderElementsOf(onSite);
        for (String kind : List.of("lesson", "item")) {
            long rows = sql.query("select count(*) from " + kind + " where course_id = :course")
                    .bind("course", course.id())
                    .mapTo(Long.class)
                    .one();
            assertThat(identities.keySet())
                    .as("one row each")
                    .filteredOn(key -> key.startsWith(kind))
                    .hasSize((int) rows);
        }
    }

    private void keeps(String thing, long identity) {
        assertThat(identities.computeIfAbsent(thing, unused -> identity))
                .as(thing)
                .isEqualTo(identity);
    }
}
