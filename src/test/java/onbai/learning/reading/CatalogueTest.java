package onbai.learning.reading;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import onbai.catalog.Staff;
import onbai.testing.Client;
import onbai.testing.Courses;
import onbai.testing.EssayClass;
import onbai.testing.TaughtCourse;
import org.junit.jupiter.api.Test;

@QuarkusTest
class CatalogueTest {
    @Inject
    Courses courses;

    @Test
    void theFirstCardLeadsEachReaderToTheirOwnWork() {
        var course = courses.publish(Map.of(
                "1-sessions.md", "# Sessions\n\n::: blank #store\nSessions live in [[Redis]].\n:::\n",
                "2-queues.md", "# Queues"));
        Client student = Client.visitor().signUp("Student");
        assertThat(buttonsFor(student)).isEmpty();
        course.answer(student, "store", "Redis").expect(200);

        assertThat(buttonsFor(student)).containsExactly("/courses/" + course.slug() + "/queues");
        assertThat(buttonsFor(course.staff(Staff.Role.INSTRUCTOR))).containsExactly("/teach/" + course.slug());
        assertThat(buttonsFor(course.staff(Staff.Role.AUTHOR))).containsExactly("/author/" + course.slug());
    }

    @Test
    void aLongCourseOpensAtThePageOfTheNextLesson() {
        var course = courses.publish(IntStream.rangeClosed(1, 251)
                .boxed()
                .collect(toMap("%1$03d-l%1$d.md"::formatted, number -> number < 251 ? "# Notes" : "# Last")));
        String page = "/courses/" + course.slug();
        Client student = Client.visitor().signUp("Student");
        assertThat(lessonsOn(student, page)).hasSize(250).doesNotContain("Last");
        assertThat(lessonsOn(student, page + "?page=2")).containsExactly("Last");

        for (int number = 1; number < 251; number++) {
            student.post("/api/v1" + page + "/lessons/l" + number + "/next", Map.of())
                    .expect(204);
        }
        assertThat(lessonsOn(student, page)).containsExactly("Last");
        assertThat(lessonsOn(student, page + "?page=1")).hasSize(250);
    }

    @Test
    void aLessonPromisesReviewOnlyIfItHasSomethingToReview() {
        var course = courses.publish(
                Map.of("asks.md", "# Asks\n\n" + TaughtCourse.card("one"), "essay.md", "# Ice\n\n" + EssayClass.ITEM));

        assertThat(Client.visitor().get(course.url() + "/asks").body()).contains("come back in your review");
        assertThat(Client.visitor().get(course.url() + "/essay").body())
                .contains("Lesson done.")
                .doesNotContain("come back in your review");
    }

    private static List<String> lessonsOn(Client reader, String page) {
        return reader.get(page).expect(200).html().select(".lessons a [lang]").eachText();
    }

    private static List<String> buttonsFor(Client reader) {
        return reader.get("/courses")
                .expect(200)
                .html()
                .select(".course-card:first-child .button")
                .eachAttr("href");
    }
}
