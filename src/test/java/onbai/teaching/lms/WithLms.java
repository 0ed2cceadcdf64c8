package onbai.teaching.lms;

import static onbai.testing.TaughtCourse.blank;
import static onbai.testing.TaughtCourse.checkpoint;
import static org.awaitility.Awaitility.await;

import jakarta.inject.Inject;
import java.time.Duration;
import java.util.Map;
import onbai.people.account.CreateAccount;
import onbai.platform.database.Sql;
import onbai.testing.ArrangedClass;
import onbai.testing.Client;
import onbai.testing.Courses;
import onbai.testing.EssayClass;
import onbai.testing.LmsSchool;
import onbai.testing.MockLms;
import onbai.testing.TaughtCourse;
import onbai.testing.TestClock;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** A course for its class only, and an LMS that is not registered yet. */
abstract class WithLms {
    @Inject
    Courses courses;

    @Inject
    CreateAccount accounts;

    @Inject
    TestClock clock;

    @Inject
    Sql sql;

    MockLms lms;
    LmsSchool school;
    TaughtCourse course;
    ArrangedClass room;
    Client admin;

    @BeforeEach
    void open() {
        lms = new MockLms(clock);
        school = new LmsSchool(lms, Client.visitor());
        course = TaughtCourse.of(courses.publish(Map.of(
                "course.md",
                "---\naccess: class\n---\n# Chemistry\n",
                "1-atoms.md",
                "# Atoms\n\n" + blank("atom", "x"),
                "2-exam.md",
                checkpoint(3, blank("a", "x") + blank("b", "y") + blank("c", "z")),
                "3-essay.md",
                "# Ice\n\n" + EssayClass.ITEM)));
        room = new ArrangedClass(course);
        admin = Client.visitor()
                .signIn(accounts.run(Client.newEmail(), "Admin", Client.PASSWORD, true)
                        .email());
    }

    /** Other tests share the site, and must not pay for watching this LMS. */
    @AfterEach
    void close() {
        sql.update("delete from lms; delete from lms_invitation; delete from lms_launch")
                .execute();
        lms.close();
    }

    void registerAndLink() {
        school.register(admin);
        school.link(course.instructor(), course.folder().slug());
    }

    MockLms.User learner(String name) {
        return lms.enrol(name, Client.newEmail(), "Learner");
    }

    /** Lets the site's time pass, a watch at a time, until the jobs have brought this about. */
    void eventually(Runnable assertion) {
        await().pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(150))
                .atMost(Duration.ofSeconds(40))
                .untilAsserted(() -> {
                    clock.advance(Duration.ofSeconds(10));
                    assertion.run();
                });
    }

    Document status(String query) {
        return course.instructor().get(school.status + query).expect(200).html();
    }

    long id(Client person) {
        return room.idOf(person);
    }
}
