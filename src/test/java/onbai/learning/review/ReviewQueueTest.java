package onbai.learning.review;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import onbai.core.scheduling.Fsrs;
import onbai.core.scheduling.Rating;
import onbai.core.scheduling.StudyDay;
import onbai.testing.Browser;
import onbai.testing.Client;
import onbai.testing.Courses;
import onbai.testing.TestClock;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class ReviewQueueTest {
    private static final String CARD = "::: card #%s\nFront: Is it %<s?\nBack: Yes.\n:::\n\n";

    @Inject
    Courses courses;

    @Inject
    TestClock clock;

    Client student;

    @BeforeEach
    void startAtNoon() {
        var tomorrow = StudyDay.of(clock.instant(), ZoneOffset.UTC).plusDays(1);
        clock.advance(Duration.between(clock.instant(), tomorrow.atTime(12, 0).toInstant(ZoneOffset.UTC)));
        student = Client.visitor().signUp("Student");
    }

    @Test
    void theCountIsWhatTheQueueShows() {
        var course = courses.publish(
                Map.of("a.md", CARD.formatted("a"), "b.md", CARD.formatted("b"), "c.md", CARD.formatted("c")));
        course.rate(student, "a", 3).expect(200);
        course.rate(student, "b", 1).expect(200);
        course.rate(student, "c", 1).expect(200);
        assertThat(queue().get("due").asInt()).isZero();
        assertThat(student.get("/review?early=true").html().select(".item")).hasSize(1);

        clock.advance(Duration.ofMinutes(11));
        assertThat(queue().get("due").asInt()).isEqualTo(3);
        assertThat(queue().at("/next/id").asText()).isEqualTo("b");

        course.delete("b.md")
                .write("c.md", "---\naccess: premium\n---\n" + CARD.formatted("c"))
                .publish();
        assertThat(drain(course)).containsExactly("a");
    }

    @Test
    void afterABreakTodayOffersTheCapBestRememberedFirst() {
        var course = courses.publishLesson(cards(40));
        IntStream.range(0, 40)
                .forEach(card ->
                        course.rate(student, "c" + card, card < 35 ? 1 : 3).expect(200));
        student.submit("/memory/pace", "cap", "5", "retention", "90").expect(303);
        clock.advance(Duration.ofDays(14));

        assertThat(student.get("/review").html().text()).contains("5 left", "35 more are overdue", "about 7 days");
        assertThat(drain(course)).containsExactlyInAnyOrder("c35", "c36", "c37", "c38", "c39");
        double afterTrueTime = Fsrs.DEFAULT
                .next(Fsrs.DEFAULT.first(Rating.GOOD), 14, Rating.EASY)
                .stability();
        assertThat(course.item(student, "c39").get("stability").asDouble()).isCloseTo(afterTrueTime, within(1e-9));

        course.write("more.md", "A publish does not refill the day.").publish();
        assertThat(queue().get("due").asInt()).isZero();
        student.submit("/review/more").expect(303);
        assertThat(drain(course)).hasSize(5);
        assertThat(queue().get("backlog").asInt()).isEqualTo(30);
    }

    @Test
    void theForecastIsWhatTheQueueThenDoes() {
        var course = courses.publishLesson(cards(12).replaceAll("#c[0-3]\\b", "$0 note=n"));
        IntStream.range(0, 9)
                .forEach(card -> course.rate(student, "c" + card, 1).expect(200));
        student.submit("/memory/pace", "cap", "4", "retention", "70").expect(303);
        student.submit("/enrolments/" + course.slug() + "/pace", "pace", "2").expect(303);
        clock.advance(Duration.ofDays(2));

        List<Integer> forecast = student.get("/memory").html().select(".chart tbody tr").stream()
                .limit(5)
                .map(day -> day.select("td").eachText().stream()
                        .mapToInt(Integer::parseInt)
                        .sum())
                .toList();

        assertThat(forecast.get(0)).isEqualTo(4 + 2);
        assertThat(forecast.stream().mapToInt(count -> count).sum()).isEqualTo(12);
        for (int count : forecast) {
            assertThat(drain(course)).hasSize(count);
            clock.advance(Duration.ofDays(1));
        }
    }

    @Test
    void aCourseIsTakenUpInReadingOrderWithoutWhatIsLocked() {
        var course = courses.publish(
                Map.of("a.md", "---\naccess: premium\n---\n" + CARD.formatted("paid"), "b.md", cards(5)));
        String pace = "/enrolments/" + course.slug() + "/pace";
        assertThat(student.get(pace).html().text()).contains("You have 5 still");
        student.submit(pace, "pace", "501").expect(400);
        student.submit(pace, "pace", "2").expect(303);

        assertThat(drain(course)).containsExactly("c0", "c1");
        student.submit(pace, "pace", "3").expect(303);
        assertThat(drain(course)).containsExactly("c2");
        student.submit(pace, "pace", "0").expect(303);
        clock.advance(Duration.ofDays(1));
        assertThat(drain(course)).isEmpty();
    }

    @Test
    void aLessonAsksOneItemOfANoteAndReviewBringsTheOthers() {
        var course = courses.publishLesson(cards(3).replaceAll("#c\\d", "$0 note=n"));
        assertThat(student.get(course.url() + "/lesson").html().select(".item").eachAttr("data-item"))
                .containsExactly("c0");

        course.rate(student, "c0", 4).expect(200);
        assertThat(student.get(course.api()).json().at("/lessons/0/done").asBoolean())
                .isTrue();
        assertThat(drain(course)).isEmpty();
        for (String sibling : List.of("c1", "c2")) {
            clock.advance(Duration.ofDays(1));
            assertThat(drain(course)).containsExactly(sibling);
        }
    }

    @Test
    void theClosingPageCountsTheMinutesOfALearningStep() {
        courses.publishLesson(cards(1)).rate(student, "c0", 1).expect(200);

        assertThat(student.get("/review").html().text()).contains("due in 1 min");
    }

    @Test
    void oneCoursesReviewLeavesAnothersBacklogAlone() {
        var behind = courses.publishLesson(cards(4));
        var other = courses.publishLesson(CARD.formatted("b"));
        IntStream.range(0, 4)
                .forEach(card -> behind.rate(student, "c" + card, 1).expect(200));
        other.rate(student, "b", 3).expect(200);
        student.submit("/memory/pace", "cap", "1", "retention", "90").expect(303);
        clock.advance(Duration.ofDays(1));

        assertThat(student.get("/review?course=" + other.slug()).html().text())
                .contains("1 left")
                .doesNotContain("overdue");
        student.submit("/review/more?course=" + other.slug()).expect(303);
        assertThat(student.get("/api/v1/review?course=" + behind.slug())
                        .json()
                        .get("backlog")
                        .asInt())
                .isEqualTo(4);
    }

    @Test
    void theMemoryPageListsOnlyTheWeakestLessonsOfALongCourse() {
        var course = courses.publish(IntStream.range(0, 101)
                .boxed()
                .collect(toMap("%1$03d-l%1$d.md"::formatted, lesson -> CARD.formatted("c" + lesson))));
        IntStream.range(0, 101)
                .forEach(card ->
                        course.rate(student, "c" + card, card == 7 ? 4 : 2).expect(200));
        clock.advance(Duration.ofDays(3));

        var recall = student.get("/memory").expect(200).html().select(".recall");
        assertThat(recall.text()).contains("The 100 weakest of 101 lessons");
        assertThat(recall.select("a").eachAttr("href")).hasSize(100).noneMatch(url -> url.endsWith("/l7"));
        assertThat(Double.parseDouble(recall.select("progress").attr("value")))
                .isCloseTo(Fsrs.DEFAULT.recall(Fsrs.DEFAULT.first(Rating.HARD), 3), within(1e-9));
    }

    @Test
    void cardsOfOneNoteComeOnDifferentDays() {
        var course = courses.publishLesson((CARD.formatted("a") + CARD.formatted("b")).replaceAll("#\\w", "$0 note=n"));
        course.rate(student, "a", 3).expect(200);
        course.rate(student, "b", 3).expect(200);
        clock.advance(Duration.ofDays(1));

        List<String> shown = drain(course);
        assertThat(shown).hasSize(1);
        clock.advance(Duration.ofDays(1));
        shown.addAll(drain(course));

        assertThat(shown).containsExactlyInAnyOrder("a", "b");
    }

    @Test
    void oneCourseCanBeReviewedAloneAndAnItemSuspended() {
        var one = courses.publishLesson(CARD.formatted("a"));
        var other = courses.publishLesson(CARD.formatted("b"));
        one.rate(student, "a", 3).expect(200);
        other.rate(student, "b", 3).expect(200);
        clock.advance(Duration.ofDays(1));

        var page = student.get("/review?course=" + other.slug()).html();
        assertThat(page.select(".item").attr("data-item")).isEqualTo("b");
        student.submit(page.select(".review-suspend").attr("action")).expect(303);
        assertThat(student.get("/review?course=" + other.slug())
                        .html()
                        .select("#Review")
                        .text())
                .contains("One item is still due in your other courses", "Review 1 now")
                .doesNotContain("caught up");
        clock.advance(Duration.ofDays(1));
        assertThat(drain(one)).containsExactly("a");

        student.submit(student.get("/memory").html().select("#Suspended form").attr("action"))
                .expect(303);
        assertThat(drain(other)).containsExactly("b");
    }

    @Test
    void anItemThatKeepsFailingSendsTheStudentToItsLesson() {
        var course = courses.publishLesson("## Why\n\n" + CARD.formatted("a"));
        for (int miss = 0; miss < 6; miss++) {
            assertThat(student.get("/review").html().select(".notice.warn")).isEmpty();
            course.rate(student, "a", 1).expect(200);
            clock.advance(Duration.ofMinutes(2));
        }

        assertThat(student.get("/review").html().select(".notice.warn a").attr("href"))
                .endsWith("/lesson#why");
    }

    @Test
    void aReviewIsUndoneByKeyboardAndTheMemoryPageLeavesItOut() {
        var course = courses.publishLesson(cards(6));
        IntStream.range(0, 6)
                .forEach(card -> course.rate(student, "c" + card, 4).expect(200));
        clock.advance(Duration.ofDays(12));
        String first = queue().at("/next/id").asText();
        JsonNode before = course.item(student, first);

        try (Browser browser = new Browser().signIn(student.email())) {
            Page page = browser.open("/review");
            rate(page, 6, "1");
            page.getByText("5 left").waitFor();
            page.keyboard().press("z");
            page.getByText("6 left").waitFor();
            assertThat(course.item(student, first).get("due")).isEqualTo(before.get("due"));
            assertThat(course.item(student, first).get("stability")).isEqualTo(before.get("stability"));
            student.submit("/review/" + course.slug() + "/" + first + "/undo", "round", "1")
                    .expect(409);

            for (int left = 6; left > 0; left--) {
                rate(page, left, "3");
            }
            PlaywrightAssertions.assertThat(page.locator(".stats dd")).hasText(new String[] {"6", "100%", "1"});
            browser.inspect("review-closing");
            browser.open("/memory");
            PlaywrightAssertions.assertThat(page.locator("section:has-text('Predicted against') tbody tr"))
                    .hasText(Pattern.compile("^87%\\s*100%\\s*6$"));
            browser.inspect("memory");
        }
    }

    private static void rate(Page page, int left, String rating) {
        page.getByText(left + " left").waitFor();
        PlaywrightAssertions.assertThat(page.locator(".card-back summary")).isFocused();
        page.keyboard().press("Space");
        page.keyboard().press(rating);
    }

    /** Rates all that is due as easy, holding the count to what is shown. */
    private List<String> drain(Courses.Folder course) {
        List<String> shown = new ArrayList<>();
        for (int due = queue().get("due").asInt(); due > 0; due--) {
            String id = student.get("/review").html().select(".item").attr("data-item");
            course.rate(student, id, 4).expect(200);
            shown.add(id);
        }
        assertThat(student.get("/review").html().select(".item")).isEmpty();
        return shown;
    }

    private JsonNode queue() {
        return student.get("/api/v1/review").expect(200).json();
    }

    static String cards(int count) {
        return IntStream.range(0, count)
                .mapToObj(card -> CARD.formatted("c" + card))
                .collect(joining());
    }
}
