package onbai.operating.demo;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.FilePayload;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import onbai.catalog.Staff;
import onbai.platform.database.Sql;
import onbai.testing.Browser;
import onbai.testing.Client;
import onbai.testing.Courses;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@QuarkusTest
@Tag("slow")
class SimulateClassTest {
    private static final int STUDENTS = 120;
    private static final String ITEMS = """
            ::: blank #blank-N
            Question N: a server that keeps nothing between requests is [[term"N\\x]].
            :::

            ::: choice #choice-N
            Which store can end session N at once?

            - [x] Redis
            - [ ] A signed token
            - [ ] A cookie
            :::

            ::: number #number-N
            Given: rps = 200..900 step 100

            Server N takes {rps} requests, so Redis does [[= rps * 4]] [[pick: reads | writes]].
            :::
            """;

    @Inject
    Courses courses;

    @Inject
    SimulateClass simulation;

    @Inject
    Sql sql;

    private Courses.Folder course;
    private Client instructor;
    private String teach;

    @BeforeEach
    void simulate() {
        Map<String, String> files = new HashMap<>();
        for (int i = 10; i < 28; i++) {
            String start = i % 6 == 3
                    ? "---\nkind: checkpoint\nattempts: 2\n---\n# Checkpoint N\n\n"
                    : "# Why the server falls over, part N\n\nFront: What is card N?\nBack: This.\n\n";
            files.put(i + "-part-" + i + ".md", (start + ITEMS).replace("N", "" + i));
        }
        files.put("11-part-11z.md", "# Try it\n\n::: code #echo exercise=echo\n:::\n");
        files.put("exercises/echo/task.md", "# Echo\n\nReturn the word.");
        files.put("exercises/echo/cases.txt", "case: A word\nnew Echo()\nsay(\"a\") -> \"a\"\n");
        List.of("starter", "solution")
                .forEach(name -> files.put("exercises/echo/" + name + ".js", "class Echo { say(s) { return s; } }"));
        course = courses.publish(files);
        instructor = course.staff(Staff.Role.INSTRUCTOR);
        teach = "/teach/" + course.slug();
        simulation.add(course.live(), 1, STUDENTS);
    }

    @AfterEach
    void removeTheClass() {
        assertThat(simulation.remove()).isGreaterThanOrEqualTo(STUDENTS);
        assertThat(count("enrolment where course_id = :course")
                        + count("cohort where course_id = :course and name ^@ 'Sim'"))
                .isZero();
    }

    @Test
    void itsRecordsAgreeAndPagesTakeNoMoreStatementsForMoreStudents() {
        assertThat(count("item_state where course_id = :course")).isGreaterThan(10L * STUDENTS);
        assertThat(count("""
                item_state state, lateral (
                  select count(*) as tries, max(answered_at) as answered_at, min(score) filter (where first_try) as first_score,
                           (select count(*) from review where (account_id, item_id) = (state.account_id, state.item_id)) as reviews
                    from judged_answer where (account_id, item_id) = (state.account_id, state.item_id) and attempt_id is null) log
                where course_id = :course and ((log.tries, log.reviews, log.answered_at)
                    <> (state.tries, state.reviews, state.answered_at) or log.first_score <> state.first_score)""")).isZero();
        assertThat(count("student join account on id = account_id where course_id = :course and password_hash is null"))
                .isEqualTo(STUDENTS);

        assertThat(count("""
                work_result where course_id = :course and kind = 'checkpoint' and abs(earned - (
                  select max((select avg(score) from judged_answer where attempt_id = attempt.id))
                  from checkpoint_attempt attempt where (account_id, lesson_id) = (work_result.account_id, work_result.lesson_id))) < 1e-9"""))
                .isPositive()
                .isEqualTo(count("work_result where course_id = :course and kind = 'checkpoint'"));

        List<Long> before = statements();
        simulation.add(course.live(), STUDENTS + 1, STUDENTS);
        assertThat(statements()).isEqualTo(before);
        assertThat(instructor.get(course.api() + "/gradebook.csv").body()).hasLineCount(2 * STUDENTS + 1);
    }

    @Test
    void anInstructorFindsTheirWayAroundIt() {
        try (Browser browser = new Browser().signIn(instructor.email())) {
            Page page = browser.open("/");
            assertThat(page.locator(".to-do")).containsText("3 questions to answer");
            browser.inspect("teach-home");

            page.click(".to-do .eyebrow a");
            assertThat(page.locator(".people:not(.fixes) li")).hasCount(6);
            browser.inspect("teach-overview");

            page.click(".cohort-filter summary");
            page.click(".cohort-filter >> text=Simulated cohort A");
            page.click(".parts >> text=Memory");
            assertThat(page.locator(".map tbody tr")).hasCount(50);
            page.click("[rel=next]");
            assertThat(page.locator(".map tbody tr")).hasCount(STUDENTS / 2 - 50);
            browser.inspect("teach-memory");

            browser.open(teach + "/gradebook?sort=-grade");
            browser.inspect("teach-gradebook");
            page.click(".gradebook tbody th a");
            page.click(".work summary");
            browser.inspect("teach-student");
            page.click("text=cases pass");
            assertThat(page.locator(".handed-in")).containsText("Simulated");

            page.click(".tabs >> text=Set-up");
            browser.inspect("teach-class");
            page.click("text=Import a class list");
            byte[] list = "Họ và tên;Email\nNguyễn Thị Đào;dao@example.org\nLê An;none".getBytes(UTF_8);
            page.setInputFiles("[name=file]", new FilePayload("list.csv", "text/csv", list));
            page.click("button:text('Preview')");
            assertThat(page.locator(".row-problem")).containsText("This is not one email address");
            browser.inspect("teach-preview");
            page.click("button:text('Import')");
            assertThat(page.locator(".entries li")).containsText("Nguyễn Thị Đào");
            browser.inspect("teach-roster");
        }
    }

    /** The least of a few tries, since background work runs statements too. */
    private List<Long> statements() {
        return List.of("", "/memory", "/gradebook", "/class").stream()
                .map(page -> LongStream.range(0, 4)
                        .map(unused -> {
                            long start = sql.statementCount();
                            instructor.get(teach + page).expect(200);
                            return sql.statementCount() - start;
                        })
                        .min()
                        .orElseThrow())
                .toList();
    }

    private long count(String rows) {
        return sql.query("select count(*) from " + rows)
                .bind("course", course.live().id())
                .mapTo(Long.class)
                .one();
    }
}
