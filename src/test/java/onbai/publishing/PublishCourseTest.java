package onbai.publishing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import onbai.course.Draft;
import onbai.publishing.Plan.Change;
import onbai.testing.Client;
import onbai.testing.Courses;
import org.junit.jupiter.api.Test;

@QuarkusTest
class PublishCourseTest {
    private static final String CARD = "::: card #%s\nFront: %s\nBack: Yes.\n:::\n\n";

    @Inject
    Courses courses;

    @Inject
    PublishCourse publishCourse;

    @Inject
    SeedContent seedContent;

    @Test
    void anItemKeepsItsHistoryThroughRewordingMovingRemovalAndReturn() {
        var course = courses.publish(Map.of("a.md", CARD.formatted("ttl", "Expier?")));
        Client student = Client.visitor().signUp("Student");
        course.rate(student, "ttl", 4).expect(200);
        JsonNode due = course.item(student, "ttl").get("due");

        Plan moved = course.delete("a.md")
                .write("part/b.md", CARD.formatted("ttl", "Expire?"))
                .publish();
        assertThat(moved.changes()).isEqualTo(Map.of(Change.REWORDED, List.of("ttl"), Change.MOVED, List.of("ttl")));
        assertThat(course.item(student, "ttl").get("due")).isEqualTo(due);

        assertThat(course.write("part/b.md", "Gone").publish().items(Change.RETIRED))
                .containsExactly("ttl");
        student.get(course.api() + "/items/ttl").expect(404);

        Plan restored =
                course.write("part/b.md", CARD.formatted("ttl", "Expire?")).publish();
        assertThat(restored.changes()).containsOnlyKeys(Change.RESTORED);
        assertThat(course.item(student, "ttl").get("due")).isEqualTo(due);
    }

    @Test
    void givingAnItemAnIdKeepsItsHistory() {
        var course = courses.publishLesson("Front: Expire?\nBack: Yes.\n");
        long identity = course.live().lesson("lesson").items().get(0).id();

        course.write("lesson.md", CARD.formatted("ttl", "Expire?")).publish();

        assertThat(course.live().item("ttl").id()).isEqualTo(identity);
    }

    @Test
    void aDryRunOrABrokenFileChangesNothing() {
        var course = courses.publishLesson("::: blank #a\nIt is [[x]].\n:::\n");
        long revision = course.live().revision();

        Draft rekeyed =
                course.write("lesson.md", "::: blank #a\nIt is [[y]].\n:::\n").draft();
        assertThat(publishCourse.plan(rekeyed).changes()).containsOnlyKeys(Change.REKEYED);
        Draft broken = course.write("lesson.md", "::: blank #a\nIt is [[y]].\n").draft();
        assertThatThrownBy(() -> publishCourse.publish(broken)).hasMessageContaining("has errors");

        assertThat(course.live().revision()).isEqualTo(revision);
    }

    @Test
    void aRestartUndoesNoPublish() {
        var course = courses.publishLesson("# Published");
        List<Draft> served = List.of(course.write("lesson.md", "# Served").draft());
        assertThat(seedContent.run(served, false)).isEmpty();
        assertThat(seedContent.run(served, true)).hasSize(1);

        course.write("lesson.md", "# Published again").publish();
        assertThat(seedContent.run(served, true)).isEmpty();

        assertThat(course.live().lesson("lesson").title()).isEqualTo("Published again");
    }
}
