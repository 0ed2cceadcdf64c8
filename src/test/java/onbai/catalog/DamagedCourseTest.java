package onbai.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.enterprise.event.Event;
import jakarta.inject.Inject;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.StreamHandler;
import onbai.authoring.publishing.Plan;
import onbai.authoring.publishing.Plan.Change;
import onbai.authoring.publishing.PublishCourse;
import onbai.authoring.publishing.Publisher;
import onbai.authoring.publishing.Revisions;
import onbai.core.course.Prose;
import onbai.platform.database.Sql;
import onbai.platform.web.Replica;
import onbai.testing.Client;
import onbai.testing.Courses;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@QuarkusTest
class DamagedCourseTest {
    private static final String QUESTION = "::: blank #a\nIt is [[%s]].\n:::\n";

    enum Damage {
        REVISION("update revision set content = 'damaged' where id = :revision"),
        NEWER_REVISION("update revision set content = :newer where id = :revision"),
        HEAD("update lesson_part set content = '' where sha256 = :head"),
        BODY("update lesson_part set content = substring(content for 30) where sha256 = :body"),
        OTHER_BODY("update lesson_part set content = :other where sha256 = :body"),
        MISSING_BODY("delete from lesson_part where sha256 = :body");

        final String statement;

        Damage(String statement) {
            this.statement = statement;
        }
    }

    @Inject
    Event<Catalog.Refreshed> refreshed;

    @Inject
    Courses courses;

    @Inject
    PublishCourse publishCourse;

    @Inject
    Revisions revisions;

    @Inject
    Catalog catalog;

    @Inject
    LoadRevision loadRevision;

    @Inject
    ItemVersions versions;

    @Inject
    Replica replica;

    @Inject
    Sql sql;

    private final List<String> logged = new CopyOnWriteArrayList<>();
    private final Logger log = Logger.getLogger(Catalog.class.getName());
    private final Handler listener = new StreamHandler() {
        @Override
        public synchronized void publish(LogRecord line) {
            logged.add(line.getMessage() + Arrays.toString(line.getParameters()));
        }
    };

    @BeforeEach
    void listen() {
        log.addHandler(listener);
    }

    @AfterEach
    void stopListening() {
        log.removeHandler(listener);
    }

    @ParameterizedTest
    @EnumSource
    void aReplicaStartsWithTheOtherCoursesAndAPublishMendsIt(Damage damage) {
        var other = courses.publishLesson("# Other");
        var course = courses.publishLesson(lesson("First"));
        long item = course.live().item("a").id();
        damage(course.live(), damage);

        Catalog started = startReplica();
        started.refresh();
        assertThat(started.courses())
                .map(LiveCourse::slug)
                .contains(other.slug())
                .doesNotContain(course.slug());
        assertThat(logged).filteredOn(line -> line.contains(course.slug())).hasSize(1);

        assertThat(course.publish().unchanged()).isFalse();
        started.refresh();
        assertThat(started.course(course.slug()).whole())
                .isEqualTo(course.draft().course());
        assertThat(started.course(course.slug()).item("a").id()).isEqualTo(item);
        assertThat(course.publish().unchanged()).isTrue();
    }

    @ParameterizedTest
    @EnumSource
    void aReplicaKeepsItsOlderRevisionAndARollbackWorks(Damage damage) {
        var course = courses.publishLesson(lesson("First"));
        Catalog behind = startReplica();
        course.write("lesson.md", lesson("Second")).publish();
        damage(course.live(), damage);

        behind.refresh();
        behind.refresh();
        assertThat(behind.course(course.slug()).lesson("lesson").title()).startsWith("First");
        assertThat(logged).filteredOn(line -> line.contains(course.slug())).hasSize(1);

        revisions.rollBack(null, course.slug(), null, false);
        assertThat(startReplica().course(course.slug()).lesson("lesson").title())
                .startsWith("First");
        assertThatThrownBy(() -> revisions.rollBack(null, course.slug(), 2, false))
                .hasMessageContaining("cannot be loaded");
        course.delete("lesson.md").write("other.md", "# Third").publish();
        assertThat(startReplica().course(course.slug()).lesson("other").title()).isEqualTo("Third");
    }

