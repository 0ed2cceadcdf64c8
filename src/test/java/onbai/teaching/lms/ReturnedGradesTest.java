package onbai.teaching.lms;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import onbai.core.standing.Percent;
import onbai.testing.Client;
import onbai.testing.EssayClass;
import onbai.testing.MockLms.Activity;
import onbai.testing.MockLms.Health;
import onbai.testing.MockLms.User;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@QuarkusTest
@Tag("slow")
class ReturnedGradesTest extends WithLms {
    private Activity exam;
    private User lan;
    private Client student;

    @BeforeEach
    void comeIn() {
        registerAndLink();
        exam = school.pick("Test");
        lan = learner("Lan");
        student = school.student(lan);
    }

    @Test
    void theLmsFollowsAnswersPenaltiesRegradesAndOverrides() {
        Activity total = school.pick("course’s grade");
        User idle = learner("Idle");
        school.student(idle);
        course.sit(student, "exam", "x", "y", "zed");
        eventually(() -> assertThat(List.of(exam, total))
                .map(column -> lms.score(column, lan))
                .containsExactly(66.6, grade()));
        eventually(() -> assertThat(List.of(exam, total))
                .map(column -> lms.score(column, idle))
                .as("as in the gradebook")
                .containsExactly(null, 0.0));

        course.schedule("exam", "due", clock.instant().minus(Duration.ofDays(1)), "latePenalty", 0.25);
        eventually(() -> assertThat(List.of(lan, idle))
                .map(user -> lms.score(exam, user))
                .containsExactly(41.6, 0.0));
        course.accept("c", "zed");
        eventually(() -> assertThat(lms.score(exam, lan)).isEqualTo(75));
        override("10");
        eventually(() -> assertThat(List.of(exam, total))
                .map(column -> lms.score(column, lan))
                .containsExactly(10.0, grade()));

        course.schedule("exam", "due", clock.instant().plus(Duration.ofMinutes(30)));
        eventually(() -> assertThat(lms.score(exam, idle))
                .as("an extension empties the cell")
                .isNull());
        clock.advance(Duration.ofHours(2));
        eventually(() ->
                assertThat(lms.score(exam, idle)).as("the date has passed").isZero());
    }

    @Test
    void aHeldMarkStaysHereAndWorkBeingMarkedIsNoZero() {
        Activity total = school.pick("course’s grade");
        Activity essay = school.pick("Ice");
        assertThat(essay.title()).as("it quotes no question").isEqualTo("Ice");
        var essays = new EssayClass(course);
        course.instructor().submit(essays.marking("/hold")).expect(303);
        course.folder().answer(student, "why", "It is lighter.");
        essays.mark(course.instructor(), essays.firstPending(), 4).expect(204);
        course.sit(student, "exam", "no", "no", "no");
        eventually(() -> assertThat(List.of(exam, essay, total))
                .map(column -> lms.score(column, lan))
                .containsExactly(0.0, null, null));
        assertThat(lms.scoresReceived)
                .allMatch(score -> score.path("scoreGiven").asDouble() == 0);

        course.instructor().submit(essays.marking("/release")).expect(303);
        eventually(() -> assertThat(List.of(essay, total))
                .map(column -> lms.score(column, lan))
                .containsExactly(80.0, grade()));
        assertThat(status("").select("tbody a").eachText())
                .as("as the LMS names them")
                .contains(essay.title());
    }

    @Test
    void changesGatherThroughAnOutageAndTheInstructorSeesWhatFailed() {
        eventually(() -> assertThat(status("").select("tbody tr").text()).isEqualTo("Test 0 0 0"));
        lms.health = Health.FAILING;
        List.of("90", "20", "50").forEach(this::override);
        eventually(() -> assertThat(status("").select(".notice.bad").text()).contains("HTTP 503"));
        assertThat(course.page("/gradebook").text()).contains("Some grades have not reached");
        lms.health = Health.FLOODING;
        eventually(() -> assertThat(status("").select(".notice.bad").text()).contains("over 8 MB"));

        admin.submit("/admin/lms/key").expect(303);
        lms.health = Health.WELL;
        eventually(() ->
                assertThat(status("").select("tbody tr, .notice.bad").text()).isEqualTo("Test 1 0 0"));
        assertThat(lms.scoresReceived)
                .singleElement()
                .matches(score -> score.get("scoreGiven").asInt() == 50);

        lms.loseScores();
        course.instructor().submit(school.status + "/send").expect(303);
        eventually(() -> assertThat(lms.score(exam, lan)).isEqualTo(50));

        User tutor = learner("Tutor");
        lms.ungraded.add(tutor.subject());
        course.sit(school.student(tutor), "exam", "x", "y", "z");
        eventually(() -> assertThat(status("").select("tbody tr").text()).isEqualTo("Test 1 0 1"));
        assertThat(firstScore()).contains("Tutor", "does not grade this person", "100%");
    }

