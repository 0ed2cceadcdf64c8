package onbai.learning.written;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import onbai.testing.Client;
import onbai.testing.Courses;
import onbai.testing.EssayClass;
import onbai.testing.TaughtCourse;
import onbai.testing.TestClock;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class WrittenWorkTest {
    private static final byte[] PDF = "%PDF-1.4 a page".getBytes(UTF_8);

    @Inject
    Courses courses;

    @Inject
    TestClock clock;

    private EssayClass essays;
    private TaughtCourse course;

    @BeforeEach
    void setAnEssay() {
        essays = EssayClass.in(courses);
        course = essays.course();
    }

    @Test
    void theRubricAndTheModelComeOnlyWithTheMark() {
        Client student = essays.handingIn("It is <script>light</script>.");
        for (String path : List.of(
                course.folder().url() + "/essay",
                course.folder().url() + "/essay.md",
                essays.url(),
                course.folder().api() + "/items/why")) {
            assertThat(student.get(path).expect(200).body()).doesNotContain(EssayClass.MODEL, "less dense");
        }
        assertThat(student.get(essays.url()).html().select(".written-text").text())
                .contains("<script>");

        essays.tick(course.instructor(), essays.next(course.instructor()), 1).expect(303);

        assertThat(student.get(essays.url()).html().text())
                .contains("3 out of 5", "less dense", EssayClass.MODEL)
                .doesNotContain("hydrogen");
        assertThat(essays.score(student)).isEqualTo(0.6);
    }

    @Test
    void aPendingMarkIsNeverAZero() {
        course.schedule("essay", "due", clock.instant().plusSeconds(60));
        Client student = essays.handingIn("Air.");
        course.schedule("essay", "due", clock.instant().minusSeconds(60));

        assertThat(essays.score(student)).isNull();
        assertThat(course.grade(student).path("soFar").isNumber()).isFalse();
        assertThat(student.get("/results").html().select(".grade-sheet td").eachText())
                .containsExactly("Being marked", "– / 5");
        assertThat(course.page("/gradebook").select("tbody td").last().text()).isEqualTo("Being marked");
        assertThat(course.instructor()
                        .get(course.folder().api() + "/gradebook.csv")
                        .body()
                        .lines()
                        .toList()
                        .get(1))
                .endsWith(",,Why does ice float?")
                .contains(",100,,,");
        assertThat(course.page("").select(".figures").text()).contains("≥");
    }

    @Test
    void anAnswerMayBeReplacedUntilItIsMarked() {
        Client student = essays.handingIn("First.");
        long first = essays.firstPending();
        course.folder().answer(student, "why", "Second.").expect(200);
        course.folder().answer(student, "why", "Second.").expect(200);

        assertThat(essays.pending().findValuesAsText("text")).containsExactly("Second.");
        essays.mark(course.instructor(), first, 5).expect(409);
        essays.mark(course.instructor(), essays.firstPending(), 1).expect(204);
        course.folder().answer(student, "why", "Third.").expect(409);
        assertThat(essays.score(student)).isEqualTo(0.2);
    }

    @Test
    void theWarningOfALatePenaltyGivesItUnrounded() {
        course.schedule("essay", "due", clock.instant().minusSeconds(60), "latePenalty", 0.125);

        assertThat(Client.visitor().signUp("Late").get(essays.url()).html().text())
                .contains("loses 12.5 percentage points");
    }

    @Test
    void itObeysTheScheduleUntilStaffReopenIt() {
        course.schedule("essay", "due", clock.instant().minusSeconds(60), "latePenalty", 0.4);
        Client student = essays.handingIn("Late.");
        long answer = essays.firstPending();
        essays.mark(course.instructor(), answer, 4).expect(204);
        assertThat(essays.score(student)).isEqualTo(0.4);

        course.schedule("essay", "closes", clock.instant().minusSeconds(30));
        course.folder()
                .answer(Client.visitor().signUp("Later"), "why", "Too late.")
                .expect(409);
        course.instructor()
                .submit(essays.marking("/answers/" + answer + "/reopen"), "reopened", "true")
                .expect(303);
        course.folder().answer(student, "why", "Again.").expect(200);
        assertThat(essays.pending().findValuesAsText("text")).containsExactly("Again.");
    }

    @Test
    void aSecondTabCannotOverwriteADraftThatItHasNotSeen() {
        Client student = Client.visitor().signUp("Student");
        student.submit(essays.url() + "/draft", "text", "\nFrom one", "tab", "one", "revision", "0")
                .expect(303);
        student.submit(essays.url() + "/draft", "text", "From two", "tab", "two", "revision", "0")
                .expect(412);

        assertThat(student.get(essays.url()).html().expectFirst("textarea").wholeText())
                .endsWith("\nFrom one");
        assertThat(essays.pending()).isEmpty();
    }

    @Test
    void aSecondLookIsAskedOnceAndComesFirst() {
        Client student = essays.handingIn("Bonds.");
        long answer = essays.firstPending();
        String ask = "/written-answers/" + answer + "/second-look";
        student.submit(ask, "reason", "Too early").expect(404);
        essays.mark(course.instructor(), answer, 1).expect(204);
        essays.handingIn("Another.").submit(ask, "reason", "Not mine").expect(404);

        student.submit(ask, "reason", "I named them, $H_2O$").expect(303);
        student.submit(ask, "reason", "And again").expect(409);

        Element form = essays.next(course.instructor());
        assertThat(form.ownerDocument().text()).contains("I named them");
        assertThat(student.get(essays.url()).html().select(".written .math").text())
                .isEqualTo("H_2O");
        assertThat(essays.score(student)).isEqualTo(0.2);
        essays.tick(course.instructor(), form, 2).expect(303);
        assertThat(essays.score(student)).isEqualTo(0.4);
        assertThat(essays.pending().findValuesAsText("text")).containsExactly("Another.");
    }

    @Test
    void filesAreForTheirOwnerAndMarkersAndGoWithTheAccount() {
        Client student = Client.visitor().signUp("Student");
        essays.attach(student, "page.html", PDF).expect(400);
        essays.attach(student, "renamed.jpg", PDF).expect(400);
        essays.attach(student, "renamed.pdf", "PK a document".getBytes(UTF_8)).expect(400);
        essays.attach(student, "Nguyễn An.pdf", PDF).expect(200);
        String own = essays.attach(student, "Nguyễn An.pdf", PDF)
                .expect(200)
                .html()
                .select("a")
                .attr("href");
        course.instructor().get(own).expect(404);
        student.submit(essays.url(), "text", "").expect(303);

        JsonNode files = essays.pending().get(0).get("files");
        assertThat(files).hasSize(1);
        String file = files.get(0).asText();
        Client.Reply forMarker = course.instructor().get(file).expect(200);
        assertThat(forMarker.body()).isEqualTo(new String(PDF, UTF_8));
        assertThat(forMarker.header("Content-Disposition")).doesNotContain("An");
        assertThat(forMarker.header("Content-Security-Policy")).contains("script-src 'none'");
        Client.visitor().signUp("Classmate").get(file).expect(403);
        assertThat(student.get("/account/data.json").body())
                .contains(Base64.getEncoder().encodeToString(PDF));

        student.submit("/account/delete", "proof", Client.PASSWORD).expect(303);
        course.instructor().get(file).expect(404);
    }

    @Test
    void aCheckpointsScoreIsProvisionalUntilItsEssayIsMarked() {
        var exam = new EssayClass(TaughtCourse.of(courses.publish(
                Map.of("exam.md", TaughtCourse.checkpoint(1, TaughtCourse.blank("word", "ice") + EssayClass.ITEM)))));
        Client student = Client.visitor().signUp("Student");
        JsonNode attempt = student.post(exam.course().attempts("exam"), Map.of())
                .expect(200)
                .json();
        String url = exam.course().attempts("exam") + "/1";
        for (int position = 1; position <= attempt.get("questions").size(); position++) {
            student.post(url + "/answers/" + position, Map.of("answer", List.of("ice")))
                    .expect(200);
        }
        exam.course().submit(student, url);
        String page = "/checkpoints/" + exam.course().folder().slug() + "/exam/attempts/1";
        assertThat(student.get(page).html().text()).contains("provisional").doesNotContain(EssayClass.MODEL);
        assertThat(exam.score(student)).isNull();
        exam.course().schedule("exam", "due", "2099-01-01T00:00:00Z");
        assertThat(student.get("/calendar").html().select(".agenda .badge").text())
                .isEqualTo("Being marked");

        exam.mark(exam.course().instructor(), exam.firstPending(), 2).expect(204);

        assertThat(exam.score(student)).isEqualTo(0.5);
        assertThat(student.get(page).html().text()).contains("2 out of 5", "See <b>p. 4</b>", EssayClass.MODEL);
    }

    @Test
    void withNoPointsTheStudentRatesThemselves() {
        Courses.Folder folder = courses.publishLesson("::: written #own points=0\nWhy?\n\nWhy: Because.\n:::\n");
        Client student = Client.visitor().signUp("Student");
        assertThat(student.get("/items/" + folder.slug() + "/own").html().select("textarea, .ratings"))
                .hasSize(2);

        folder.rate(student, "own", 3).expect(200);

        assertThat(folder.item(student, "own").hasNonNull("due")).isTrue();
        assertThat(student.get(folder.api() + "/grade").json().get("work")).isEmpty();
    }
}
