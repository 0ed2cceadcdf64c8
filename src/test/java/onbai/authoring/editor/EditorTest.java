package onbai.authoring.editor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import onbai.core.markdown.Starter;
import onbai.platform.database.Sql;
import onbai.testing.Client;
import onbai.testing.Courses;
import onbai.testing.TaughtCourse;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;

@QuarkusTest
class EditorTest {
    private static final String LESSON =
            "# Sessions\n\nFirst line.\n\nSecond line.\n\n::: blank #store\nSessions live in [[Redis]].\n:::\n";

    @Inject
    Courses courses;

    @Inject
    Sql sql;

    @Test
    void aDraftIsItsAuthorsAloneUntilItIsPublishedAsItWasReviewed() {
        var course = courses.publishLesson(LESSON);
        Author author = Author.of(course).change("lesson.md", "First", "Typed");
        assertThat(Author.of(course).open("lesson.md").text()).isEqualTo(LESSON);
        assertThat(Client.visitor().get(course.url() + "/lesson").body()).doesNotContain("Typed");

        Document reviewed = author.plan();
        assertThat(reviewed.select(".difference ins").text()).isEqualTo("3 +Typed line.");
        author.change("lesson.md", "Second", "Unseen");
        author.publish(reviewed).expect(409);
        author.publish();

        assertThat(Client.visitor().get(course.url() + "/lesson").body()).contains("Typed line.", "Unseen line.");
        assertThat(author.plan().select("#Changes")).isEmpty();
        assertThat(author.client()
                        .get(course.url() + "/lesson/state")
                        .json()
                        .path("writes")
                        .asBoolean())
                .isTrue();
        assertThat(Client.visitor()
                        .signUp("Student")
                        .get(course.url() + "/lesson/state")
                        .json()
                        .path("writes")
                        .asBoolean())
                .isFalse();
    }

    @Test
    void aSecondTabReplacesNothingUnaskedAndALostReplyIsNoClash() {
        Author author = Author.of(courses.publishLesson(LESSON));
        Author.Tab first = author.open("lesson.md");
        Author.Tab second = author.open("lesson.md");
        first.typeAndLoseReply(LESSON + "One").expect(200);
        first.typeAndLoseReply(LESSON).expect(200);
        first.type(LESSON + "One more").expect(200);

        assertThat(second.type(LESSON + "Two")
                        .expect(412)
                        .html()
                        .select(".difference")
                        .text())
                .contains("One more", "Two");
        assertThat(author.open("lesson.md").text()).endsWith("One more");
        author.publish();
        first.replace("more", "again").expect(200);
    }

    @Test
    void twoAuthorsAreMergedAndChooseWhereTheyClash() {
        var course = courses.publishLesson(LESSON);
        Author.Tab openedEarly = Author.of(course).open("lesson.md");
        Author one = Author.of(course).change("lesson.md", "First", "One's");
        Author other = Author.of(course).change("lesson.md", "Second", "Other's");
        Author third = Author.of(course).change("lesson.md", "First", "Third's").change("lesson.md", "Redis", "Valkey");
        one.publish();
        other.publish();
        openedEarly.replace("# Sessions", "# Late").expect(200);
        assertThat(one.open("lesson.md").text()).contains("One's line.", "Other's line.");

        Document plan = third.plan();
        assertThat(plan.select("form[action$=settle] .difference").text())
                .contains("One's", "Third's")
                .doesNotContain("Other's");
        third.publish(plan).expect(409);
        third.submit("/settle", "stamp", plan.select("[name=stamp]").val(), "path", "lesson.md", "mine", "false")
                .expect(303);
        third.publish();
        assertThat(one.open("lesson.md").text()).contains("One's line.", "Other's line.", "[[Valkey]]");
    }

