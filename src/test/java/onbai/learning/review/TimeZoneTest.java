package onbai.learning.review;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.Page;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import onbai.testing.Browser;
import onbai.testing.Client;
import onbai.testing.Courses;
import onbai.testing.TaughtCourse;
import onbai.testing.TestClock;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class TimeZoneTest {
    private static final List<String> CARDS = List.of("a", "b", "c", "d", "e");

    @Inject
    Courses courses;

    @Inject
    TestClock clock;

    private Courses.Folder course;
    private Client student;

    @BeforeEach
    void signUpInUtc() {
        course = courses.publishLesson(CARDS.stream().map(TaughtCourse::card).collect(joining()));
        student = Client.visitor().signUp("Lan");
    }

    /** The date stays, goes back, and goes on. */
    @ParameterizedTest
    @CsvSource({"12, Asia/Ho_Chi_Minh", "6, America/Los_Angeles", "20, Pacific/Auckland"})
    void theCapIsHandedOutOnceAndTodayStaysInTheStreak(int hour, String zone) {
        student.submit("/memory/pace", "cap", "2", "retention", "90").expect(303);
        goToTomorrowAt(hour);
        CARDS.forEach(card -> course.rate(student, card, 1).expect(200));
        goToTomorrowAt(hour);
        assertThat(reviewAll()).isEqualTo(2);

        moveTo(zone);

        assertThat(reviewAll()).isZero();
        assertThat(student.get("/memory").html().select(".stats dd").last().text())
                .isEqualTo("2");
        clock.advance(Duration.ofDays(2));
        assertThat(reviewAll()).isEqualTo(2);
    }

    @Test
    void whatIsDueTodayIsNotHeldBackUntilTheOldZonesMorning() {
        goToTomorrowAt(12);
        course.rate(student, "a", 1).expect(200);
        clock.advance(Duration.ofMinutes(2));
        course.rate(student, "a", 4).expect(200);
        goToTomorrowAt(1);
        assertThat(queue().get("due").asInt()).isZero();

        moveTo("Asia/Ho_Chi_Minh");

        assertThat(reviewAll()).isEqualTo(1);
    }

    @Test
    void aDeviceInAnotherZoneOffersToSwitch() {
        var inVietnam = new NewContextOptions().setLocale("en").setTimezoneId("Asia/Ho_Chi_Minh");
        try (Browser browser = new Browser(inVietnam).signIn(student.email())) {
            moveTo("Europe/Berlin");
            Page page = browser.open("/review");
            assertThat(page.locator("#ZoneOffer")).containsText("follows Europe/Berlin");
            browser.inspect("zone-offer");
            page.getByText("Switch").click();
            assertThat(page.locator("#ZoneOffer")).hasAttribute("data-offset", "25200");
            page.waitForLoadState();
            assertThat(page.locator("#ZoneOffer")).isHidden();
        }
    }

    private void moveTo(String zone) {
        student.submit("/account/zone", "zone", zone).expect(303);
    }

    private void goToTomorrowAt(int hour) {
        LocalDate tomorrow = LocalDate.now(clock).plusDays(1);
        clock.advance(Duration.between(clock.instant(), tomorrow.atTime(hour, 0).toInstant(ZoneOffset.UTC)));
    }

    private JsonNode queue() {
        return student.get("/api/v1/review").expect(200).json();
    }

    private int reviewAll() {
        int count = 0;
        for (JsonNode queue = queue(); queue.get("due").asInt() > 0 && count < 10; queue = queue(), count++) {
            course.rate(student, queue.at("/next/id").asText(), 4).expect(200);
        }
        return count;
    }
}
