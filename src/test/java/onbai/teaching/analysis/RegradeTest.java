package onbai.teaching.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.text.Normalizer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import onbai.catalog.LiveItem;
import onbai.catalog.Staff;
import onbai.learning.regrade.AcceptedAnswers;
import onbai.platform.database.Sql;
import onbai.testing.Browser;
import onbai.testing.Client;
import onbai.testing.Courses;
import onbai.testing.TaughtCourse;
import onbai.testing.TestClock;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;

@QuarkusTest
class RegradeTest {
    private static final String BLANK = "::: blank #cache\nRedis là một [[cache]].\n:::\n";
    private static final String CHOICE = "::: choice #pick\nWhich one?\n\n- [x] Apple\n- [ ] Banana\n:::\n";
    private static final String MENDED = "::: choice #pick\nWhich one?\n\n- [ ] Apple\n- [x] Banana\n:::\n";
    private static final String CHECKPOINT = "---\nkind: checkpoint\n---\n# Test\n\n";

    /** Shared by the tests, since a sign-up is slow on purpose. */
    private static final List<Client> CLASS = new ArrayList<>();

    @Inject
    Courses courses;

    @Inject
    Sql sql;

    @Inject
    TestClock clock;

    @Inject
    AcceptedAnswers accepted;

    private Courses.Folder course;
    private Client instructor;

    @Test
    void aCommonWrongAnswerLeadsToRegradedScoresAndAPatch() {
        teach(Map.of("lesson.md", "# Bộ nhớ\n\n" + BLANK + "\n" + CHOICE));
        List<String> forms = List.of(
                "bộ nhớ đệm", "BỘ NHỚ ĐỆM", "bộ nhớ đệm", Normalizer.normalize(" Bộ  nhớ đệm.", Normalizer.Form.NFD));
        for (int i = 0; i < 12; i++) {
            course.answer(student(i), "cache", forms.get(i % 4)).expect(200);
        }
        course.answer(student(0), "cache", "bộ nhớ đệm").expect(200);
        course.answer(student(12), "cache", "<b>queue</b>").expect(200);
        course.answer(instructor, "cache", "staff").expect(200);
        course.answer(student(0), "pick", option("Banana")).expect(200);
        assertThat(isDone(student(1))).isFalse();
        try (Browser browser = new Browser().signIn(instructor.email())) {
            Page page = browser.open(teach() + "/questions");
            PlaywrightAssertions.assertThat(page.locator(".people p")).containsText("12 of 13");
            browser.inspect("questions");
            page.click(".people a");
            PlaywrightAssertions.assertThat(page.locator("#Answers li > span"))
                    .hasText(new String[] {"bộ nhớ đệm 12 students", "<b>queue</b> 1 student"});
            page.locator("#Answers button").first().click();
            PlaywrightAssertions.assertThat(page.locator(".patch")).containsText("+Redis là một [[cache|bộ nhớ đệm]].");
            browser.inspect("regraded");
            settled("cache");
            page.reload();
            PlaywrightAssertions.assertThat(page.locator("#Record")).containsText("13 raised, 0 lowered");
            PlaywrightAssertions.assertThat(page.locator(".figures")).containsText("92.3%");
            browser.open(teach() + "/gradebook?sort=-accuracy");
            PlaywrightAssertions.assertThat(page.locator("tbody tr").first()).containsText("100%");
            browser.open(teach() + "/questions/pick");
            browser.inspect("options");
        }
        assertThat(isDone(student(1))).isTrue();
        assertThat(instructor.get(teach() + "/to-fix").expect(200).body()).contains("No question stands out");
    }

    @Test
    void marksAQuestionsFormulasForTypesetting() {
        teach(Map.of("lesson.md", """
                # Sums

                ::: choice #pick
                Which is $\\sqrt{x} < 1$, next to `<b>`?

                - [x] $\\frac{1}{2}$
                - [ ] Banana
                :::
                """));
        Client learner = student(0);
        course.answer(learner, "pick", option("Banana")).expect(200);
        course.answer(learner, "pick", option("\\frac{1}{2}")).expect(200);

        assertThat(page("pick").select(".math").eachText())
                .containsExactly("\\sqrt{x} < 1", "\\frac{1}{2}", "\\frac{1}{2}");
        assertThat(page("pick").title()).startsWith("Which is √x < 1, next to <b>?");
        assertThat(instructor
                        .get(teach() + "/questions")
                        .html()
                        .select(".analysis .math")
                        .eachText())
                .containsExactly("\\sqrt{x} < 1");
        String student = instructor
                .get(teach() + "/gradebook")
                .html()
                .select("tbody th a")
                .attr("href");
        assertThat(instructor.get(student).html().select(".answers .math").eachText())
                .containsExactly("\\sqrt{x} < 1", "\\frac{1}{2}", "\\sqrt{x} < 1");
    }