    @Test
    void aRenamedFileThatClashesListsNoneOfTheOtherAuthorsLinesAsUndone() {
        var course = courses.publishLesson(LESSON);
        Author renamer = Author.of(course).change("lesson.md", "First", "Renamer's");
        renamer.submit("/rename", "path", "lesson.md", "to", "moved.md").expect(303);
        Author.of(course)
                .change("lesson.md", "First", "Other's")
                .change("lesson.md", "Redis", "Valkey")
                .publish();

        assertThat(renamer.plan().select("#Changes .difference").text())
                .contains("Renamer's")
                .doesNotContain("Valkey");
    }

    @Test
    void anEditFollowsAFileThatTheOtherAuthorRenamed() {
        var course = courses.publish(Map.of("a.md", LESSON, "b.md", "# B\n\nText.\n", "c.md", "# C\n\nText of C.\n"));
        Author renamer = Author.of(course);
        Author early = Author.of(course).change("a.md", "First", "Early");
        Author late = Author.of(course).change("b.md", "Text", "Late").change("c.md", "Text", "Orphaned");
        renamer.submit("/rename", "path", "a.md", "to", "x").expect(303);
        renamer.submit("/rename", "path", "b.md", "to", "y.md").expect(303);
        renamer.submit("/remove", "path", "c.md").expect(303);
        early.publish();
        renamer.publish();
        Document plan = late.plan();
        assertThat(plan.select("form[action$=settle] h2").eachText()).containsExactly("c.md");
        late.submit("/settle", "stamp", plan.select("[name=stamp]").val(), "path", "c.md", "mine", "true")
                .expect(303);
        late.publish();

        assertThat(early.outline()).containsExactly("c.md", "x.md", "y.md");
        assertThat(early.open("x.md").text()).contains("Early");
        assertThat(early.open("y.md").text()).contains("Late");
    }

    @Test
    void lessonsAreAddedOrderedAndRenamedWithTheirLinksAndHistory() {
        var course = courses.publish(Map.of(
                "alpha.md",
                LESSON + "\n[Next](beta.md#b) ![Map](map.svg)\n",
                "beta.md",
                "# B\n\n[Back](alpha)\n",
                "map.svg",
                "<svg/>"));
        Client student = Client.visitor().signUp("Student");
        course.answer(student, "store", "Redis").expect(200);
        Author author = Author.of(course);

        author.submit("/move", "up", "beta.md").expect(303);
        author.submit("/lessons", "title", "Bài kiểm tra", "module", "Part two").expect(303);
        author.submit("/rename", "path", "02-alpha.md", "to", "03-part-two/02-sessions.md")
                .expect(303);
        author.submit("/move", "up", "03-part-two").expect(303);
        author.submit("/move", "up", "01-part-two").expect(409);
        assertThat(author.outline())
                .containsExactly(
                        "01-part-two", "01-part-two/01-bai-kiem-tra.md", "01-part-two/02-sessions.md", "03-beta.md");
        assertThat(author.open("01-part-two/02-sessions.md").text())
                .contains("[Next](../03-beta.md#b) ![Map](../map.svg)");
        assertThat(author.open("03-beta.md").text()).contains("[Back](01-part-two/02-sessions)");
        assertThat(author.plan().select("#Warnings")).isEmpty();
        author.publish();

        assertThat(student.get(course.url() + "/alpha").expect(303).header("Location"))
                .endsWith("/sessions");
        assertThat(course.item(student, "store").get("attempts").asInt()).isEqualTo(1);
        for (String name :
                List.of("../out.md", ".git/config", "03-BETA.md", "map.svg/a.md", "01-part-two", "a/course.md", "")) {
            assertThat(author.submit("/files", "path", name).status()).as(name).isIn(400, 409);
        }
    }

    @Test
    void aModuleThatIsNamedByItsTitleIsNotMadeTwice() {
        Author author = Author.of(courses.publish(Map.of("01-a.md", "# A")));
        author.submit("/lessons", "title", "B", "module", "Chương một").expect(303);
        author.submit("/lessons", "title", "C", "module", "chương một").expect(303);
        assertThat(author.outline())
                .containsExactly("01-a.md", "02-chuong-mot", "02-chuong-mot/01-b.md", "02-chuong-mot/02-c.md");
    }

