package onbai.teaching.marking;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import onbai.catalog.Staff;
import onbai.testing.Browser;
import onbai.testing.Client;
import onbai.testing.Courses;
import onbai.testing.EssayClass;
import onbai.testing.TaughtCourse;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@QuarkusTest
@Tag("slow")
class MarkingBrowserTest {
    private static final String SHEET = ".marking-sheet:not([hidden])";
    private static final int ANSWERS = 30;

    @Inject
    Courses courses;

    @Test
    void twoMarkersMarkThirtyAnswersByKeyboard() {
        EssayClass essays = EssayClass.in(courses);
        List<Client> students = IntStream.range(0, ANSWERS)
                .mapToObj(number -> essays.handingIn("Answer " + number))
                .toList();
        List<Integer> met = new ArrayList<>();
        try (Browser one = new Browser().signIn(essays.course().instructor().email());
                Browser two = new Browser()
                        .signIn(essays.course()
                                .folder()
                                .staff(Staff.Role.INSTRUCTOR)
                                .email())) {
            List<Page> marking = new ArrayList<>(List.of(one.open(essays.marking("")), two.open(essays.marking(""))));
            while (!marking.isEmpty()) {
                marking.removeIf(page -> !markOne(page, met));
            }
        }
        assertThat(met).doesNotHaveDuplicates().hasSize(ANSWERS);
        for (int number = 0; number < ANSWERS; number++) {
            assertThat(essays.score(students.get(number))).isEqualTo(number % 2 == 0 ? 1.0 : 0.4);
        }
    }

    @Test
    void aMarkOutlastsALostNetworkAndARefusedOneComesBack() {
        EssayClass essays = EssayClass.in(courses);
        Client student = essays.handingIn("It is *less dense*: $\\rho = 0.92$.");
        essays.handingIn("It is *less dense*:  $\\rho = 0.92$");
        Client next = essays.handingIn("Air.");
        try (Browser browser = new Browser().signIn(essays.course().instructor().email())) {
            Page page = browser.open(essays.marking(""));
            page.waitForCondition(() -> page.locator(".marking-sheet").count() == 2);
            page.keyboard().type("1cName the bonds.");
            page.keyboard().press("Escape");
            browser.inspect("marking-queue");

            page.context().setOffline(true);
            page.keyboard().press("Enter");
            PlaywrightAssertions.assertThat(page.locator("[data-unsaved]")).containsText("not saved yet");
            PlaywrightAssertions.assertThat(page.locator(SHEET + " .marking-comments"))
                    .containsText("Name the bonds.");
            page.context().setOffline(false);
            page.waitForCondition(() -> essays.score(student) != null);
            assertThat(essays.score(student)).isEqualTo(0.6);

            essays.mark(essays.course().folder().staff(Staff.Role.INSTRUCTOR), essays.firstPending(), 1)
                    .expect(204);
            page.keyboard().type("f\n");
            page.locator("[data-refusal] button").click();
            PlaywrightAssertions.assertThat(page.locator(SHEET + " .marking-history"))
                    .containsText("1 out of 5");
            assertThat(essays.score(next)).isEqualTo(0.2);
        }
    }

    @Test
    void theOtherPagesAreAccessible() {
        EssayClass essays = EssayClass.in(courses);
        Client instructor = essays.course().instructor();
        essays.handingIn("It is less dense.");
        essays.tick(instructor, essays.next(instructor), 1).expect(303);
        essays.handingIn("Air.");
        instructor.submit(essays.marking("/hold")).expect(303);
        String column = instructor
                .submit(essays.course().teach("/columns"), "title", "Talk", "points", "10")
                .header("Location");
        try (Browser browser = new Browser().signIn(instructor.email())) {
            Map.of(
                            "items",
                            essays.course().teach("/marking"),
                            "marked",
                            essays.marking("/marked"),
                            "column",
                            column,
                            "gradebook",
                            essays.course().teach("/gradebook"))
                    .forEach((name, path) -> {
                        browser.open(path);
                        browser.inspect("marking-" + name);
                    });
            Page page = browser.open(essays.marking("/rubric"));
            browser.inspect("marking-rubric");
            page.locator(".marking-rubric [name=points]").first().fill("2");
            page.keyboard().press("Enter");
            PlaywrightAssertions.assertThat(page.locator("h3")).hasText("1 answer would be rescored");
            browser.inspect("marking-rescore");
        }
    }

    @Test
    void keysWorkFromThePointsAndAMarkOutOfRangeStaysInView() {
        var essays = new EssayClass(TaughtCourse.of(courses.publishLesson(EssayClass.ITEM.replace("- 3:", "- 5:"))));
        Client student = essays.handingIn("Air.");
        try (Browser browser = new Browser().signIn(essays.course().instructor().email())) {
            Page page = browser.open(essays.marking(""));
            page.waitForSelector(".marking-keys:not([hidden])");
            page.keyboard().type("p7\n");
            PlaywrightAssertions.assertThat(page.locator(SHEET + " [data-failure]"))
                    .containsText("from 0 to 5");

            page.keyboard().type("fcGood.");
            page.keyboard().press("Control+Enter");
            page.waitForCondition(() -> essays.score(student) != null);
        }
        assertThat(student.get(essays.url()).html().select(".written-mark").text())
                .isEqualTo("5 out of 5 Good.");
    }

    /** False at the queue's end. */
    private static boolean markOne(Page page, List<Integer> met) {
        page.waitForSelector(".marking-keys:not([hidden])");
        if (page.waitForSelector(SHEET).getAttribute("data-end") != null) {
            return false;
        }
        int number = Integer.parseInt(
                page.locator(SHEET + " .marking-text").innerText().replaceAll("\\D", ""));
        met.add(number);
        page.keyboard().type(number % 2 == 0 ? "12\n" : "2\n");
        return true;
    }
}
