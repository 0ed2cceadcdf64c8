package onbai.teaching.report;

import static onbai.testing.TaughtCourse.blank;
import static onbai.testing.TaughtCourse.checkpoint;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Lists;
import com.google.common.primitives.Longs;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveItem;
import onbai.core.grading.Grade;
import onbai.core.standing.Answer;
import onbai.core.standing.Judgement;
import onbai.learning.enrolment.Cohort;
import onbai.learning.enrolment.Cohorts;
import onbai.learning.enrolment.Memberships;
import onbai.learning.record.RecordOfWork;
import onbai.people.account.SimulatedAccounts;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;
import onbai.teaching.classes.Classroom;
import onbai.testing.Courses;
import onbai.testing.TaughtCourse;
import onbai.testing.TestClock;
import onbai.testing.Together;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** A class of more than one part, whose sums are kept. {@code -Donbai.seed} explores further. */
@QuarkusTest
class LargeClassTest {
    private static final int STUDENTS = 1_400;
    private static final List<String> QUESTIONS = List.of("one", "two", "three");

    private record FirstTries(String publicId, int students, double facility) {}

    @Inject
    Courses courses;

    @Inject
    SimulatedAccounts accounts;

    @Inject
    RecordOfWork record;

    @Inject
    Cohorts cohorts;

    @Inject
    Memberships memberships;

    @Inject
    Recount recount;

    @Inject
    Gradebook gradebook;

    @Inject
    CountStudents count;

    @Inject
    Sql sql;

    @Inject
    TestClock clock;

    private final Random random = new Random(Long.getLong("onbai.seed", 26));
    private TaughtCourse course;
    private List<Long> students;

    @Test
    void keptSumsEqualAFullCountAfterEveryKindOfChange() {
        course = TaughtCourse.of(courses.publish(
                Map.of("lesson.md", lesson(QUESTIONS), "quiz.md", checkpoint(1, blank("four", "apple")))));
        students = new ArrayList<>(accounts.add(Collections.nCopies(STUDENTS, "Student")));
        answer(students, "one");
        answer(students.subList(STUDENTS / 2, STUDENTS), "two");
        long cohort = cohorts.named(live(), "Most");
        memberships.moveAll(
                live(), Lists.transform(students.subList(0, STUDENTS - 50), id -> new Memberships.Move(id, cohort)));
        List<Runnable> changes = new ArrayList<>(List.of(
                () -> answer(List.of(anyone(), anyone()), "two"),
                () -> answer(List.of(anyone()), "three"),
                () -> answer(students.subList(0, 20), "one"),
                () -> memberships.moveAll(live(), List.of(new Memberships.Move(anyone(), null))),
                () -> memberships.leave(anyone(), live()),
                () -> change("delete from account", students.remove(random.nextInt(students.size()))),
                () -> change("update account set admin = true", anyone()),
                () -> override(anyone()),
                () -> course.accept("two", "banana"),
                () -> course.folder()
                        .write("lesson.md", lesson(Lists.reverse(QUESTIONS)))
                        .publish(),
                this::passADueDate,
                this::countAsALaggingReplica,
                () -> clock.advance(Duration.ofDays(8))));
        Collections.shuffle(changes, random);

        assertEqualsAFullCount();
        for (Runnable change : changes) {
            Together.run(change, () -> course.page(""), () -> course.page("/questions"));
            assertEqualsAFullCount();
        }
    }

    @AfterEach
    void removeTheClass() {
        accounts.removeAll();
    }

    private void assertEqualsAFullCount() {
        assertEqualsAFullCount(null);
        assertEqualsAFullCount(cohorts.of(live()).get(0));
    }