    @Test
    void aLessonThatIsAddedToABookIsListedInItsTableOfContents() {
        Author author = Author.of(courses.publish(
                Map.of("book.toml", "[book]\n", "src/SUMMARY.md", "- [A](a.md)\r\n", "src/a.md", "# A")));
        author.submit("/lessons", "title", "New one").expect(303);
        assertThat(author.outline()).containsExactly("src", "src/a.md", "src/01-new-one.md");
        assertThat(author.open("src/SUMMARY.md").text()).isEqualTo("- [A](a.md)\n- [New one](01-new-one.md)\n");
    }

    @Test
    void aBookIsOrderedInItsTableOfContents() {
        Author author = Author.of(
                courses.publish(Map.of("SUMMARY.md", "- [B](b.md)\n- [A](a.md)\n", "a.md", "# A", "b.md", "# B")));
        author.submit("/move", "down", "b.md").expect(303);
        assertThat(author.open("SUMMARY.md").text()).isEqualTo("- [A](a.md)\n- [B](b.md)\n");
    }

    @Test
    void aCheckpointsQuestionsCanBeTriedAndNothingIsRecorded() {
        var course = courses.publishLesson(LESSON);
        Author author = Author.of(course);
        author.open("lesson.md")
                .type(
                        "---\nkind: checkpoint\n---\n::: number #sum\nGiven: a = 7, 7\n\n{a} and 1 make [[= a + 1]].\n:::\n")
                .expect(200);
        Element form = author.preview("lesson.md").selectFirst("form.item");
        String variant = form.select("[name=variant]").val();

        assertThat(author.client()
                        .submit(form.attr("action"), "answer", "8", "variant", variant)
                        .expect(200)
                        .html()
                        .select(".item")
                        .attr("data-verdict"))
                .isEqualTo("correct");
        assertThat(author.client()
                        .submit(form.attr("action"), "answer", "9", "variant", variant)
                        .body())
                .contains("data-verdict=\"wrong\"")
                .doesNotContain("sign-up", "/discussion/");
        assertThat(sql.query("select count(*) from item_state where course_id = :id")
                        .bind("id", course.live().id())
                        .mapTo(Long.class)
                        .one())
                .isZero();
    }

    @Test
    void aLessonPreviewsAtEveryStageOfBeingTypedWithItsErrorsInVietnamese() {
        Author english = Author.of(courses.publishLesson(LESSON));
        var author = new Author(english.client().with("Accept-Language", "vi"), english.slug());
        Author.Tab tab = author.open("lesson.md");
        List<String> halfTyped = new ArrayList<>();
        for (String block : Starter.questions("en").values()) {
            for (int length = 5; length < block.length(); length += 7) {
                halfTyped.add(block.substring(0, length).replace("NEW-ID", "q" + halfTyped.size()) + "\n:::\n");
            }
        }
        tab.type(String.join("\n", halfTyped)).expect(200);
        assertThat(author.preview("lesson.md").select(".item")).isNotEmpty();

        tab.type("# Title\n\n::: choice\nWhich?\n\n- [ ] One\n- [ ] Two\n:::\n").expect(200);
        Element problem = author.preview("lesson.md").selectFirst("[data-line]");
        assertThat(problem.attr("data-line")).isEqualTo("3");
        assertThat(problem.text()).contains("Dòng 3", "phương án");
        assertThat(author.plan().select("form[action$=publish]")).isEmpty();
    }

