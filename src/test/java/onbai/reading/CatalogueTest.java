package onbai.reading;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import onbai.catalog.Staff;
import onbai.testing.Client;
import onbai.testing.Courses;
import org.junit.jupiter.api.Test;

@QuarkusTest
class CatalogueTest {
    @Inject
    Courses courses;

    @Test
    void theFirstCardLeadsEachReaderToTheirOwnWork() {
        var course = courses.publish(Map.of(
                "1-sessions.md", "# Sessions\n\n::: blank #store\nSessions live in [[Redis]].\n:::\n",
                "2-queues.md", "# Queues"));
        Client student = Client.visitor().signUp("Student");
        assertThat(buttonsFor(student)).isEmpty();
        course.answer(student, "store", "Redis").expect(200);

        assertThat(buttonsFor(student)).containsExactly("/courses/" + course.slug() + "/queues");
        assertThat(buttonsFor(course.staff(Staff.Role.INSTRUCTOR))).containsExactly("/teach/" + course.slug());
        assertThat(buttonsFor(course.staff(Staff.Role.AUTHOR))).containsExactly("/author/" + course.slug());
    }

    private static List<String> buttonsFor(Client reader) {
        return reader.get("/")
                .expect(200)
                .html()
                .select(".course-card:first-child .button")
                .eachAttr("href");
    }
}