    @Test
    void aNearMissInACheckpointEarnsNothingAndLeadsTheAnswersToAccept() {
        teach(Map.of("test.md", CHECKPOINT + BLANK + "\n" + CHOICE));
        sit(student(0), "queue", "Apple");
        sit(student(1), "queue", "Apple");
        sit(student(2), "cahce", "Apple");
        JsonNode attempt = student(2)
                .get(course.api() + "/lessons/test/attempts/1")
                .expect(200)
                .json();

        assertThat(attempt.findValuesAsText("verdict")).contains("close");
        assertThat(marks()).containsOnly("0.5 false");
        assertThat(page("cache").select("#Answers li > span").eachText())
                .containsExactly("cahce Near miss 1 student", "queue 2 students");
        accept("cahce").expect(303);
        settled("cache");
        assertThat(marks()).containsExactlyInAnyOrder("0.5 false", "0.5 false", "1 true");
    }

    @Test
    void aGapThatCannotBeReadCostsACheckpointOnlyItsOwnShare() {
        teach(Map.of(
                "test.md",
                CHECKPOINT + "::: blank #cache\n[[number: 2]] [[cache]] [[pick: hits | misses]] [[store]]\n:::\n"));
        String attempts = course.api() + "/lessons/test/attempts";
        student(0).post(attempts, Map.of());
        JsonNode receipt = student(0)
                .post(attempts + "/1/answers/1", Map.of("answer", List.of("many", "heap", "hits", "store")))
                .expect(200)
                .json();
        assertThat(receipt.toString()).contains("\"readable\":false").doesNotContain("?", "remarks");
        assertThat(student(0)
                        .get("/checkpoints/" + course.slug() + "/test/attempts/1")
                        .expect(200)
                        .html()
                        .text())
                .contains("Saved, but not understood");
        student(0).post(attempts + "/1/submit", Map.of()).expect(200);
        assertThat(marks()).containsExactly("0.5 false");

        instructor
                .submit(teach() + "/questions/cache/accept", "stamp", stamp("cache"), "blank", "0", "spelling", "many")
                .expect(400);
        instructor
                .submit(teach() + "/questions/cache/accept", "stamp", stamp("cache"), "blank", "1", "spelling", "heap")
                .expect(303);
        settled("cache");
        assertThat(marks()).containsExactly("0.75 true");
    }

    @Test
    void aMixedQuestionShowsWhatEachWrongAnswerWasGiven() {
        teach(Map.of("lesson.md", """
                ::: number #mixed
                Given: cores = 8..8

                With {cores} cores run [[= cores * 2]] [[text: threads]], [[pick: at most | at least]].
                :::
                """));
        String variant = course.item(student(0), "mixed").get("variant").asText();
        student(0)
                .post(
                        course.api() + "/items/mixed/answers",
                        Map.of("answer", List.of("9", "treads", "at least"), "variant", variant))
                .expect(200);

        Document page = page("mixed");
        assertThat(page.select(".question").text()).contains("With 8 cores", "16 · threads · at most", "cores = 8");
        assertThat(page.select("#Answers li").eachText())
                .containsExactly(
                        "treads Near miss Blank 2 · 1 student Accept and regrade",
                        "9 Blank 1 · given cores = 8, the key is “16” · 1 student",
                        "at least Blank 3 · given cores = 8, the key is “at most” · 1 student");
    }

