package onbai.learning.offline;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Lists;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import onbai.core.scheduling.Planner;
import onbai.core.scheduling.Rating;
import onbai.core.scheduling.Schedule;
import onbai.core.standing.ItemState;
import onbai.learning.record.History;
import onbai.learning.record.ItemStates;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;
import onbai.testing.Client;
import onbai.testing.Courses;
import onbai.testing.TestClock;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class SaveRatingsTest {
    private static final String CARD = "::: card #%s\nFront: Is it %<s?\nBack: Yes.\n:::\n\n";

    @Inject
    Courses courses;

    @Inject
    TestClock clock;

    @Inject
    ItemStates states;

    @Inject
    Sql sql;

    private Courses.Folder course;
    private Client student;
    private Viewer learner;
    private Instant now;

    @BeforeEach
    void signUp() {
        student = Client.visitor().signUp("Lan");
        long id = sql.query("select id from account where email = :email")
                .bind("email", student.email())
                .mapTo(Long.class)
                .one();
        learner = new Viewer(id, student.email(), "Lan", false, ZoneOffset.UTC);
        now = clock.instant().truncatedTo(ChronoUnit.SECONDS);
    }

    @Test
    void aScheduleIsTheSameInWhateverOrderAndHoweverOftenItsRatingsArrive() {
        List<String> cards = IntStream.range(0, 30).mapToObj(card -> "c" + card).toList();
        course = courses.publishLesson(cards.stream().map(CARD::formatted).collect(joining()));
        var random = new Random(22);
        Map<String, Schedule> inOrder = new HashMap<>();
        List<Map<String, Object>> ratings = new ArrayList<>();
        for (String card : cards) {
            Planner planner = history(card).planner();
            Instant at = now.minus(Duration.ofDays(300));
            int rating = 5;
            for (int left = random.nextInt(10); left >= 0; left--) {
                int before = rating;
                rating = 1 + random.nextInt(4);
                boolean tied = rating >= before && random.nextInt(3) == 0;
                at = at.plus(Duration.ofMinutes(tied ? 0 : 1 + random.nextInt(random.nextBoolean() ? 20 : 40_000)));
                inOrder.put(card, planner.outcomes(inOrder.get(card), at).get(Rating.of(rating)));
                ratings.add(rating(card + " " + left, card, rating, at));
            }
        }
        List<Map<String, Object>> arriving = new ArrayList<>(ratings);
        arriving.addAll(ratings.subList(0, ratings.size() / 2));
        Collections.shuffle(arriving, random);

        int saved = Lists.partition(arriving, 17).stream()
                .mapToInt(batch -> send(batch).get("saved").asInt())
                .sum();

        assertThat(saved).isEqualTo(ratings.size());
        assertThat(cards)
                .allSatisfy(card -> assertThat(history(card).state().schedule()).isEqualTo(inOrder.get(card)));
    }

    @Test
    void oneBatchSentManyTimesAtOnceIsSavedOnce() {
        course = courses.publishLesson(CARD.formatted("a"));
        var batch = List.of(rating("one", "a", 3, now.minusSeconds(900)), rating("two", "a", 3, now));

        assertThat(IntStream.range(0, 6)
                        .parallel()
                        .mapToObj(unused -> send(batch).toString()))
                .containsOnly("{\"saved\":2}", "{\"saved\":0}")
                .containsOnlyOnce("{\"saved\":2}");
        assertThat(course.item(student, "a").get("attempts").asInt()).isEqualTo(2);
        assertThat(history("a").state().done()).isTrue();
    }

    @Test
    void aTimeThatCannotBeTrueCountsAsNowAndKeepsItsOrder() {
        course = courses.publishLesson(CARD.formatted("fast") + CARD.formatted("reset"));
        Instant nextYear = now.plus(Duration.ofDays(365));
        send(List.of(
                rating("2", "fast", 1, nextYear.plusSeconds(60)),
                rating("1", "fast", 4, nextYear),
                rating("3", "reset", 3, Instant.EPOCH)));

        assertThat(history("fast").state().schedule().lapses()).isEqualTo(1);
        assertThat(List.of("fast", "reset"))
                .allSatisfy(card -> assertThat(history(card).state().schedule().reviewedAt())
                        .isBetween(now, clock.instant()));
    }

    @Test
    void aRetiredCardKeepsItsRatingAndWhatWasNeverMetIsRefusedAlone() {
        course = courses.publish(Map.of(
                "a.md",
                CARD.formatted("gone"),
                "b.md",
                "::: blank #met\nIt is [[so]].\n:::\n\n::: blank #unmet\nIt is [[not]].\n:::\n",
                "c.md",
                "---\naccess: premium\n---\n" + CARD.formatted("locked")));
        course.rate(student, "gone", 3).expect(200);
        course.answer(student, "met", "wrong").expect(200);
        course.delete("a.md").publish();

        JsonNode reply = send(Stream.of("gone", "met", "unmet", "locked", "unknown")
                .map(id -> rating(id, id, 4, clock.instant()))
                .toList());

        assertThat(reply.get("saved").asInt()).isEqualTo(2);
        assertThat(reply.get("refused")).map(JsonNode::asText).containsOnly("unmet", "locked", "unknown");
        assertThat(history("met").state())
                .extracting(ItemState::reviews, ItemState::done)
                .containsExactly(2, false);
        course.write("a.md", CARD.formatted("gone")).publish();
        assertThat(history("gone").state().reviews()).isEqualTo(2);
    }

    @Test
    void oneShowingRatedInTwoTabsIsOneReview() {
        course = courses.publishLesson(CARD.formatted("a"));
        for (String tab : List.of("one", "two")) {
            Map<String, Object> rating = new HashMap<>(rating(tab, "a", 3, now));
            rating.put("round", 0);
            send(List.of(rating));
        }
        assertThat(history("a").state().reviews()).isEqualTo(1);
    }

    @Test
    void aMalformedRatingIsNamedAndNothingIsSaved() {
        course = courses.publishLesson(CARD.formatted("a"));
        Map<String, Object> good = rating("good", "a", 3, now);
        Map.<String, Object>of("key", "a\0", "rating", 2.5, "at", "yesterday", "item", "", "card", 7)
                .forEach((field, value) -> {
                    Map<String, Object> bad = new HashMap<>(good);
                    bad.put(field, value);
                    assertThat(post(List.of(good, bad))
                                    .expect(400)
                                    .json()
                                    .get("detail")
                                    .asText())
                            .contains("Review 2 ", field);
                });
        post(Collections.nCopies(SentRating.MOST_AT_ONCE + 1, good)).expect(400);
        assertThat(history("a").state().reviews()).isZero();
    }

    @Test
    void onlyItsOwnerRatesACardAndNewCardsRatedOnADeviceUseUpTheirDay() {
        List<String> cards = IntStream.range(0, 45)
                .mapToObj(card -> student.post("/api/v1/cards", Map.of("front", "Word " + card, "back", "Yes"))
                        .expect(201)
                        .json()
                        .get("id")
                        .asText())
                .toList();
        assertThat(due()).isEqualTo(20);
        clock.advance(Duration.ofDays(1));
        List<Map<String, Object>> twoDays = IntStream.range(0, 40)
                .mapToObj(i -> Map.<String, Object>of(
                        "key",
                        "k" + i,
                        i % 2 == 0 ? "card" : "itemId",
                        cards.get(i),
                        "rating",
                        4,
                        "at",
                        (i < 20 ? now : clock.instant()).toString()))
                .toList();

        JsonNode ofAnother = Client.visitor()
                .signUp("Minh")
                .post("/api/v1/reviews", Map.of("reviews", twoDays))
                .expect(200)
                .json();
        assertThat(ofAnother.get("refused")).hasSize(40);
        assertThat(send(twoDays).get("saved").asInt()).isEqualTo(40);
        assertThat(due()).isZero();
    }

    @Test
    void aRatingOfYesterdayTakesItsCardOutOfTodaysPlan() {
        course = courses.publishLesson(CARD.formatted("a"));
        course.rate(student, "a", 1).expect(200);
        Instant yesterday = clock.instant().plusSeconds(60);
        clock.advance(Duration.ofDays(1));
        assertThat(due()).isEqualTo(1);

        send(List.of(
                rating("1", "a", 4, yesterday),
                rating("2", "a", 4, yesterday.plusSeconds(1)),
                rating("3", "a", 4, yesterday.plusSeconds(2))));

        assertThat(due()).isZero();
    }

    private int due() {
        return student.get("/api/v1/review").expect(200).json().get("due").asInt();
    }

    private Map<String, Object> rating(String key, String item, int rating, Instant at) {
        return Map.of("key", key, "course", course.slug(), "item", item, "rating", rating, "at", at.toString());
    }

    private JsonNode send(List<Map<String, Object>> ratings) {
        return post(ratings).expect(200).json();
    }

    private Client.Reply post(List<Map<String, Object>> ratings) {
        return student.post("/api/v1/reviews", Map.of("reviews", ratings));
    }

    private History history(String item) {
        return states.history(Optional.of(learner), course.live().item(item));
    }
}