    @Test
    void anAttachedFileIsTheAuthorsAloneUntilAPublishedLessonShowsIt() {
        var course = courses.publishLesson(LESSON);
        Author author = Author.of(course);
        byte[] picture = ("<svg xmlns='http://www.w3.org/2000/svg'><!--" + course.slug() + "--></svg>").getBytes(UTF_8);
        assertThat(author.attach("lesson.md", "Sơ đồ.SVG", picture).expect(200).body())
                .isEqualTo("media/so-do.svg");
        assertThat(author.attach("lesson.md", "again.svg", picture).body()).isEqualTo("media/so-do.svg");
        assertThat(author.attach("lesson.md", "Sơ đồ.svg", "<svg/>".getBytes(UTF_8))
                        .body())
                .isEqualTo("media/so-do-2.svg");
        author.attach("lesson.md", "lesson.md", picture).expect(400);

        String address = author.change("lesson.md", "First line.", "![Map](media/so-do.svg)")
                .preview("lesson.md")
                .select("img")
                .attr("src");
        assertThat(author.client().get(address).expect(200).header("Content-Type"))
                .isEqualTo("image/svg+xml");
        Author.of(course).client().get(address).expect(404);
        author.change("media/so-do.svg", "<!--", "<!-- typed ");
        assertThat(author.client()
                        .get(author.preview("lesson.md").select("img").attr("src"))
                        .expect(200)
                        .body())
                .contains("typed");
        author.publish();
        Client.visitor()
                .get(Client.visitor()
                        .get(course.url() + "/lesson")
                        .html()
                        .select(".prose img")
                        .attr("src"))
                .expect(200);
    }

    @Test
    void anExerciseWhoseSolutionFailsIsNotPublished() {
        Author english = Author.of(courses.publishLesson(LESSON));
        var author = new Author(english.client().with("Accept-Language", "vi"), english.slug());
        author.open("lesson.md")
                .type("# Code\n\n::: code exercise=twice\n:::\n")
                .expect(200);
        Map.of(
                        "task.md",
                        "# Twice",
                        "cases.txt",
                        "case: Three\ntwice(3) -> 6\n",
                        "starter.js",
                        "function twice(n) {}",
                        "solution.js",
                        "function twice(n) { return n + 2; }")
                .forEach((name, text) -> {
                    author.submit("/files", "path", "exercises/twice/" + name).expect(303);
                    author.open("exercises/twice/" + name).type(text).expect(200);
                });

        Document plan = author.plan();
        assertThat(plan.select(".notice.bad").text())
                .contains(
                        "lesson.md:3", "solution.js không qua ca ở cases.txt:", "twice(3) trả về 5 chứ không phải 6.");
        assertThat(plan.select("form[action$=publish]")).isEmpty();

        author.change("exercises/twice/solution.js", "n + 2", "n * 2").publish();
    }

    @Test
    void aTabWhoseFileWasRenamedSaysSo() {
        Author author = Author.of(courses.publishLesson(LESSON));
        Author.Tab tab = author.open("lesson.md");
        author.submit("/rename", "path", "lesson.md", "to", "other.md").expect(303);
        assertThat(tab.replace("First", "Late").expect(412).body()).contains("moved, renamed or removed");
        assertThat(author.outline()).containsExactly("other.md");
    }

    @Test
    void acceptedAnswersAreWrittenIntoTheSource() {
        var taught = TaughtCourse.of(courses.publishLesson(LESSON));
        taught.folder()
                .answer(Client.visitor().signUp("Student"), "store", "Valkey")
                .expect(200);
        taught.accept("store", "Valkey");
        Author author = Author.of(taught.folder()).change("lesson.md", "First line.", "Two\nlines.");

        author.submit("/accepted/store").expect(303);
        author.submit("/accepted/store").expect(303);
        assertThat(author.open("lesson.md").text())
                .isEqualTo(LESSON.replace("First line.", "Two\nlines.").replace("Redis", "Redis|Valkey"));
    }

    @Test
    void anOlderRevisionSaysThatItHasNoSourceUntilTheNextPublish() {
        var course = courses.publishLesson(LESSON);
        sql.update("delete from course_source where course_id = :id")
                .bind("id", course.live().id())
                .execute();
        Client author = Author.of(course).client();
        String page = "/author/" + course.slug();
        assertThat(author.get(page).expect(200).body()).contains("does not have the source of revision 1");
        author.get(page + "/edit?lesson=lesson").expect(409);

        assertThat(course.publish().unchanged()).isTrue();
        author.get(page + "/edit?lesson=lesson").expect(303);
        author.get(page + "/revisions/1/source.zip").expect(200);
    }
}
