package onbai.learning.exam;

import static java.util.stream.Collectors.joining;
import static onbai.testing.TaughtCourse.blank;
import static onbai.testing.TaughtCourse.card;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import onbai.testing.Browser;
import onbai.testing.Client;
import onbai.testing.Courses;
import onbai.testing.TaughtCourse;
import onbai.testing.TestClock;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class ExamTest {
    private static final List<String> CARDS = List.of("a", "b", "c", "d", "e", "f");

    @Inject
    Courses courses;

    @Inject
    TestClock clock;

    private Courses.Folder course;
    private Client student;
    private String exam;

    /** All six cards next fall due in over three days. */
    @BeforeEach
    void learnSixCards() {
        course = courses.publish(Map.of(
                "1-before.md",
                        "# Before\n\n" + CARDS.stream().map(TaughtCourse::card).collect(joining()) + card("unmet"),
                "2-test.md", TaughtCourse.checkpoint(1, blank("asked", "right")),
                "3-after.md", "# After\n\n" + card("later")));
        student = Client.visitor().signUp("Lan");
        exam = "/exam?course=" + course.slug();
        CARDS.forEach(card -> course.rate(student, card, 4).expect(200));
        clock.advance(Duration.ofDays(1));
    }

    @Test
    void extraReviewsComeADayAtATimeAndRaiseThePrediction() {
        student.submit(exam, "day", inDays(3), "target", "97").expect(303);
        List<String> predicted = page().select(".stats dd").eachText();
        assertThat(predicted).hasSize(3).startsWith("94%", "94%");
        assertThat(page().select(".stats dt").last().text()).isEqualTo("With 6 extra reviews");
        assertThat(student.get("/api/v1/review").json().get("due").asInt()).isZero();
        assertThat(student.get("/memory").html().select(".chart tbody td").eachText())
                .startsWith("2", "2", "2", "0");
        assertThat(student.get("/offline/review").html().select("article")).hasSize(6);

        for (int day = 0; day < 3; day++) {
            assertThat(reviewAll()).isEqualTo(2);
            student.submit(exam, "day", inDays(3 - day), "target", "97").expect(303);
            assertThat(reviewAll()).isZero();
            clock.advance(Duration.ofDays(1));
        }

        assertThat(page().select(".stats dd").eachText()).containsOnly(predicted.get(2));
        clock.advance(Duration.ofDays(1));
        assertThat(page().select("#Foreseen")).isEmpty();
    }

    @Test
    void aCheckpointsDateIsOfferedFollowedAndCoversTheLessonsBeforeIt() {
        var taught = TaughtCourse.of(course);
        course.rate(student, "later", 4).expect(200);
        taught.schedule("test", "due", inDays(3) + "T12:00:00Z");
        assertThat(page().select("#Foreseen").text()).contains("the 6 items", "One item is not in your review");
        assertThat(reviewAll()).isZero();

        student.submit(
                        exam,
                        "checkpoint",
                        page().select("#Checkpoint [selected]").val(),
                        "target",
                        "97")
                .expect(303);
        String before = page().select("#Foreseen h2").text();
        try (Browser browser = new Browser().signIn(student.email())) {
            browser.open(exam);
            browser.inspect("exam");
        }
        taught.schedule("test", "due", inDays(4) + "T12:00:00Z");
        assertThat(page().select("#Foreseen h2").text()).isNotEqualTo(before);

        assertThat(student.get("/review").html().select(".item")).hasSize(1);
        student.submit("/exam/remove?course=" + course.slug()).expect(303);
        assertThat(reviewAll()).isZero();
    }

    @Test
    void aDeckCanHaveAnExamAndWhatIsOutOfRangeIsRefused() {
        String card = student.post("/api/v1/cards", Map.of("front", "Mine", "back", "Yes"))
                .json()
                .get("id")
                .asText();
        student.submit("/cards/" + card + "/rating", "answer", "4", "round", "0")
                .expect(303);
        exam = student.get("/exam").html().select("a[href*=deck=]").attr("href");

        for (String day : List.of("", "soon", inDays(-1), inDays(400))) {
            assertThat(student.submit(exam, "day", day, "target", "95")
                            .expect(400)
                            .body())
                    .contains("a year ahead");
        }
        assertThat(student.submit(exam, "day", inDays(3), "target", "100")
                        .expect(400)
                        .body())
                .contains("80 to 99");
        student.submit(exam, "checkpoint", "7", "target", "95").expect(409);
        Client.visitor()
                .signUp("Minh")
                .submit(exam, "day", inDays(3), "target", "97")
                .expect(404);
        student.submit(exam, "day", inDays(3), "target", "97").expect(303);
        assertThat(page().select("#Foreseen").text()).contains("With 1 extra review", "for the item in");
    }

    private Document page() {
        return student.get(exam).expect(200).html();
    }

    private String inDays(int days) {
        return LocalDate.now(clock).plusDays(days).toString();
    }

    private int reviewAll() {
        int count = 0;
        for (Element form; (form = student.get("/review").html().selectFirst(".item")) != null && count < 10; count++) {
            student.submit(
                            form.attr("action"),
                            "answer",
                            "3",
                            "round",
                            form.select("[name=round]").val())
                    .expect(200);
        }
        return count;
    }
}
