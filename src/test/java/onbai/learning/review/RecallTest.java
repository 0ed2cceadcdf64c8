package onbai.learning.review;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import onbai.catalog.Staff;
import onbai.core.scheduling.Fsrs;
import onbai.core.scheduling.Rating;
import onbai.testing.Client;
import onbai.testing.Courses;
import onbai.testing.TestClock;
import org.junit.jupiter.api.Test;

@QuarkusTest
class RecallTest {
    @Inject
    Courses courses;

    @Inject
    TestClock clock;

    @Test
    void whatWasOnlyMissedCountsForNothingToTheLearnerAndTheInstructorAlike() {
        var course =
                courses.publishLesson("::: card #a\nFront: A?\nBack: A.\n:::\n\n::: blank #b\nIt is [[b]].\n:::\n");
        Client instructor = course.staff(Staff.Role.INSTRUCTOR);
        Client student = Client.visitor().signUp("Lan");
        course.rate(student, "a", 1).expect(200);
        course.answer(student, "b", "wrong").expect(200);
        assertThat(figures(course, student, instructor)).containsOnly("0%");
        assertThat(student.get("/memory").html().select(".stats").text()).contains("Items studied 2");

        clock.advance(Duration.ofMinutes(2));
        course.rate(student, "a", 2).expect(200);
        var memory = Fsrs.DEFAULT.next(Fsrs.DEFAULT.first(Rating.AGAIN), 0, Rating.HARD);
        assertThat(figures(course, student, instructor)).hasSize(3).doesNotContain("0%");

        clock.advance(Duration.ofDays(5));
        assertThat(figures(course, student, instructor))
                .containsOnly(Math.round(100 * Fsrs.DEFAULT.recall(memory, 5) / 2) + "%");
    }

    private static List<String> figures(Courses.Folder course, Client student, Client instructor) {
        var own = student.get("/memory").expect(200).html();
        var taught = instructor.get("/teach/" + course.slug()).expect(200).html();
        return List.of(
                own.select("dt:contains(recall today) + dd").text(),
                own.select(".recall summary .badge").text(),
                taught.select("dt:contains(Recall today) + dd").text());
    }
}
