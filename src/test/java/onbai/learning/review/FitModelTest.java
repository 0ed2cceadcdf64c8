package onbai.learning.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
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

    @Test
    void ownCardsAreFittedTooAndEnrolInNothing() {
        Client learner = Client.visitor().signUp("Forgetful");
        List<Long> cards = Stream.generate(() -> addCard(learner)).limit(101).toList();
        Instant start = clock.instant().minus(Duration.ofDays(9));
        List<Map<String, Object>> reviews = new ArrayList<>();
        for (int card = 0; card < 100; card++) {
            reviews.add(review(cards.get(card), 3, start));
            reviews.add(review(
                    cards.get(card),
                    card % 2 == 0 ? 1 : 3,
                    start.plus(Duration.ofDays(2 + card / 50)).plusSeconds(card)));
        }
        learner.post("/api/v1/reviews", Map.of("reviews", reviews)).expect(200);

        queueFits.run(clock.instant());

        await().atMost(Duration.ofSeconds(30))
                .until(() -> sql.query(
                                "select exists (select from memory_model join account on id = account_id where email = :email)")
                        .bind("email", learner.email())
                        .mapTo(Boolean.class)
                        .one());
        learner.post("/api/v1/reviews", Map.of("reviews", List.of(review(cards.get(100), 3, clock.instant()))))
                .expect(200);
        assertThat(learner.get("/api/v1/cards/" + cards.get(100))
                        .json()
                        .get("stability")
                        .asDouble())
                .isLessThan(Fsrs.DEFAULT.first(Rating.GOOD).stability() / 2);
        assertThat(learner.get("/account/data.json").json().get("enrolment")).isEmpty();
    }

    private static long addCard(Client learner) {
        return learner.post("/api/v1/cards", Map.of("front", "Front", "back", "Back"))
                .expect(201)
                .json()
                .get("id")
                .asLong();
    }

    private static Map<String, Object> review(long card, int rating, Instant at) {
        return Map.of("key", UUID.randomUUID().toString(), "card", card, "rating", rating, "at", at.toString());
    }
}
