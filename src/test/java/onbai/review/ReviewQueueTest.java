package onbai.review;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.Map;
import onbai.testing.Client;
import onbai.testing.Courses;
import onbai.testing.TestClock;
import org.junit.jupiter.api.Test;

@QuarkusTest
class ReviewQueueTest {
    private static final String CARD = "::: card #%s\nFront: Is it %<s?\nBack: Yes.\n:::\n";

    @Inject
    Courses courses;

    @Inject
    TestClock clock;

    @Test
    void theCountIsWhatTheQueueShows() {
        var course = courses.publish(
                Map.of("a.md", CARD.formatted("a"), "b.md", CARD.formatted("b"), "c.md", CARD.formatted("c")));
        Client student = Client.visitor().signUp("Student");
        course.rate(student, "a", 3).expect(200);
        course.rate(student, "b", 1).expect(200);
        course.rate(student, "c", 1).expect(200);
        assertThat(queue(student).get("due").asInt()).isZero();
        assertThat(student.get("/review?early=true").html().select(".item")).hasSize(1);

        clock.advance(Duration.ofMinutes(11));
        assertThat(queue(student).get("due").asInt()).isEqualTo(3);
        assertThat(queue(student).at("/next/id").asText()).isEqualTo("b");

        course.delete("b.md")
                .write("c.md", "---\naccess: premium\n---\n" + CARD.formatted("c"))
                .publish();
        assertThat(queue(student).get("due").asInt()).isEqualTo(1);
        assertThat(student.get("/review").html().select(".item").attr("data-item"))
                .isEqualTo("a");
    }

    private static JsonNode queue(Client student) {
        return student.get("/api/v1/review").expect(200).json();
    }
}