    @Test
    void aMendedKeyChangesNothingUntilARegradeWhichOnlyRaisesByDefault() {
        teach(Map.of("lesson.md", CHOICE));
        for (int i = 0; i < 12; i++) {
            course.answer(student(i), "pick", option(i < 4 ? "Apple" : "Banana"))
                    .expect(200);
        }
        String stale = stamp("pick");
        course.write("lesson.md", MENDED).publish();
        assertThat(facility("lesson")).isCloseTo(1 / 3.0, within(1e-6));
        assertThat(instructor
                        .get(teach() + "/questions")
                        .html()
                        .select(".people .badge")
                        .text())
                .isEqualTo("Regrade");
        assertThat(instructor.get("/to-do").html().select(".to-do ul a").eachText())
                .contains("One question to regrade");
        assertThat(page("pick").select("#Preview tbody tr")).hasSize(12);
        instructor.submit(teach() + "/questions/pick/regrade", "stamp", stale).expect(409);
        student(0)
                .submit(teach() + "/questions/pick/regrade", "stamp", stamp("pick"))
                .expect(403);
        student(0).get(course.api() + "/lessons/lesson/analysis").expect(403);

        assertThat(regrade("pick", false)).isEqualTo("8 raised, 0 lowered");
        assertThat(facility("lesson")).isEqualTo(1);
        assertThat(regrade("pick", false)).isEqualTo("0 raised, 0 lowered");
        assertThat(instructor.get(teach() + "/questions").html().select(".people .badge"))
                .isEmpty();
        assertThat(regrade("pick", true)).isEqualTo("0 raised, 4 lowered");
        assertThat(facility("lesson")).isCloseTo(2 / 3.0, within(1e-6));
        assertThat(page("pick").select("dt:contains(Facility) + dd").text()).isEqualTo("66.6%");
        assertThat(instructor.get("/to-do").body()).doesNotContain("to regrade");
        assertThat(page("pick").select("#Record tbody tr")).hasSize(12);
        assertThat(sql.query("select sum(score)::int from judgement where item_id = :item and source = 'grader'")
                        .bind("item", course.live().item("pick").id())
                        .mapTo(Integer.class)
                        .one())
                .isEqualTo(4);

        course.write("lesson.md", CHOICE).publish();
        assertThat(regrade("pick", true)).isEqualTo("4 raised, 8 lowered");
    }

    @Test
    void aChangedKeyCallsForARegradeOnlyIfAScoreWouldChange() {
        teach(Map.of("lesson.md", TaughtCourse.blank("word", "salt")));
        course.answer(student(0), "word", "halite").expect(200);

        course.write("lesson.md", TaughtCourse.blank("word", "salt|NaCl")).publish();
        assertThat(page("word").select("#Preview")).isEmpty();
        assertThat(instructor.get("/to-do").body()).doesNotContain("to regrade");

        course.write("lesson.md", TaughtCourse.blank("word", "salt|halite")).publish();
        assertThat(instructor.get("/to-do").body()).contains("One question to regrade");
    }

    @Test
    void aCheckpointIsAddedUpAgainAndShowsTheKeyThatItWasRegradedBy() {
        teach(Map.of("test.md", CHECKPOINT + BLANK + "\n" + CHOICE));
        assertThat(sit(student(0), "cache", "Banana").get("passed").asBoolean()).isFalse();
        assertThat(sit(student(1), "cache", "Apple").get("passed").asBoolean()).isTrue();
        sit(student(2), "", "Apple");
        assertThat(facility("test")).isCloseTo(2 / 3.0, within(1e-6));
        course.write("test.md", CHECKPOINT + BLANK + "\n" + MENDED).publish();

        assertThat(regrade("pick", false)).isEqualTo("1 raised, 0 lowered");
        assertThat(marks()).containsExactlyInAnyOrder("1 true", "1 true", "0.5 false");
        Document result = student(0)
                .get("/checkpoints/" + course.slug() + "/test/attempts/1")
                .expect(200)
                .html();
        assertThat(result.select(".result").text()).contains("100%", "Passed");
        assertThat(result.select("#Question-2").text()).contains("Regraded");
        assertThat(regrade("pick", true)).isEqualTo("0 raised, 2 lowered");
        assertThat(marks()).containsExactlyInAnyOrder("1 true", "0.5 false", "0 false");

        accept("bộ đệm").expect(303);
        assertThat(sit(student(3), "Bộ đệm", "Banana").get("passed").asBoolean())
                .isTrue();
    }

    @Test
    void anAcceptedAnswerCountsAtOnceUntilItIsWithdrawnOrTheKeyChanges() {
        teach(Map.of("lesson.md", BLANK));
        assertThat(verdict(student(0), "a|b")).isEqualTo("wrong");
        accept("x]]y").expect(400);
        accept(" ").expect(400);
        accept("a|b").expect(303);
        assertThat(verdict(student(1), "A|B")).isEqualTo("correct");
        assertThat(verdict(Client.visitor(), "a|b")).isEqualTo("correct");
        assertThat(verdict(student(1), "b")).isEqualTo("wrong");
        assertThat(page("cache").select(".patch").text()).contains("@@ -1,3 +1,3 @@", "[[cache|a\\|b]]");

        course.write("lesson.md", BLANK.replace("Redis", "Valkey")).publish();
        assertThat(verdict(student(1), "a|b")).isEqualTo("correct");
        instructor
                .submit(teach() + "/questions/cache/withdraw", "blank", "0", "spelling", "a|b")
                .expect(303);
        assertThat(verdict(student(1), "a|b")).isEqualTo("wrong");
        accept("a|b").expect(303);
        course.write("lesson.md", BLANK.replace("[[cache]]", "[[store]]")).publish();
        assertThat(verdict(student(1), "a|b")).isEqualTo("wrong");
    }

