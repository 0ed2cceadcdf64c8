package onbai.authoring.publishing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import onbai.authoring.publishing.Plan.Change;
import onbai.catalog.LiveItem;
import onbai.catalog.Staff;
import onbai.core.course.Draft;
import onbai.core.course.Problem;
import onbai.learning.record.Progress;
import onbai.learning.record.Standings;
import onbai.learning.regrade.GivenAnswers;
import onbai.platform.database.Sql;
import onbai.testing.Client;
import onbai.testing.Courses;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What students keep while their course is edited under them. */
@QuarkusTest
class EditingContentTest {
    private static final String CARD = "Front: %s\nBack: %s\n\n";

    private Client student;

    @Inject
    Courses courses;

    @Inject
    PublishCourse publishCourse;

    @Inject
    GivenAnswers givenAnswers;

    @Inject
    Standings standings;

    @Inject
    Sql sql;

    @BeforeEach
    void signUp() {
        student = Client.visitor().signUp("Student");
    }

    @Test
    void aCardSurvivesATypoFixInALessonThatIsRenamedAndMoved() {
        var course = courses.publish(Map.of("one/sessions.md", CARD.formatted("Why must it expier?", "Keys pile up.")));
        String oldId = course.live().lessons().get(0).items().get(0).publicId();
        long lesson = course.live().lesson("sessions").id();
        Stream.of(1, 3, 4).forEach(rating -> course.rate(student, oldId, rating).expect(200));
        JsonNode before = course.item(student, oldId);

        Plan plan = course.delete("one/sessions.md")
                .write("two/expiry.md", CARD.formatted("Why must it expire?", "Keys pile up."))
                .publish();

        String newId =
                plan.changes().getOrDefault(Change.REWORDED, List.of()).get(0).id();
        assertThat(plan.lines())
                .containsExactly(
                        course.slug() + ": 1 lesson",
                        "  1 lesson moved",
                        "    sessions -> expiry: Expiry (1 learner)",
                        "  1 item reworded",
                        "    expiry #" + newId + ": Why must it expire? (1 learner)",
                        "  1 setting changed",
                        "    expiry: module One → Two",
                        "  1 learner affected. No history is lost.");
        assertThat(history(course.item(student, newId))).isEqualTo(history(before));
        assertThat(history(course.item(student, oldId)))
                .as("for a page left open")
                .isEqualTo(history(before));
        assertThat(course.live().lesson("expiry").id()).isEqualTo(lesson);
        assertThat(student.get(course.url() + "/sessions").expect(303).header("Location"))
                .isEqualTo(course.url() + "/expiry");
    }

    @Test
    void deletingSwappingAndRestoringItemsKeepsEachSchedule() {
        List<String> cards =
                List.of(CARD.formatted("One?", "A"), CARD.formatted("Two?", "B"), CARD.formatted("Three?", "C"));
        var course = courses.publishLesson(String.join("", cards));
        List<String> ids = course.live().lesson("lesson").items().stream()
                .map(LiveItem::publicId)
                .toList();
        List<String> before = new ArrayList<>();
        for (int i = 0; i < ids.size(); i++) {
            course.rate(student, ids.get(i), i + 2).expect(200);
            before.add(history(course.item(student, ids.get(i))));
        }

        Plan plan = course.write("lesson.md", cards.get(2) + cards.get(1)).publish();
        assertThat(plan.changes()).containsOnlyKeys(Change.RETIRED);
        course.write("lesson.md", cards.get(2) + cards.get(1) + cards.get(0)).publish();

        assertThat(before).doesNotHaveDuplicates();
        assertThat(ids).map(id -> history(course.item(student, id))).isEqualTo(before);
    }

    @Test
    void aLessonCopiedWithItsIdsIsAnErrorThatNamesBothPlaces() {
        String lesson = "::: blank #ttl\nIt is [[x]].\n:::\n";
        var course = courses.publish(Map.of("a.md", lesson));

        Draft copied = course.write("b.md", lesson).draft();

        assertThat(copied.problems())
                .filteredOn(Problem::isError)
                .singleElement()
                .asString()
                .contains("a.md:1", "b.md:1");
        assertThatThrownBy(() -> publishCourse.publishAll(List.of(copied), Publisher.COMMAND))
                .hasMessageContaining("has errors");
        assertThat(course.live().lessons()).hasSize(1);
    }

    @Test
    void progressFollowsTheLessonsThatThereAre() {
        var course = courses.publish(Map.of("a.md", "Alpha", "b.md", "Beta", "c.md", "Gamma", "d.md", "Delta"));
        Stream.of("a", "b", "c", "d").forEach(slug -> finish(course, slug));
        assertThat(progress(course)).isEqualTo(new Progress(4, 4));

        course.write("e.md", "Epsilon")
                .delete("a.md")
                .write("first.md", "Alpha")
                .publish();
        assertThat(progress(course).share()).isEqualTo(0.8);

        finish(course, "e");
        finish(course, "e");
        assertThat(progress(course)).isEqualTo(new Progress(5, 5));
        course.delete("b.md").publish();
        assertThat(progress(course)).isEqualTo(new Progress(4, 4));
    }

