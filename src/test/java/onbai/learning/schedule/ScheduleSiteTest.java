package onbai.learning.schedule;

import static onbai.testing.TaughtCourse.blank;
import static onbai.testing.TaughtCourse.checkpoint;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import onbai.testing.ArrangedClass;
import onbai.testing.Client;
import onbai.testing.Courses;
import onbai.testing.TaughtCourse;
import onbai.testing.TestClock;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class ScheduleSiteTest {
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
        files.put("cell.svg", "<svg xmlns='http://www.w3.org/2000/svg'/>");
        files.put("cells.md", "# Cells\n\nThe ribosome reads it. ![A cell](cell.svg)\n\n" + blank("word", "right"));
        files.put("quiz.md", checkpoint(2, blank("a", "one") + blank("b", "two")));
        files.put("timed.md", "---\nkind: checkpoint\nminutes: 10\npoints: 0\n---\n# Timed\n\n" + blank("c", "three"));
        course = TaughtCourse.of(courses.publish(files));
        room = new ArrangedClass(course);
        morning = room.addCohort("Morning");
        student = room.joining(room.cohortLink("Morning"), "An");
    }

    @Test
    void beforeALessonOpensNoRouteGivesAnyOfIt() {
        Courses.Folder folder = course.folder();
        String picture = student.get(folder.url() + "/cells")
                .html()
                .expectFirst("main img")
                .attr("src");
        List<String> parts = List.of(
                folder.url() + "/cells",
                folder.url() + "/cells.md",
                folder.api() + "/items/word",
                "/items/" + folder.slug() + "/word",
                picture);
        String search = "/api/v1/search?q=ribosome&course=" + folder.slug();
        await().until(() -> student.get(search).body().contains("Cells"));

        course.schedule("cells", "opens", inHours(48));
        course.schedule("cells", "cohort", morning, "opens", inHours(1));

        for (Client early : List.of(student, Client.visitor())) {
            assertThat(parts)
                    .allSatisfy(part -> assertThat(early.get(part).status()).isIn(401, 403, 404));
            assertThat(early.get(search).body()).doesNotContain("Cells");
            folder.answer(early, "word", "right").expect(403);
        }
        parts.forEach(part -> course.instructor().get(part).expect(200));

        clock.advance(Duration.ofHours(1));

        parts.forEach(part -> student.get(part).expect(200));
        assertThat(student.get(search).body()).contains("Cells");
        assertThat(Client.visitor()
                        .get(folder.url() + "/cells")
                        .expect(403)
                        .html()
                        .select("main")
                        .text())
                .startsWith("Not open yet This lesson opens on");
    }

    @Test
    void aClosingTimeSubmitsWhatWasSavedAndTakesNothingMore() {
        String attempt = course.fillIn(student, "quiz", "one");
        Instant closes = inHours(1);
        course.schedule("quiz", "closes", closes);
        course.schedule("code", "closes", closes);

        clock.advance(Duration.ofHours(2));

        await().atMost(Duration.ofMinutes(1))
                .untilAsserted(() -> assertThat(grades()).containsExactly("25%"));
        assertThat(Instant.parse(student.get(attempt).json().get("submittedAt").asText()))
                .isEqualTo(closes);
        student.post(attempt + "/answers/2", Map.of("answer", List.of("two"))).expect(409);
        student.post(course.attempts("quiz"), Map.of()).expect(409);
        course.sendCode(student, "s + s").expect(409);
        student.get(course.folder().url() + "/code").expect(200);
    }

    @Test
    void movingADueDateWorksThePenaltyOutAgainEverywhere() {
        course.schedule("quiz", "due", inHours(-1), "latePenalty", 0.2);
        course.sit(student, "quiz", "one", "two");

        assertThat(course.grade(student).get("grade").asDouble()).isEqualTo(0.4);
        assertThat(grades()).containsExactly("40%");

        course.schedule("quiz", "student", student.email(), "due", inHours(1));

        assertThat(course.grade(student).findValuesAsText("late")).containsOnly("false");
        assertThat(grades()).containsExactly("50%");
    }

    @Test
    void extraTimeLengthensAnAttemptUnderWayButNotPastTheClosing() {
        String attempt = course.fillIn(student, "timed");
        room.post("/schedule/extra-time?student=" + student.email(), "factor", "1,5");

        JsonNode longer = student.get(attempt).json();
        Instant started = Instant.parse(longer.get("startedAt").asText());
        assertThat(Instant.parse(longer.get("deadline").asText())).isEqualTo(started.plus(Duration.ofMinutes(15)));

        Instant closes = started.plus(Duration.ofMinutes(12));
        course.schedule("timed", "closes", closes);
        assertThat(Instant.parse(student.get(attempt).json().get("deadline").asText()))
                .isEqualTo(closes);
    }

    @Test
    void whatIsDueShowsAtHomeAndInTheCalendarAndWhoMissesItIsBehind() {
        assertThat(student.get("/").html().text()).doesNotContain("Due this week");
        Instant due = inHours(30);
        course.schedule("quiz", "due", due);

        assertThat(student.get("/").html().text()).contains("Due this week");
        student.submit("/calendar").expect(303);
        String feed = student.get("/calendar").html().select("#Subscribe code").text();
        assertThat(Client.visitor()
                        .get(feed.replaceFirst(".*(/calendar/)", "$1"))
                        .body())
                .contains("DTSTART:" + due.toString().replaceAll("[-:]", ""));
        assertThat(room.names("?need=behind")).isEmpty();

        clock.advance(Duration.ofHours(31));

        assertThat(room.names("?need=behind")).containsExactly("An");
        assertThat(course.grade(student).get("soFar").asDouble()).isZero();
    }

    @Test
    void beingBehindHidesNoOtherNeed() {
        course.sit(student, "quiz", "one", "wrong");
        course.schedule("cells", "due", inHours(-1));

        assertThat(course.page("/gradebook?need=behind").select("td.reason").text())
                .isEqualTo("“Cells” is overdue.");
        assertThat(course.page("/gradebook?need=checkpoint").select("td.reason").text())
                .startsWith("Has 50% in");
        assertThat(course.page("").select(".chips a").eachText())
                .containsExactly("Behind 1", "Checkpoint not passed 1");
        assertThat(course.page("").select(".people li:has(.need-behind) p")).hasSize(2);
        assertThat(course.page(room.pageOf(student)).select(".notice").text()).contains("is overdue", "Has 50% in");
    }

    private List<String> grades() {
        return course.page("/gradebook").select("tbody .grade").eachText();
    }

    private Instant inHours(int hours) {
        return clock.instant().plus(Duration.ofHours(hours)).truncatedTo(ChronoUnit.SECONDS);
    }
}