    @Test
    void aLockedColumnHoldsUpNoOtherAndCatchesUpOnceUnlocked() {
        Activity total = school.pick("course’s grade");
        lms.locked.add(exam.column());
        course.sit(student, "exam", "x", "y", "z");
        eventually(() -> assertThat(status("").select("tbody tr").eachText())
                .containsExactly("Test 0 0 1", "The course’s grade 1 0 0"));
        assertThat(lms.score(total, lan)).isEqualTo(grade());
        assertThat(status("").select(".notice.bad")).as("no outage").isEmpty();
        assertThat(firstScore()).contains("locked");

        lms.locked.clear();
        clock.advance(Duration.ofMinutes(10));
        eventually(() -> assertThat(lms.score(exam, lan)).isEqualTo(100));
    }

    @Test
    void aTeacherWhomTheRosterCallsAStudentLeavesTheListByLaunching() {
        User tutor = learner("Tutor");
        lookAgain();
        eventually(() -> assertThat(places()).hasSize(2));
        Stream.of(tutor, lan)
                .forEach(one -> school.enter(new User(one.subject(), one.name(), one.email(), "Instructor"), exam));
        eventually(() -> assertThat(places()).containsExactly("Lan S" + lan.subject()));
        assertThat(room.names("")).as("one who came in as a student stays").containsExactly("Lan");

        school.student(tutor);
        learner("Minh");
        lookAgain();
        eventually(() -> assertThat(places()).hasSize(3));
        assertThat(room.names("")).containsExactlyInAnyOrder("Lan", "Tutor");
    }

    @Test
    void theClassListFollowsTheRoster() {
        User minh = learner("Minh");
        User gone = learner("Gone");
        room.importList("Name,Email\nM.," + minh.email());
        lookAgain();
        eventually(() -> assertThat(places())
                .containsExactlyInAnyOrder(
                        "Lan S" + lan.subject(), "Minh S" + minh.subject(), "Gone S" + gone.subject()));

        course.sit(student, "exam", "x", "y", "z");
        eventually(() -> assertThat(lms.score(exam, lan)).isEqualTo(100));
        lms.roster.removeAll(List.of(lan, gone));
        lms.loseScores();
        lookAgain();
        eventually(() -> assertThat(room.names("")).isEmpty());
        assertThat(places()).noneMatch(place -> place.startsWith("Gone"));

        lms.roster.add(lan);
        lookAgain();
        eventually(() -> assertThat(lms.score(exam, lan)).isEqualTo(100));
        eventually(() -> assertThat(room.names("")).containsExactly("Lan"));

        room.post(room.pageOf(student) + "/remove");
        school.student(lan);
        assertThat(room.names("")).as("an instructor's removal stands").isEmpty();
    }

    @Test
    void aRosterThatLosesEveryStudentRemovesNobody() {
        IntStream.range(0, 4).forEach(i -> school.student(learner("Student " + i)));
        lms.roster.retainAll(List.of(school.teacher));
        lookAgain();
        eventually(() -> assertThat(status("").text()).contains("nobody was taken out"));
        assertThat(room.names("")).hasSize(5);
    }

    @Test
    void anArchivedTermSendsItsLastGradesAndNoLaterOnes() {
        lms.health = Health.FAILING;
        school.enter(lan, exam);
        course.sit(student, "exam", "x", "no", "no");
        room.post("/cohorts/%s/archive"
                .formatted(status("").select(".caption a").attr("href").replaceFirst(".*=", "")));
        school.enter(learner("Late"), exam).expect(409);
        room.addCohort("Spring");
        student.submit(room.cohortLink("Spring")).expect(303);
        override("95");
        lms.health = Health.WELL;
        eventually(() -> assertThat(lms.score(exam, lan)).isEqualTo(33.3));
    }

    private String firstScore() {
        return status(status("").select("tbody a").attr("href").replace("#Scores", ""))
                .selectFirst("#Scores li")
                .text();
    }

    /** A look that read the old roster and ended after the jump would put the next one off by another hour. */
    private void lookAgain() {
        eventually(() -> assertThat(sql.query("select id from job where kind = :kind and state = 'running'")
                        .bind("kind", SyncTimes.JOB)
                        .mapTo(Long.class)
                        .list())
                .isEmpty());
        clock.advance(Duration.ofHours(1));
    }

    private List<String> places() {
        return course.page("/roster").select(".entries > li > div").stream()
                .map(place ->
                        place.ownText() + " " + place.select("span").first().text())
                .toList();
    }

    private Double grade() {
        return Percent.of(course.grade(student).get("grade").asDouble()).doubleValue();
    }

    private void override(String score) {
        String work = "/students/%d/checkpoint/%d"
                .formatted(id(student), course.folder().live().lesson("exam").id());
        room.post(work + "/override", "score", score, "reason", "Oral exam");
    }
}
