package onbai.teaching.schedule;

import static onbai.testing.TaughtCourse.blank;
import static onbai.testing.TaughtCourse.checkpoint;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import onbai.testing.ArrangedClass;
import onbai.testing.Browser;
import onbai.testing.Client;
import onbai.testing.Courses;
import onbai.testing.TaughtCourse;
import onbai.testing.TestClock;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What the pages of a class with dates tell its instructor and its students. */
@QuarkusTest
@Tag("slow")
class SchedulePageTest {
    @Inject
    Courses courses;

    @Inject
    TestClock clock;

    private TaughtCourse course;
    private ArrangedClass room;
    private String morning;
    private Client student;

    @BeforeEach
    void openAClass() {
        Map<String, String> files = new HashMap<>(TaughtCourse.EXERCISE);
        files.put("1-quiz.md", checkpoint(2, blank("a", "one") + blank("b", "two")));
        files.put("2-cells.md", "# Cells\n\n" + blank("word", "right"));
        course = TaughtCourse.of(courses.publish(files));
        room = new ArrangedClass(course);
        morning = room.addCohort("Morning");
        room.importList("Name,Email,Student ID,Cohort\nEm Hoa,hoa@school.example,00123,Morning");
        student = room.joining(room.placeLink("Em Hoa"), "kitty99");
    }

    @Test
    void everyonesDatesNameThoseThatWouldNotFollowAndCannotOpenAfterThem() {
        course.schedule("quiz", "cohort", morning, "due", inDays(2));
        course.schedule("quiz", "student", student.email(), "latePenalty", 0.0001);

        assertThat(course.page("/schedule").text()).contains("Other dates are set for: Morning, 1 student.");
        assertThat(put("{\"opens\": \"%s\"}".formatted(inDays(3))).expect(400).body())
                .contains("has dates of their own");
        student.get(course.folder().url() + "/quiz").expect(200);

        course.schedule("quiz", "opens", inDays(1));
        assertThat(student.get(course.folder().url() + "/quiz")
                        .html()
                        .select("main .button")
                        .text())
                .isEqualTo("Back to the course");
    }

    @Test
    void aStudentIsFoundByTheClassListAndNeverByANumberTakenForAnAccount() {
        for (String typed : new String[] {"00123", "HOA@school.example", student.email()}) {
            assertThat(course.page("/schedule?find=" + typed)
                            .select(".schedule-heading")
                            .text())
                    .contains("Dates for kitty99", "Em Hoa");
        }
        assertThat(course.page("/schedule?find=123").select("#Student .field-error"))
                .hasSize(1);
        put("{\"student\": \"00%d\", \"dueDays\": 3}".formatted(room.idOf(student)))
                .expect(400);
    }

    @Test
    void closedWorkIsPastAndIsNoLongerTheNextStep() {
        course.sit(student, "quiz", "one");
        course.schedule("quiz", "closes", inDays(1));
        course.schedule("code", "closes", inDays(1));
        course.schedule("cells", "due", inDays(1));
        assertThat(upNext()).endsWith("/quiz");

        clock.advance(Duration.ofDays(2));

        assertThat(upNext()).endsWith("/cells");
        Document calendar = student.get("/calendar").html();
        assertThat(calendar.select(".agenda .badge").eachText()).containsExactly("Overdue", "Not passed", "Missed");
        assertThat(calendar.select(".agenda-past li")).hasSize(2);
        student.submit("/calendar").expect(303);
        String feed = URI.create(student.get("/calendar")
                        .html()
                        .select("#Subscribe code")
                        .text())
                .getPath();
        // RFC 5545 allows no end that equals the start.
        assertThat(student.get(feed).body()).contains("DTSTART").doesNotContain("DTEND");
        assertThat(course.page("").select(".people a").text()).isEqualTo("kitty99 Em Hoa");
    }

    @Test
    void aStudentIsToldThatAnOverrideGoesBeforeFurtherAttempts() {
        course.sit(student, "quiz", "one");
        for (String action : course.page(room.pageOf(student))
                .select("form[action$=/override]")
                .eachAttr("action")) {
            course.instructor()
                    .submit(action, "score", "60", "reason", "On paper")
                    .expect(303);
        }

        for (String page : new String[] {quiz(), "/exercises/" + course.folder().slug() + "/echo"}) {
            assertThat(student.get(page).html().text())
                    .contains("set your score to 60%. Further attempts do not change it.");
        }
        assertThat(course.page(room.pageOf(student))
                        .select("form[action$=/grant]")
                        .text())
                .contains("The override stands");
    }

    @Test
    void archivingHandsInWhatIsUnderWayAndTheNextTermsDatesLeaveThatTermAlone() {
        course.schedule("quiz", "due", inDays(-1), "latePenalty", 0.2);
        course.schedule("cells", "opens", inDays(-2));
        course.fillIn(student, "quiz", "one", "two");

        room.post("/cohorts/" + morning + "/archive");
        room.post("/schedule/shift", "days", "182");

        assertThat(course.grade(student).at("/work/0/score").asDouble()).isEqualTo(0.8);
        assertThat(student.get(quiz()).html().text())
                .contains("You have passed")
                .doesNotContain("that counts");
        student.get(course.folder().url() + "/cells").expect(200);
        assertThat(student.get(course.folder().url())
                        .html()
                        .select("li:has(.lesson-date) a")
                        .eachAttr("href"))
                .containsExactly(
                        course.folder().url() + "/quiz", course.folder().url() + "/code");
        assertThat(course.sendCode(student, "s + s").expect(409).body()).contains("Your term has ended");
        assertThat(course.page("/schedule?student=" + student.email()).select("main form[method=post]"))
                .isEmpty();
        course.instructor()
                .submit(course.teach("/schedule/extra-time?student=" + student.email()), "factor", "2")
                .expect(409);
    }

    @Test
    void theInstructorSeesWhyAProgramSentAfterTheSolutionEarnsNothing() {
        course.schedule("code", "closes", inDays(-1));
        student.submit("/exercises/" + course.folder().slug() + "/echo/solution")
                .expect(303);

        assertThat(course.page(room.pageOf(student)).select(".work li").text()).contains("Asked for the solution");
    }

    @Test
    void anExtensionIsTypedInTheZoneThatWasChosenAndNotInTheBrowsers() {
        try (Browser browser = new Browser().signIn(course.instructor().email())) {
            Page page = browser.open(course.teach("/schedule?zone=Europe/Madrid"));
            page.fill("[name=find]", "00123");
            page.press("[name=find]", "Enter");
            page.waitForURL(url -> url.contains("find="));
            page.locator(".schedule > details > summary").first().click();
            page.locator("[name=due]").first().fill("2040-07-01T09:00");
            browser.inspect("schedule-of-one");
            page.locator("[name=due]").first().press("Enter");
            page.waitForURL(url -> url.contains("#Lesson"));
        }

        assertThat(student.get(course.folder().api())
                        .json()
                        .at("/lessons/0/due")
                        .asText())
                .isEqualTo("2040-07-01T07:00:00Z");
    }

    private String quiz() {
        return "/checkpoints/" + course.folder().slug() + "/quiz";
    }

    private String upNext() {
        return student.get(course.folder().url())
                .html()
                .select(".course-next a.button")
                .attr("href");
    }

    private Client.Reply put(String dates) {
        return course.instructor()
                .with("Content-Type", "application/json")
                .send("PUT", course.folder().api() + "/schedule/quiz", dates);
    }

    private Instant inDays(int days) {
        return clock.instant().plus(Duration.ofDays(days));
    }
}
