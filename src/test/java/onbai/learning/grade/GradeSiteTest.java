package onbai.learning.grade;

import static onbai.testing.TaughtCourse.blank;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import onbai.authoring.publishing.GradeEffect;
import onbai.testing.ArrangedClass;
import onbai.testing.Client;
import onbai.testing.Courses;
import onbai.testing.TaughtCourse;
import onbai.testing.TestClock;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;

@QuarkusTest
class GradeSiteTest {
    @Inject
    Courses courses;

    @Inject
    TestClock clock;

    @Test
    void aGradeIsTheSameEverywhereAndItsArithmeticGivesEveryReason() {
        var course = TaughtCourse.of(courses.publish(Map.of(
                "course.md", "---\ngroups:\n  homework: {weight: 40, drop: 1}\n  exams: {weight: 60}\n---\n# Optics\n",
                "1-lenses.md", work("Lenses", "group: homework", blank("a", "x")),
                "2-mirrors.md", work("Mirrors", "group: homework", blank("b", "x")),
                "3-prisms.md", work("Prisms", "group: homework", blank("c", "x")),
                "4-midterm.md", work("Midterm", "group: exams", blank("d", "x") + blank("e", "x") + blank("f", "x")),
                "5-final.md", work("Final", "group: exams\npoints: 2", blank("g", "x")))));
        var room = new ArrangedClass(course);
        Client student = Client.visitor().signUp("An");
        course.schedule("mirrors", "due", clock.instant().minus(Duration.ofDays(1)), "latePenalty", 0.2);
        course.schedule("prisms", "due", clock.instant().minus(Duration.ofDays(1)));
        course.sit(student, "lenses", "wrong");
        course.sit(student, "mirrors", "x");
        course.sit(student, "midterm", "x", "x", "wrong");
        long lenses = course.folder().live().lesson("lenses").id();
        room.post(
                room.pageOf(student) + "/checkpoint/" + lenses + "/override",
                "score",
                "90",
                "reason",
                "On paper, $1/f$");

        // Homework keeps 0.9 and 0.8 of 2. The exams have 2/3 of 3, and so far of 1.
        assertThat(course.grade(student).get("grade").asDouble()).isCloseTo(0.34 + 0.6 * 2 / 9, within(1e-9));
        assertThat(course.grade(student).get("soFar").asDouble()).isCloseTo(0.74, within(1e-9));
        for (Document page : List.of(student.get("/results").html(), course.page(room.pageOf(student)))) {
            assertThat(page.select(".grade-sums b").eachText()).containsExactly("47.3%", "74%");
            assertThat(line(page, "Lenses")).contains("On paper", "90%");
            assertThat(page.select(".grade-reason .math").text()).isEqualTo("1/f");
            assertThat(line(page, "Mirrors")).contains("100%", "20", "80%");
            assertThat(page.select(".grade-sheet .dropped th > a").eachText()).containsExactly("Prisms");
        }
        assertThat(course.page("/gradebook").select("tbody .grade").eachText()).containsExactly("47.3%");
        assertThat(course.instructor()
                        .get(course.folder().api() + "/gradebook.csv")
                        .body()
                        .replace("\"", ""))
                .contains("grade,so_far", "47.3,74");
    }

    @Test
    void thePlanSaysWhatNewWorkDoesToGrades() {
        var course =
                TaughtCourse.of(courses.publish(Map.of("lenses.md", work("Lenses", "points: 1", blank("a", "x")))));
        Client student = Client.visitor().signUp("An");
        course.sit(student, "lenses", "x");
        course.sit(Client.visitor().signUp("Bình"), "lenses", "wrong");

        GradeEffect effect = course.folder()
                .write("final.md", work("Final", "points: 3", blank("b", "x")))
                .publish()
                .grades();

        assertThat(effect.changes()).extracting(GradeEffect.WeightChange::title).containsExactly("Final");
        assertThat(List.of(effect.raised(), effect.lowered(), effect.mostLost()))
                .isEqualTo(List.of(0, 1, 0.75));
        assertThat(course.grade(student).get("grade").asDouble()).isEqualTo(0.25);
        assertThat(course.grade(student).get("soFar").asDouble()).isEqualTo(1);
    }

    private static String line(Document page, String title) {
        return page.select(".grade-sheet tr:has(th > a:containsOwn(" + title + "))")
                .text();
    }

    private static String work(String title, String settings, String questions) {
        return "---\nkind: checkpoint\n%s\n---\n# %s\n\n%s".formatted(settings, title, questions);
    }
}
