package onbai.authoring.publishing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import onbai.authoring.publishing.Plan.Change;
import onbai.catalog.LoadRevision;
import onbai.core.course.Draft;
import onbai.platform.database.Sql;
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

    @Inject
    Revisions revisions;

    @Inject
    LoadRevision loadRevision;

    @Inject
    Sql sql;

    @Test
    void anItemKeepsItsHistoryThroughRewordingMovingRemovalAndReturn() {
        var course = courses.publish(Map.of("a.md", CARD.formatted("ttl", "Expier?")));
        Client student = Client.visitor().signUp("Student");
        course.rate(student, "ttl", 4).expect(200);
        JsonNode due = course.item(student, "ttl").get("due");

        Plan moved = course.delete("a.md")
                .write("part/b.md", CARD.formatted("ttl", "Expire?"))
                .publish();
        assertThat(moved.changes()).containsOnlyKeys(Change.REWORDED);
        assertThat(moved.lessonChanges()).containsOnlyKeys(Change.MOVED);
        assertThat(course.item(student, "ttl").get("due")).isEqualTo(due);

        assertThat(course.write("part/b.md", "Gone").publish().changes().get(Change.RETIRED))
                .map(Plan.Changed::id)
                .containsExactly("ttl");
        student.get(course.api() + "/items/ttl").expect(404);

        Plan restored =
                course.write("part/b.md", CARD.formatted("ttl", "Expire?")).publish();
        assertThat(restored.changes()).containsOnlyKeys(Change.RESTORED);
        assertThat(course.item(student, "ttl").get("due")).isEqualTo(due);
    }

    @Test
    void aDraftIsNewWhenItIsFirstListedAndRestoredOnlyAfterThat() {
        String draft = "---\ndraft: true\n---\n";
        String card = CARD.formatted("ttl", "Expire?");
        var course = courses.publish(Map.of("a.md", "# Stays", "b.md", draft + CARD.formatted("ttl", "Expier?")));
        course.write("b.md", draft + CARD.formatted("ttl", "Expires?")).publish();

        for (Change change : List.of(Change.NEW, Change.RESTORED)) {
            Plan listed = course.write("b.md", card).publish();
            assertThat(listed.lessonChanges()).containsOnlyKeys(change);
            assertThat(listed.changes()).containsOnlyKeys(change);
            course.write("b.md", draft + card).publish();
        }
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
        assertThat(publishCourse.plan(rekeyed, Publisher.COMMAND).changes()).containsOnlyKeys(Change.REKEYED);
        Draft broken = course.write("lesson.md", "::: blank #a\nIt is [[y]].\n").draft();
        assertThatThrownBy(() -> publishCourse.publishAll(List.of(broken), Publisher.COMMAND))
                .hasMessageContaining("has errors");

        assertThat(course.live().revision()).isEqualTo(revision);
    }

    @Test
    void aLessonIsStoredOnceAndReadBackWhole() {
        String mark = UUID.randomUUID().toString();
        var course = courses.publish(Map.of("a.md", "# A\n\nĐộ trễ " + mark, "b.md", "# B\n\nFirst " + mark));
        long parts = storedParts();

        course.write("b.md", "# B\n\nSecond " + mark).publish();

        assertThat(storedParts()).isEqualTo(parts + 1);
        assertThat(loadRevision
                        .run(course.live().id(), course.live().revision(), null)
                        .whole())
                .isEqualTo(course.draft().course());
        assertThat(course.publish().unchanged()).isTrue();
    }

    @Test
    void severalCoursesArePublishedTogetherOrNotAtAll() {
        var first = courses.publishLesson("# Before");
        var second = courses.publishLesson("# Before");
        String picture = "<svg xmlns='http://www.w3.org/2000/svg'><!-- %s --></svg>";
        List<Draft> drafts = List.of(
                first.write("lesson.md", "# After").draft(),
                second.write("lesson.md", "![Dot](dot.svg)")
                        .write("dot.svg", picture.formatted(second.slug()))
                        .draft());
        second.write("dot.svg", picture.formatted("saved meanwhile"));

        assertThatThrownBy(() -> publishCourse.publishAll(drafts, Publisher.COMMAND))
                .hasMessageContaining("dot.svg changed");

        assertThat(revisions.course(first.slug()).number()).isEqualTo(1);
    }

    @Test
    void aRestartUndoesNoRollbackAndNoWithdrawal() {
        var course = courses.publishLesson("# First");
        List<Draft> served = List.of(course.write("lesson.md", "# Second").draft());
        restart(served, true);

        revisions.rollBack(null, course.slug(), null, false);
        restart(served, true);
        assertThat(course.live().lesson("lesson").title()).isEqualTo("First");

        revisions.setWithdrawn(null, revisions.course(course.slug()), true);
        List<Plan> plans = restart(List.of(course.write("lesson.md", "# Third").draft()), true);
        assertThat(plans.get(0).lines()).last().asString().contains("off the site");
        Client.visitor().get(course.url()).expect(404);

        revisions.setWithdrawn(null, revisions.course(course.slug()), false);
        assertThat(course.live().lesson("lesson").title()).isEqualTo("Third");
        assertThat(revisions.rollBack(null, course.slug(), null, false).number())
                .as("never the one rolled back from")
                .isEqualTo(1);
        assertThatThrownBy(() -> revisions.rollBack(null, course.slug(), null, false))
                .hasMessageContaining("first revision");
    }

    @Test
    void aStartReadsTheFolderOnlyIfItChangedOrHasErrors() {
        var course = courses.publishLesson("# First");
        List<Draft> read = new ArrayList<>();
        for (String lesson : List.of("# One", "# One", "# Two", "::: card", "::: card")) {
            course.write("lesson.md", lesson);
            seedContent.runIfDue(FolderStamp.of(course.path()), true, () -> {
                read.add(course.draft());
                return List.of(course.draft());
            });
        }

        assertThat(read).map(Draft::hasErrors).containsExactly(false, false, true, true);
        assertThat(course.live().lesson("lesson").title()).isEqualTo("Two");
    }

    private List<Plan> restart(List<Draft> served, boolean embedded) {
        return seedContent.runIfDue(UUID.randomUUID().toString(), embedded, () -> served);
    }

    private long storedParts() {
        return sql.query("select count(*) from lesson_part").mapTo(Long.class).one();
    }

    @Test
    void aRestartUndoesNoPublish() {
        var course = courses.publishLesson("# Published");
        List<Draft> served = List.of(course.write("lesson.md", "# Served").draft());
        assertThat(restart(served, false)).isEmpty();
        assertThat(restart(served, true)).hasSize(1);

        course.write("lesson.md", "# Published again").publish();
        assertThat(restart(served, true)).isEmpty();

        assertThat(course.live().lesson("lesson").title()).isEqualTo("Published again");
    }
}