    private void assertEqualsAFullCount(@Nullable Cohort cohort) {
        var room = new Classroom(live(), new Viewer(0, "", "", false, ZoneOffset.UTC), false, List.of(), cohort, 0);
        ClassSummary kept = recount.summary(room);
        Instant now = clock.instant();
        assertThat(figures(kept)).as("the rows that its table shows").isEqualTo(figures(inOnePass(kept.report(), now)));
        ClassReport report = recount.complete(room);
        assertThat(figures(kept)).isEqualTo(figures(inOnePass(report, now)));
        assertThat(kept.averages()).isEqualTo(gradebook.averages(report, Listing.BY_NAME));

        JsonNode analysis = course.instructor()
                .get(room.filtered(course.folder().api() + "/lessons/lesson/analysis"))
                .expect(200)
                .json();
        List<FirstTries> tries = sql.query("""
                select public_id, count(*) as students, avg(score) as facility
                from students_of(:course, :cohort) join judged_answer using (course_id, account_id) join item on item.id = item_id
                where first_try group by 1""")
                .bind("course", live().id())
                .bind("cohort", room.cohortId())
                .mapTo(FirstTries.class)
                .list();
        List<String> ids = analysis.findValuesAsText("id");
        assertThat(tries)
                .isNotEmpty()
                .allSatisfy(question -> assertThat(analysis.get("items")
                                .get(ids.indexOf(question.publicId()))
                                .get("facility")
                                .asDouble())
                        .isCloseTo(question.facility(), within(1e-9)));
        assertThat(analysis.get("students").asInt()).isEqualTo(kept.students());

        int wrong = sql.query("""
                select count(distinct account_id) from students_of(:course, :cohort) join answer using (course_id, account_id)
                where item_id = :item and parts = '{banana}'""")
                .bindMap(
                        Map.of("course", live().id(), "item", live().item("one").id()))
                .bind("cohort", room.cohortId())
                .mapTo(Integer.class)
                .one();
        assertThat(course.page(room.filtered("/questions/one"))
                        .select("#Wrong-1 + .muted")
                        .text())
                .isEqualTo(wrong + " students");
    }

    private ClassSummary inOnePass(ClassReport report, Instant now) {
        var whole = new ClassSums(report.syllabus(), Need.awayIfSilentSince(now));
        gradebook.each(report, student -> whole.add(student.id(), student.activeAt(), student.totals(), null));
        return new ClassSummary(report, whole, now);
    }

    private static List<Object> figures(ClassSummary summary) {
        return List.of(
                List.of(summary.students(), summary.active(), summary.finished(), summary.beingMarked()),
                summary.lessons(),
                summary.needs(),
                summary.recall(),
                summary.needingHelp(),
                summary.latest(),
                Longs.asList(summary.grades().bands),
                IntStream.rangeClosed(0, ClassSummary.IDLE_BANDS.size())
                        .mapToObj(summary::lastSeen)
                        .toList());
    }

    private void answer(List<Long> answerers, String question) {
        LiveItem item = live().item(question);
        record.writeAll(
                answerers,
                (recording, present) -> present.stream().sorted().forEach(student -> {
                    boolean right = random.nextBoolean();
                    Instant at = clock.instant().minusSeconds(random.nextInt(1_000_000));
                    recording.answer(
                            student,
                            item,
                            new Answer(item.version(), at, 0, List.of(right ? "apple" : "banana")),
                            Judgement.of(Judgement.Source.GRADER, Grade.ofScore(right ? 1 : 0, List.of()), at));
                }));
    }

    private void passADueDate() {
        course.schedule("quiz", "due", clock.instant().plusSeconds(60));
        course.page("");
        clock.advance(Duration.ofMinutes(2));
    }

    private void countAsALaggingReplica() {
        count.batch(new Syllabus(live(), null, List.of(), 0, 0), null, List.of(anyone(), anyone()));
    }

    private void override(long student) {
        course.instructor()
                .submit(
                        course.teach("/students/%d/checkpoint/%d/override"
                                .formatted(student, live().lesson("quiz").id())),
                        "score",
                        "80",
                        "reason",
                        "Oral")
                .expect(303);
    }

    private void change(String statement, long account) {
        sql.update(statement + " where id = :id").bind("id", account).execute();
    }

    private long anyone() {
        return students.get(random.nextInt(students.size()));
    }

    private LiveCourse live() {
        return course.folder().live();
    }

    private static String lesson(List<String> questions) {
        return String.join("", Lists.transform(questions, question -> blank(question, "apple")));
    }
}
