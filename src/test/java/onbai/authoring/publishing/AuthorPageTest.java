package onbai.authoring.publishing;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import onbai.catalog.Staff;
import onbai.platform.database.Sql;
import onbai.testing.Browser;
import onbai.testing.Client;
import onbai.testing.Courses;
import org.junit.jupiter.api.Test;

@QuarkusTest
class AuthorPageTest {
    private static final String LESSON = "# Sessions\n\n::: blank #store\nSessions live in [[%s]].\n:::\n";

    @Inject
    Courses courses;

    @Inject
    Sql sql;

    @Test
    void anAuthorRollsBackManagesTokensAndTakesTheCourseOff() {
        var course = courses.publish(Map.of("course.md", "# Scaling out", "sessions.md", LESSON.formatted("Redis")));
        course.delete("sessions.md")
                .write("state.md", LESSON.formatted("Kafka"))
                .write("queues.md", "---\ndraft: true\n---\n# Queues")
                .publish();
        Client student = Client.visitor().signUp("Student");
        course.answer(student, "store", "Redis").expect(200);

        try (Browser browser =
                new Browser().signIn(course.staff(Staff.Role.AUTHOR).email())) {
            Page page = browser.open("/author");
            page.click("text=Scaling out");
            assertThat(page.locator("a[href$='/queues']")).hasText("Queues");
            page.fill("#Name", "CI <main>");
            page.click("text=Create token");
            Client holder = Client.visitor().with("Authorization", "Bearer " + page.textContent("[data-token]"));
            holder.get(course.api() + "/revisions/current").expect(200);
            browser.inspect("author");
            page.onceDialog(dialog -> dialog.accept());
            page.click("button:has-text('Revoke')");
            assertThat(page.locator("#Tokens li")).hasCount(0);
            holder.get(course.api() + "/revisions/current").expect(401);

            page.click("text=Switch to this");
            assertThat(page.locator(".stats dd")).hasText(new String[] {"1", "1", "0"});
            browser.inspect("author-rollback");
            page.click("button:has-text('Switch to revision 1')");
            assertThat(page.locator("#Revisions li:has(.badge)")).containsText("Revision 1");
            assertThat(page.locator(".notice.good")).hasText("The course is now at revision 1.");
            assertThat(student.get(course.url() + "/state").expect(303).header("Location"))
                    .endsWith("/sessions");

            page.check("main [type=checkbox]");
            page.click("button:has-text('Take off the site')");
            assertThat(page.locator(".notice.warn")).containsText("Off the site");
            student.get(course.url() + "/sessions").expect(404);
            page.click("text=Bring it back");
            assertThat(page.locator("text=View the course")).isVisible();
        }
        assertThat(course.item(student, "store").get("attempts").asInt()).isEqualTo(1);
    }

    @Test
    void allOfItBelongsToTheCoursesAuthors() {
        var course = courses.publishLesson("Text");
        String url = "/author/" + course.slug();
        Client instructor = course.staff(Staff.Role.INSTRUCTOR);
        for (String path : List.of("/revisions/1", "/withdraw", "/reinstate", "/tokens", "/tokens/revoke")) {
            instructor.submit(url + path, "name", "CI").expect(403);
        }
        instructor.get(url).expect(403);
        instructor.get(url + "/revisions/1").expect(403);
        assertThat(instructor.get("/author").expect(200).body()).doesNotContain(course.slug());

        Client author = course.staff(Staff.Role.AUTHOR).with("Accept-Language", "vi");
        String token = author.submit(url + "/tokens", "name", "CI")
                .html()
                .select("[data-token]")
                .text();
        assertThat(author.submit(url + "/tokens", "name", " CI ").expect(409).body())
                .contains("đã có mã")
                .doesNotContain(token);
        Client holder = Client.visitor().with("Authorization", "Bearer " + token);
        holder.get(course.api() + "/revisions/current").expect(200);
        sql.update("delete from course_staff where course_id = :course")
                .bind("course", course.live().id())
                .execute();
        holder.get(course.api() + "/revisions/current").expect(401);
    }
}