    @Test
    void aFixedKeyShowsWhatARegradeWouldChangeAndChangesNoScore() {
        String question = "::: blank #store\nSessions live in [[%s]].\n:::\n";
        var course = courses.publishLesson(question.formatted("Kafka"));
        course.answer(student, "store", "Kafka").expect(200);
        course.answer(course.staff(Staff.Role.AUTHOR), "store", "Kafka").expect(200);
        copyStudent(course, 9, "Kafka", "correct", 1);
        copyStudent(course, 20, "Redis", "wrong", 0);
        copyStudent(course, 3, "Nginx", "wrong", 0);

        Plan plan = publishCourse.plan(
                course.write("lesson.md", question.formatted("Redis")).draft(), Publisher.COMMAND);
        assertThat(plan.regrade()).isEqualTo(new Plan.Regrade(20, 10));
        assertThat(plan.allLines())
                .contains("    lesson #store: Sessions live in _____. (33 learners; 20 up, 10 down)");

        assertThat(course.publish()).isEqualTo(plan);
        LiveItem store = course.live().item("store");
        List<Double> changes = new ArrayList<>();
        givenAnswers.ofLearners(
                store,
                group -> group.rejudge(store.content())
                        .ifPresent(
                                now -> group.accounts().forEach(account -> changes.add(now.score() - group.score()))));
        assertThat(changes)
                .hasSize(30)
                .containsOnly(1.0, -1.0)
                .filteredOn(change -> change > 0)
                .hasSize(20);
    }

    @Test
    void goingBackToAnOldKeyCountsRegradedScoresAndWhatWasAccepted() {
        String question = "::: blank #store\nSessions live in [[%s]].\n:::\n";
        var course = courses.publishLesson(question.formatted("Kafka"));
        Client instructor = course.staff(Staff.Role.INSTRUCTOR);
        String page = "/teach/" + course.slug() + "/questions/store";
        Supplier<String> stamp =
                () -> instructor.get(page).html().select("[name=stamp]").val();
        course.answer(student, "store", "Redis").expect(200);
        course.answer(student, "store", "Pulsar").expect(200);
        instructor
                .submit(page + "/accept", "stamp", stamp.get(), "blank", "0", "spelling", "Pulsar")
                .expect(303);
        course.write("lesson.md", question.formatted("Redis|Pulsar")).publish();
        instructor.submit(page + "/regrade", "stamp", stamp.get()).expect(303);

        Draft back = course.write("lesson.md", question.formatted("Kafka")).draft();

        await().untilAsserted(() -> assertThat(
                        publishCourse.plan(back, Publisher.COMMAND).regrade())
                .isEqualTo(new Plan.Regrade(0, 1)));
    }

    @Test
    void aCheckpointKeepsItsMarkAndItsAttemptThroughANewKeyAndANewName() {
        String checkpoint = "---\nkind: checkpoint\n---\n::: choice #store\nWhere?\n\n%s\n:::\n";
        var course = courses.publish(Map.of("quiz.md", checkpoint.formatted("- [x] Kafka\n- [ ] Redis")));
        Client slow = Client.visitor().signUp("Slow student");
        String attempts = course.api() + "/lessons/quiz/attempts";
        for (Client one : List.of(student, slow)) {
            JsonNode options = one.post(attempts, Map.of()).json().findValue("options");
            String kafka = options.get(options.get(0).get("text").asText().equals("Kafka") ? 0 : 1)
                    .get("id")
                    .asText();
            one.post(attempts + "/1/answers/1", Map.of("answer", List.of(kafka)))
                    .expect(200);
        }
        student.post(attempts + "/1/submit", Map.of()).expect(200);

        Plan plan = course.delete("quiz.md")
                .write("exam.md", checkpoint.formatted("- [x] Redis\n- [ ] Kafka"))
                .publish();

        assertThat(plan.regrade()).isEqualTo(new Plan.Regrade(0, 1));
        assertThat(plan.learners()).isEqualTo(2);
        assertThat(progress(course).finished()).isTrue();
        assertThat(slow.post(attempts + "/1/submit", Map.of())
                        .expect(200)
                        .json()
                        .get("score")
                        .asDouble())
                .isEqualTo(1);
    }

    /** Signing up is slow, so the rest of the class is made from the first student's rows. */
    private void copyStudent(Courses.Folder course, int copies, String answer, String verdict, int score) {
        sql.update("""
                with made as (
                  insert into account (email, name, created_at)
                  select gen_random_uuid() || '@example.org', 'Student', now() from generate_series(1, :copies) returning id),
                change as (
                  select jsonb_build_object('account_id', id, 'parts', array[:answer], 'verdict', :verdict::text, 'score', :score::int) as fields
                  from made),
                first (account, course) as (values (:account::bigint, :course::bigint)),
                enrolled as (
                  insert into enrolment select (jsonb_populate_record(enrolment, fields)).* from enrolment, change, first
                  where (account_id, course_id) = (account, course)),
                standing as (
                  insert into item_state select (jsonb_populate_record(item_state, fields)).*
                  from item_state, change, first where (account_id, course_id) = (account, course)),
                judged as (
                  insert into judgement overriding user value select (jsonb_populate_record(judgement, fields)).*
                  from judgement, change, first where account_id = account and item_id = :item)
                insert into answer select (jsonb_populate_record(answer, fields)).* from answer, change, first
                where account_id = account and item_id = :item""")
                .bind("copies", copies)
                .bind("answer", answer)
                .bind("verdict", verdict)
                .bind("score", score)
                .bind("account", studentId())
                .bind("course", course.live().id())
                .bind("item", course.live().item("store").id())
                .execute();
    }

    private Progress progress(Courses.Folder course) {
        return standings.read(studentId(), course.live()).in(course.live());
    }

    private long studentId() {
        return sql.query("select id from account where email = :email")
                .bind("email", student.email())
                .mapTo(Long.class)
                .one();
    }

    private void finish(Courses.Folder course, String lesson) {
        student.submit(course.url() + "/" + lesson + "/next").expect(303);
    }

    private static String history(JsonNode item) {
        return List.of(item.required("attempts"), item.required("due"), item.required("stability"))
                .toString();
    }
}