    @Test
    void aQuestionMovedIntoACheckpointClosesUntilItsKeyIsShownThere() {
        teach(Map.of("lesson.md", BLANK, "test.md", CHECKPOINT + CHOICE));
        Client student = Client.visitor().signUp("Moved");
        course.answer(student, "cache", "no").expect(200);
        clock.advance(Duration.ofHours(1));
        assertThat(student.get("/review").body()).contains("Redis là một");
        course.write("lesson.md", "# Text")
                .write("test.md", CHECKPOINT + BLANK + "\n" + CHOICE)
                .publish();
        student.get(course.api() + "/items/cache").expect(409);
        course.answer(student, "cache", "cache").expect(409);
        assertThat(student.get("/review").expect(200).body()).doesNotContain("Redis là một");
        sit(student, "cache", "Apple");
        assertThat(student.get("/review").body()).contains("Redis là một");
        course.answer(student, "cache", "cache").expect(200);
    }

    private void teach(Map<String, String> files) {
        course = courses.publish(files);
        instructor = course.staff(Staff.Role.INSTRUCTOR);
    }

    private String teach() {
        return "/teach/" + course.slug();
    }

    private static Client student(int index) {
        while (CLASS.size() <= index) {
            CLASS.add(Client.visitor().signUp("Student " + CLASS.size()));
        }
        return CLASS.get(index);
    }

    private String option(String text) {
        LiveItem item = course.live().item("pick");
        return item.type().options(item.showing(0)).stream()
                .filter(option -> option.label().text().equals(text))
                .findFirst()
                .orElseThrow()
                .id();
    }

    private JsonNode sit(Client student, String typed, String chosen) {
        String attempts = course.api() + "/lessons/test/attempts";
        student.post(attempts, Map.of());
        List<String> answers = List.of(typed, option(chosen));
        for (int i = 0; i < answers.size(); i++) {
            student.with("Content-Type", "application/json")
                    .send("POST", attempts + "/1/answers/" + (i + 1), "{\"answer\":[\"" + answers.get(i) + "\"]}")
                    .expect(200);
        }
        student.post(attempts + "/1/submit", Map.of()).expect(200);
        return student.get(attempts).expect(200).json();
    }

    private List<String> marks() {
        return sql.query("select earned || ' ' || passed from work_result where course_id = :course")
                .bind("course", course.live().id())
                .mapTo(String.class)
                .list();
    }

    private boolean isDone(Client student) {
        return student.get(course.url() + "/lesson/state").expect(200).body().contains("\"correct\"");
    }

    private String verdict(Client client, String typed) {
        return course.answer(client, "cache", typed)
                .expect(200)
                .json()
                .get("verdict")
                .asText();
    }

    private double facility(String lesson) {
        return instructor
                .get(course.api() + "/lessons/" + lesson + "/analysis")
                .expect(200)
                .json()
                .at("/items/0/facility")
                .asDouble();
    }

    private Document page(String item) {
        return instructor.get(teach() + "/questions/" + item).expect(200).html();
    }

    private String stamp(String id) {
        LiveItem item = course.live().item(id);
        return new AnswerKey(item, accepted.of(item)).stamp();
    }

    private Client.Reply accept(String spelling) {
        return instructor.submit(
                teach() + "/questions/cache/accept", "stamp", stamp("cache"), "blank", "0", "spelling", spelling);
    }

    private String regrade(String item, boolean lower) {
        instructor
                .submit(teach() + "/questions/" + item + "/regrade", "stamp", stamp(item), "lower", "" + lower)
                .expect(303);
        return settled(item).select("#Record li > span").first().text();
    }

    /** On a loaded machine the job may outlast the request that ordered it. */
    private Document settled(String item) {
        return Stream.generate(() -> page(item))
                .limit(500)
                .filter(page ->
                        page.select("#Record").size() > 0 && !page.text().contains("under way"))
                .findFirst()
                .orElseThrow();
    }
}
