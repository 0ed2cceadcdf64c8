package onbai.learning.cards;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import onbai.core.scheduling.Fsrs;
import onbai.core.scheduling.Rating;
import onbai.core.scheduling.StudyDay;
import onbai.testing.Client;
import onbai.testing.TestClock;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class OwnCardsTest {
    @Inject
    TestClock clock;

    Client learner;

    @BeforeEach
    void startAtNoon() {
        var tomorrow = StudyDay.of(clock.instant(), ZoneOffset.UTC).plusDays(1);
        clock.advance(Duration.between(clock.instant(), tomorrow.atTime(12, 0).toInstant(ZoneOffset.UTC)));
        learner = Client.visitor().signUp("Learner");
    }

    @Test
    void aCardJoinsTheQueueAndIsReviewedOnce() {
        assertThat(due()).isZero();
        long id = add("What is **DNS**?", "A directory");
        assertThat(card(id).get("due").isNull()).isTrue();
        assertThat(shown().select(".item-prompt strong").text()).isEqualTo("DNS");

        rate(id, 4, 0);
        rate(id, 1, 0);

        assertThat(card(id).get("reviews").asInt()).isEqualTo(1);
        assertThat(card(id).get("stability").asDouble())
                .isEqualTo(Fsrs.DEFAULT.first(Rating.EASY).stability());
        assertThat(due()).isZero();
        clock.advance(Duration.ofDays(12));
        assertThat(due()).isEqualTo(1);
    }

    @Test
    void aFirstRatingCanBeUndoneAndANewCardSuspended() {
        long id = add("Front", "Back");
        assertThat(due()).isEqualTo(1);
        rate(id, 4, 0);

        learner.submit("/cards/" + id + "/undo", "round", "0").expect(303);
        assertThat(card(id).get("reviews").asInt()).isZero();
        assertThat(due()).isEqualTo(1);
        learner.submit("/cards/" + id + "/suspend").expect(303);
        assertThat(due()).isZero();
        assertThat(learner.get("/review?suspended=" + id).html().text()).contains("until you resume it");
        learner.submit("/cards/" + id + "/resume").expect(303);
        assertThat(due()).isEqualTo(1);
    }

    @Test
    void nobodyElseFindsACard() {
        long id = add("Front", "Back");
        Client other = Client.visitor().signUp("Other");

        other.get("/api/v1/cards/" + id).expect(404);
        other.get("/cards/" + id).expect(404);
        other.submit("/cards/" + id, "front", "Mine", "back", "now").expect(404);
        assertThat(other.get("/cards").html().select(".card-lines li")).isEmpty();
        String deck = learner.get("/cards")
                .html()
                .select(".stack .entries a")
                .attr("href")
                .replaceAll("\\D", "");
        other.get("/cards?deck=" + deck).expect(404);
        other.get("/export/cards.apkg?deck=" + deck).expect(404);
        other.submit("/decks/" + deck, "name", "Mine", "pace", "1").expect(404);
        other.submit("/decks/" + deck + "/delete").expect(404);
        for (String action : List.of("rating", "undo", "suspend", "resume", "delete")) {
            other.submit("/cards/" + id + "/" + action, "answer", "3", "round", "0")
                    .expect(404);
        }
    }

    @Test
    void clozesOfOneTextComeOnDifferentDays() {
        long first = add("{{c1::Hanoi}} lies on the {{c2::Red River::a river}}.", "");
        assertThat(shown().select(".item-prompt").text()).isEqualTo("[…] lies on the Red River.");
        rate(first, 4, 0);
        assertThat(learner.get("/review").html().text()).contains("due in 1 day");

        clock.advance(Duration.ofDays(1));
        assertThat(shown().select(".item-prompt").text()).isEqualTo("Hanoi lies on the [a river].");
    }

    @Test
    void anEditKeepsTheHistoryAndReachesTheSiblings() {
        long first = add("{{c1::Hanoi}} is on the {{c2::Red River}}.", "");
        rate(first, 4, 0);
        JsonNode before = card(first);

        learner.submit("/cards/" + first, "front", "{{c1::Hanoi}} {{c3::lies}} on the {{c2::Red River}}.")
                .expect(303);

        assertThat(card(first).get("due")).isEqualTo(before.get("due"));
        assertThat(learner.get("/cards").html().select(".card-lines a > span").eachText())
                .containsExactly(
                        "Hanoi ⟦lies⟧ on the Red River.",
                        "Hanoi lies on the ⟦Red River⟧.",
                        "⟦Hanoi⟧ lies on the Red River.");
    }

    @Test
    void whatIsTypedStaysText() {
        long id = add(
                "<script>alert(1)</script> <img src=x onerror=alert(1)> [a](javascript:alert(1))",
                "[![](https://example.org/a.png)](https://example.org/)");

        for (String page : List.of("/review", "/cards", "/cards/" + id)) {
            assertThat(learner.get(page)
                            .expect(200)
                            .html()
                            .select("main :is(script:not([src]), img, [onerror], [href^=javascript])"))
                    .isEmpty();
        }
        assertThat(shown().select(".own-card a[href]").eachAttr("href")).containsExactly("https://example.org/");
    }

    @Test
    void aCardThatCannotBeAskedIsRefusedWithTheReason() {
        Map.of(
                        Map.of("back", "b"), "on the front",
                        Map.of("front", "{{c1::never closed"), "on the back",
                        Map.of("front", "x".repeat(50_001), "back", "b"), "50,000 characters",
                        Map.of("front", "{{c1::".repeat(9) + "x" + "}}".repeat(9)), "inside one another")
                .forEach((body, reason) -> assertThat(
                                learner.post("/api/v1/cards", body).expect(400).body())
                        .contains(reason));
    }

    private long add(String front, String back) {
        return learner.post("/api/v1/cards", Map.of("front", front, "back", back))
                .expect(201)
                .json()
                .get("id")
                .asLong();
    }

    private void rate(long id, int rating, int round) {
        learner.submit("/cards/" + id + "/rating", "answer", "" + rating, "round", "" + round)
                .expect(303);
    }

    private JsonNode card(long id) {
        return learner.get("/api/v1/cards/" + id).expect(200).json();
    }

    private int due() {
        return learner.get("/api/v1/review").expect(200).json().get("due").asInt();
    }

    private Element shown() {
        return learner.get("/review").expect(200).html().expectFirst(".item");
    }
}
