package onbai.learning.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import onbai.core.scheduling.Fsrs;
import onbai.core.scheduling.Rating;
import onbai.platform.database.Sql;
import onbai.testing.Client;
import onbai.testing.Courses;
import onbai.testing.TestClock;
import org.junit.jupiter.api.Test;

@QuarkusTest
class FitModelTest {
    @Inject
    Courses courses;

    @Inject
    TestClock clock;

    @Inject
    QueueFits queueFits;

    @Inject
    Sql sql;

    @Test
    void aNewcomerGainsFromTheClassOnDayOne() {
        var course = courses.publishLesson(ReviewQueueTest.cards(100));
        Client forgetful = Client.visitor().signUp("Forgetful");
        for (int card = 0; card < 100; card++) {
            course.rate(forgetful, "c" + card, 3).expect(200);
        }
        clock.advance(Duration.ofDays(2));
        for (int card = 0; card < 100; card++) {
            course.rate(forgetful, "c" + card, card % 2 == 0 ? 1 : 3).expect(200);
            if (card == 49) {
                clock.advance(Duration.ofDays(1));
            }
        }

        queueFits.run(clock.instant());

        await().atMost(Duration.ofSeconds(30))
                .until(() -> 2
                        == sql.query("select count(*) from memory_model where course_id = :course")
                                .bind("course", course.live().id())
                                .mapTo(Integer.class)
                                .one());
        Client newcomer = Client.visitor().signUp("Newcomer");
        course.rate(newcomer, "c0", 3).expect(200);
        assertThat(course.item(newcomer, "c0").get("stability").asDouble())
                .isLessThan(Fsrs.DEFAULT.first(Rating.GOOD).stability() / 2);
    }
}
