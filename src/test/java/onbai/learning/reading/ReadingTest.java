package onbai.learning.reading;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import onbai.catalog.Staff;
import onbai.platform.database.Sql;
import onbai.testing.Client;
import onbai.testing.Client.Reply;
import onbai.testing.Courses;
import org.junit.jupiter.api.Test;

@QuarkusTest
class ReadingTest {
    private static final String BLANK = "::: blank #%s\nIt is [[KEYMARK]].\n\nHint: HINTMARK\n\nWhy: WHYMARK\n:::\n";
    private static final String PICTURE = "<svg xmlns='http://www.w3.org/2000/svg'/>";

    @Inject
    Courses courses;

    @Inject
    Sql sql;

    @Test
    void aLessonIsTheSameBytesForEveryoneAndHoldsNoSecret() {
        var course = courses.publishLesson(BLANK.formatted("a"));
        Client student = Client.visitor().signUp("Student");
        course.answer(student, "a", "KEYMARK").expect(200);
        String url = course.url() + "/lesson";

        Reply page = Client.visitor().get(url).expect(200);

        assertThat(page.body()).isEqualTo(student.get(url).body()).doesNotContain("MARK");
        assertThat(course.item(student, "a").toString()).doesNotContain("MARK");
        assertThat(student.with("Accept-Language", "vi-VN").get(url).body()).contains("Kiểm tra");
        student.with("If-None-Match", page.header("ETag")).get(url).expect(304);
        assertThat(student.with("Accept-Encoding", "gzip").get(url).header("Content-Encoding"))
                .isEqualTo("gzip");
    }

    @Test
    void aWarmViewRunsNoSqlAndShowsTheLastAnswer() {
        var course = courses.publishLesson(BLANK.formatted("a"));
        Client student = Client.visitor().signUp("Đào");
        String state = course.url() + "/lesson/state";
        student.get(state).expect(200);
        course.answer(student, "a", "keymark").expect(200);
        student.get(state).expect(200);
        long before = sql.statementCount();

        student.get(course.url() + "/lesson").expect(200);
        JsonNode seen = student.get(state).json();

        assertThat(sql.statementCount()).isEqualTo(before);
        assertThat(seen.get("name").asText()).isEqualTo("Đào");
        assertThat(seen.at("/items/a/answer/0").asText()).isEqualTo("keymark");
        assertThat(seen.at("/done/0").asText()).isEqualTo("lesson");
    }

    @Test
    void aLessonIsDoneByItsItemsOrByMovingOnAndNeverByOpening() {
        var course =
                courses.publish(Map.of("1-text.md", "# Text", "2-asks.md", BLANK.formatted("a"), "3-end.md", "End"));
        Client student = Client.visitor().signUp("Student");
        student.get(course.url() + "/text").expect(200);
        student.get(course.url() + "/text/state").expect(200);
        assertThat(done(student, course)).containsExactly(false, false, false);

        assertThat(student.submit(course.url() + "/text/next").header("Location"))
                .isEqualTo(course.url() + "/asks");
        student.submit(course.url() + "/asks/next").expect(303);
        course.answer(student, "a", "no").expect(200);
        assertThat(done(student, course)).containsExactly(true, false, false);
        assertThat(student.get(course.url()).html().select(".course-next a").attr("href"))
                .endsWith("/asks");

        course.answer(student, "a", "keymark").expect(200);
        course.answer(student, "a", "no").expect(200);
        assertThat(done(student, course)).containsExactly(true, true, false);
    }

    @Test
    void oneCheckGuardsEveryWayToALesson() {
        var course = courses.publishLesson("Open");
        Map<String, String> frontMatter =
                Map.of("members", "access: sign-in", "paid", "access: premium", "unready", "draft: true");
        frontMatter.forEach((name, key) -> course.write(name + ".svg", PICTURE + name)
                .write(name + ".md", "---\n%s\n---\n![x](%s.svg)\n\n%s".formatted(key, name, BLANK.formatted(name))));
        course.publish();
        Client student = Client.visitor().signUp("Student");
        Client author = course.staff(Staff.Role.AUTHOR);

        assertThat(statuses(Client.visitor(), course, "members")).containsExactly(401, 401, 401, 401, 401, 404);
        assertThat(statuses(student, course, "members")).containsOnly(200);
        assertThat(statuses(student, course, "paid")).containsExactly(403, 403, 403, 403, 403, 404);
        assertThat(statuses(student, course, "unready")).containsOnly(404);
        assertThat(statuses(author, course, "paid")).containsOnly(200);
        assertThat(statuses(author, course, "unready")).containsOnly(200);
        assertThat(student.get(course.api()).json().findValuesAsText("id")).containsExactly("members");
        assertThat(Client.visitor().get(course.url() + "/members").header("Location"))
                .startsWith("/sign-in?next=");
    }

    @Test
    void aCoursesFileCannotRunAsTheSite() {
        var course = courses.publish(Map.of("lesson.md", "![x](x.svg)", "x.svg", PICTURE));
        String image = Client.visitor()
                .get(course.url() + "/lesson")
                .html()
                .select(".prose img")
                .attr("src");

        Reply file = Client.visitor().get(image).expect(200);

        assertThat(file.body()).isEqualTo(PICTURE);
        assertThat(file.header("Content-Type")).startsWith("image/svg+xml");
        assertThat(file.header("Content-Security-Policy")).startsWith("sandbox");
    }

    private static List<Boolean> done(Client student, Courses.Folder course) {
        return student.get(course.api()).json().get("lessons").findValues("done").stream()
                .map(JsonNode::asBoolean)
                .toList();
    }

    private static List<Integer> statuses(Client reader, Courses.Folder course, String name) {
        Client json = reader.with("Accept", "application/json, */*");
        String file = course.live().lesson(name).content().body().files().get(0);
        return List.of(
                json.get(course.url() + "/" + name).status(),
                json.get(course.url() + "/" + name + "/state").status(),
                json.get(course.live().item(name).url()).status(),
                json.get(course.api() + "/items/" + name).status(),
                course.answer(json, name, "x").status(),
                json.get("/files/" + course.slug() + "/" + file + "/x.svg").status());
    }
}
