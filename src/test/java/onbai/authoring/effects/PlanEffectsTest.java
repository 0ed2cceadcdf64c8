package onbai.authoring.effects;

import static onbai.testing.TaughtCourse.blank;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import onbai.authoring.publishing.Plan;
import onbai.catalog.Staff;
import onbai.learning.grade.WorkElsewhere;
import onbai.platform.web.Language;
import onbai.testing.Browser;
import onbai.testing.Client;
import onbai.testing.Courses;
import onbai.testing.EssayClass;
import onbai.testing.TaughtCourse;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class PlanEffectsTest {
    private static final String NOTES = "# Notes\n\n" + blank("n", "replica");

    @Inject
    Courses courses;

    @Inject
    Clock clock;

    @Inject
    WorkElsewhere elsewhere;

    private Client student;

    @BeforeEach
    void signUp() {
        student = Client.visitor().signUp("Student");
    }

    @Test
    void aLessonThatGoesBehindAGateLocksOutThoseWhoHaveNotPassed() {
        TaughtCourse course = taught("gate: true");
        course.sit(student, "quiz", "wrong");
        course.sit(Client.visitor().signUp("Passer"), "quiz", "x");

        assertThat(lines(course.folder()
                        .delete("1-notes.md")
                        .write("3-notes.md", NOTES)
                        .publish()))
                .containsExactly(
                        "  1 setting changed",
                        "    quiz: place 2 → 1",
                        "  Locked until they pass quiz (1 learner)",
                        "    notes",
                        "  Closed to visitors",
                        "    notes",
                        "  1 learner affected. No history is lost.");
    }

    @Test
    void onlyWhatAnAuthorWritesKeepsItsNameInVietnamese() {
        assertThat(new SettingChange("quiz", "place", "2", "1").text(Language.VI))
                .isEqualTo("quiz: vị trí 2 → 1");
        assertThat(new SettingChange("quiz", "pass", "", "80").text(Language.VI))
                .isEqualTo("quiz: pass (không đặt) → 80");
    }

    @Test
    void aCheckpointsRulesSayWhoLosesAttemptsAndWhoseKeysOpen() {
        TaughtCourse course = taught("attempts: 3");
        course.sit(student, "quiz", "wrong");
        course.folder().answer(Client.visitor().signUp("Reader"), "n", "replica");

        assertThat(lines(course.folder()
                        .write("2-quiz.md", quiz("attempts: 1\npass: 90"))
                        .publish()))
                .containsExactly(
                        "  2 settings changed",
                        "    quiz: attempts 3 → 1",
                        "    quiz: pass (not set) → 90",
                        "  No attempt is left (1 learner)",
                        "    quiz",
                        "  Fewer attempts are left (1 learner)",
                        "    quiz",
                        "  The next attempt has other rules or questions (1 learner)",
                        "    quiz",
                        "  Keys become due (1 learner)",
                        "    quiz",
                        "  2 learners affected. No history is lost.");
    }

    @Test
    void aRollbackToAPremiumCourseShowsWhomItStopsInAnAttempt() {
        TaughtCourse course = taught("attempts: 3");
        course.folder().write("course.md", "---\naccess: premium\n---\n").publish();
        course.folder().delete("course.md").publish();
        course.fillIn(student, "quiz", "x");

        try (var browser =
                new Browser().signIn(course.folder().staff(Staff.Role.AUTHOR).email())) {
            assertThat(browser.open("/author/" + course.folder().slug() + "/revisions/2")
                            .textContent("main"))
                    .contains("Locked until they have premium access", "notes, quiz", "1 learner")
                    .contains("An attempt under way cannot be continued", "access open → premium");
            browser.inspect("plan");
        }
    }

    @Test
    void forgivingTyposCountsTheAnswersThatARegradeWouldRaise() {
        TaughtCourse course = taught("attempts: 3");
        course.folder().answer(student, "n", "replcia");

        Plan plan =
                course.folder().write("course.md", "---\ntypos: forgive\n---\n").publish();

        assertThat(List.of(plan.learners(), plan.regrade().raised())).containsOnly(1);
    }

    @Test
    void anExerciseThatMovesTakesTheDatesOfItsNewLesson() {
        var course = TaughtCourse.of(courses.publish(TaughtCourse.EXERCISE));
        String code = TaughtCourse.EXERCISE.get("code.md");
        course.folder()
                .write("code.md", code + blank("a", "x") + blank("b", "x"))
                .write("notes.md", NOTES + blank("c", "x"))
                .publish();
        course.schedule("notes", "due", clock.instant().minus(Duration.ofDays(1)), "latePenalty", 0.25);
        course.sendCode(student, "s + s").expect(200);

        Plan plan = course.folder()
                .write("code.md", "# Code\n\n" + blank("a", "x") + blank("b", "x"))
                .write("notes.md", NOTES + blank("c", "x") + "::: code #echo exercise=echo tries=1\nTry it.\n:::\n")
                .publish();

        assertThat(lines(plan))
                .contains(
                        "    notes #echo: tries (not set) → 1",
                        "  No attempt is left (1 learner)",
                        "  An exercise or written work has other dates (1 learner)",
                        "  Grades that rise: 0. Grades that fall: 1, by up to 25 percentage points. No score changes.");
    }

    @Test
    void writtenWorkSaysWhoLosesTheModelAnswerAndWhoCanNoLongerHandIn() {
        String notes = NOTES + blank("m", "x");
        String essay = "# Ice\n\n" + blank("a", "x") + blank("b", "x");
        var essays = new EssayClass(
                TaughtCourse.of(courses.publish(Map.of("essay.md", essay + EssayClass.ITEM, "notes.md", notes))));
        TaughtCourse course = essays.course();
        course.schedule("notes", "closes", clock.instant().minus(Duration.ofDays(1)));
        essays.handingIn("It is less dense.");
        essays.mark(course.instructor(), essays.firstPending(), 3).expect(204);
        essays.handingIn("It is cold.");

        Plan plan = course.folder()
                .write("essay.md", essay)
                .write("notes.md", notes + EssayClass.ITEM.replace("points=5", "points=5 keys=never"))
                .publish();

        assertThat(lines(plan))
                .contains(
                        "  No attempt is left (1 learner)",
                        "  Keys that were due are held back (1 learner)",
                        "  An exercise or written work has other dates (2 learners)");
    }

    @Test
    void aColumnForWorkDoneElsewhereLeavesTheGradeWithItsGroup() {
        String groups = "---\ngroups:\n  exams: {weight: 50}\n  %s: {weight: 50}\n---\n";
        var course = TaughtCourse.of(
                courses.publish(Map.of("course.md", groups.formatted("talks"), "quiz.md", quiz("group: exams"))));
        course.sit(student, "quiz", "x");
        elsewhere.add(course.folder().live(), "A talk", 10, "talks");

        Plan plan =
                course.folder().write("course.md", groups.formatted("essays")).publish();

        assertThat(plan.grades().changes())
                .singleElement()
                .matches(change -> change.title().equals("A talk") && change.after() == null);
        assertThat(List.of(plan.learners(), plan.grades().raised())).containsOnly(1);
    }

    @Test
    void anEditOfADraftSaysThatItReachesNobody() {
        var course = courses.publish(Map.of("a.md", NOTES, "b.md", "---\ndraft: true\n---\nOne"));

        assertThat(lines(course.write("b.md", "---\ndraft: true\n---\nTwo").publish()))
                .containsExactly("  Only drafts, file names or ids change.");
    }

    private TaughtCourse taught(String rules) {
        return TaughtCourse.of(courses.publish(Map.of("1-notes.md", NOTES, "2-quiz.md", quiz(rules))));
    }

    private static String quiz(String rules) {
        return "---\nkind: checkpoint\n" + rules + "\n---\n# Quiz\n\n" + blank("q", "x");
    }

    private static List<String> lines(Plan plan) {
        return plan.lines().subList(1, plan.lines().size());
    }
}
