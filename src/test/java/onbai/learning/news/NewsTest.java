package onbai.learning.news;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import onbai.platform.database.Sql;
import onbai.platform.jobs.Jobs;
import onbai.platform.jobs.NewJob;
import onbai.platform.jobs.RecurringJob;
import onbai.testing.ArrangedClass;
import onbai.testing.Client;
import onbai.testing.Courses;
import onbai.testing.EssayClass;
import onbai.testing.Postbox;
import onbai.testing.TaughtCourse;
import onbai.testing.TestClock;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class NewsTest {
    @Inject
    Courses courses;

    @Inject
    TestClock clock;

    @Inject
    Sql sql;

    @Inject
    Jobs jobs;

    @Inject
    Instance<RecurringJob> recurring;

    private EssayClass essays;
    private TaughtCourse course;

    @BeforeEach
    void setAnEssay() {
        essays = EssayClass.in(courses);
        course = essays.course();
    }

    @Test
    void aMarkIsNewsOnceReleasedAndUntilSeen() {
        Client student = essays.handingIn("Air.");
        course.instructor().submit(essays.marking("/hold")).expect(303);
        essays.mark(course.instructor(), essays.firstPending(), 2).expect(204);
        assertThat(onHomePage(student)).isEmpty();

        course.instructor().submit(essays.marking("/release")).expect(303);

        assertThat(onHomePage(student)).contains("has its mark");
        student.get("/news").expect(200);
        assertThat(onHomePage(student)).isEmpty();
    }

    @Test
    void workIsNewsWhileItIsNearlyDueAndNotHandedIn() {
        var room = new ArrangedClass(course);
        room.addCohort("Morning");
        Client student = room.joining(room.cohortLink("Morning"), "Student");
        course.schedule("essay", "due", clock.instant().plus(Duration.ofDays(3)));
        run("due-soon");
        assertThat(onHomePage(student)).isEmpty();

        course.schedule("essay", "due", clock.instant().plus(Duration.ofDays(1)));
        run("due-soon");
        assertThat(onHomePage(student)).contains("“Ice” is due");
        course.folder().answer(student, "why", "Air.").expect(200);
        assertThat(onHomePage(student)).isEmpty();
    }

    @Test
    void aNoticeReachesItsCohortAndLateJoinersAndAMessageOnlyItsList() {
        var room = new ArrangedClass(course);
        String cohort = room.addCohort("Morning");
        Client outside = essays.handingIn("Air.");
        course.schedule("essay", "due", clock.instant().minusSeconds(60));
        Client behind = room.joining(room.cohortLink("Morning"), "Behind");
        room.post("/notices?cohort=" + cohort, "text", "Room 12");
        String next = course.instructor()
                .submit(course.teach("/notices"), "need", "behind", "text", "Come and see me")
                .expect(303)
                .header("Location");
        assertThat(next).contains("need=behind");
        course.instructor()
                .submit(course.teach("/notices"), "need", "unknown", "text", "To nobody")
                .expect(400);
        Client late = room.joining(room.cohortLink("Morning"), "Late");

        assertThat(notices(behind)).containsExactlyInAnyOrder("Room 12", "Come and see me");
        assertThat(notices(late)).containsExactly("Room 12");
        assertThat(notices(outside)).isEmpty();

        room.post("/notices", "text", "To all");
        Client selfPaced = essays.handingIn("Bonds.");
        run("late-notices");
        assertThat(notices(selfPaced)).containsExactly("To all");
    }

    @Test
    void mailGathersWhatIsUnseenAsTextAndStopsAtOneClick() {
        var room = new ArrangedClass(course);
        Client student = essays.handingIn("Air.");
        long id = room.idOf(student);
        sql.update("update account set confirmed = true where id = :id")
                .bind("id", id)
                .execute();
        try (Postbox postbox = new Postbox()) {
            room.post("/notices", "text", "<b>First</b>\r\nBcc: other@example.org");
            room.post("/notices", "text", "Second");
            mailAfter(Duration.ofMinutes(11), id);
            Postbox.Mail mail = postbox.expect(student.email(), 1);
            assertThat(mail.text()).contains("> <b>First</b>", "> Bcc: other@example.org", "> Second");

            room.post("/notices", "text", "Third");
            mailAfter(Duration.ofHours(1), id);
            assertThat(postbox.to(student.email())).hasSize(1);
            Client.visitor()
                    .submit(
                            mail.unsubscribe().replaceAll("^<?" + Postbox.SITE + "|>$", ""),
                            "List-Unsubscribe",
                            "One-Click")
                    .expect(200);
            mailAfter(Duration.ofHours(4), id);
            assertThat(postbox.to(student.email())).hasSize(1);

            student.submit("/news/mail", "wanted", "true").expect(303);
            mailAfter(Duration.ZERO, id);
            assertThat(postbox.expect(student.email(), 2).text())
                    .contains("Third")
                    .doesNotContain("Second");
        }
    }

    /** Through the queue, so that it takes its turn with the order that the site may place by itself. */
    private void mailAfter(Duration wait, long account) {
        clock.advance(wait);
        long job = jobs.enqueue(NewJob.of(MailNews.class, account)).orElseThrow();
        assertThat(jobs.whenEnded(job, Duration.ofSeconds(30)).join()).isTrue();
    }

    private void run(String kind) {
        RecurringJob job = recurring.stream()
                .filter(one -> one.kind().equals(kind))
                .findFirst()
                .orElseThrow();
        assertThatNoException().isThrownBy(() -> job.run(clock.instant()));
    }

    private static String onHomePage(Client reader) {
        return reader.get("/").expect(200).html().select(".news").text();
    }

    private static List<String> notices(Client reader) {
        return reader.get("/news").expect(200).html().select(".news .prose").eachText();
    }
}