    @Test
    void itsPagesSaySoAndItsAuthorCanStillRollBack() {
        var course = courses.publishLesson(lesson("First"));
        Client author = course.staff(Staff.Role.AUTHOR);
        course.write("lesson.md", lesson("Second")).publish();
        damage(course.live(), Damage.REVISION);
        sql.update("update revision set summary = '{' where id = :id")
                .bind("id", course.live().revision())
                .execute();
        // Off the site and back, so that this replica holds no copy.
        revisions.setWithdrawn(null, revisions.course(course.slug()), true);
        revisions.setWithdrawn(null, revisions.course(course.slug()), false);

        for (String path : List.of(course.url(), course.url() + "/lesson", course.api())) {
            assertThat(Client.visitor().get(path).expect(500).body()).contains("This course cannot be loaded");
        }
        assertThat(Client.visitor()
                        .with("Accept-Language", "vi")
                        .get(course.url())
                        .expect(500)
                        .body())
                .contains("Không tải được khóa học");
        for (String page : List.of("/", "/results")) {
            assertThat(author.get(page).expect(200).body()).contains(course.slug() + "” cannot be loaded");
        }
        assertThat(author.get("/author/" + course.slug()).expect(200).body()).contains("Publish it again");
        author.get("/author/" + course.slug() + "/revisions/1").expect(200);
        revisions.rollBack(null, course.slug(), 1, false);
        Client.visitor().get(course.url() + "/lesson").expect(200);
    }

    @Test
    void aDamagedItemVersionStopsNoReplicaAndAPublishMendsIt() {
        var course = courses.publishLesson(lesson("First"));
        LiveItem item = course.live().item("a");
        damage(item);

        assertThat(startReplica().find(course.slug())).isPresent();
        assertThatThrownBy(() -> versions.get(item.version())).isInstanceOf(UnreadableContent.class);
        course.publish();
        assertThat(versions.get(item.version())).isEqualTo(item.content());
    }

    @Test
    void aDryRunMendsNothingAndYetPlansWhatAPublishDoes() {
        var course = courses.publishLesson("Front: What is the capital of Viet Nam?\nBack: Hanoi.\n");
        LiveItem item = course.live().itemsAndDrafts().get(0);
        damage(item);
        course.write("lesson.md", "Front: What is the capital of Vietnam?\nBack: Hanoi.\n");

        Plan planned = publishCourse.plan(course.draft(), Publisher.COMMAND);
        revisions.rollBack(null, course.slug(), 1, true);

        assertThat(versions.readable(List.of(item.version()))).isEmpty();
        assertThat(planned.changes()).containsOnlyKeys(Change.REWORDED);
        assertThat(course.publish()).isEqualTo(planned);
    }

    @Test
    void aDamagedEarlierVersionStopsNoPublishAndARollbackMendsIt() {
        var course = courses.publishLesson(QUESTION.formatted("x"));
        LiveItem first = course.live().item("a");
        course.answer(Client.visitor().signUp("Student"), "a", "y").expect(200);
        course.write("lesson.md", QUESTION.formatted("y")).publish();
        damage(first);

        assertThat(course.write("lesson.md", QUESTION.formatted("z"))
                        .publish()
                        .changes()
                        .get(Change.REKEYED))
                .map(Plan.Changed::id)
                .containsExactly("a");
        revisions.rollBack(null, course.slug(), 1, false);
        assertThat(versions.get(first.version())).isEqualTo(first.content());
    }

    @Test
    void anItemWithNoSoundCopyCanStillBeRetired() {
        var course = courses.publishLesson(lesson("First"));
        damage(course.live().item("a"));
        damage(course.live(), Damage.HEAD);

        Plan plan = course.write("lesson.md", "Front: Another?\nBack: Yes.\n").publish();

        assertThat(plan.changes()).containsOnlyKeys(Change.NEW, Change.RETIRED);
    }

    /** Parts are shared by their content, so each lesson is unlike any other test's. */
    private static String lesson(String title) {
        String mark = UUID.randomUUID().toString();
        return "# %s %s\n\n%s\n\n".formatted(title, mark, mark) + QUESTION.formatted("x");
    }

    /** Its start without the polling, so that it looks only when the test says. */
    private Catalog startReplica() {
        var started = new Catalog(sql, loadRevision, replica, refreshed);
        started.refresh();
        return started;
    }

    private void damage(LiveCourse course, Damage damage) {
        Revision.StoredLesson lesson = course.lesson("lesson").stored();
        sql.update(damage.statement)
                .bind("revision", course.revision())
                .bind("head", lesson.head())
                .bind("body", lesson.body())
                .bind("newer", Parts.pack(Map.of("format", 99, "more", true)))
                .bind("other", Parts.pack(Prose.EMPTY))
                .execute();
    }

    private void damage(LiveItem item) {
        sql.update("update item_version set content = '{\"id\":' where id = :id")
                .bind("id", item.version())
                .execute();
    }
}
