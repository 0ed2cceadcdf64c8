package onbai.learning.offline;

import static onbai.testing.TaughtCourse.blank;
import static onbai.testing.TaughtCourse.card;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import onbai.testing.Client;
import onbai.testing.Courses;
import onbai.testing.TaughtCourse;
import onbai.testing.TestClock;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class ReviewCopyTest {

    @Inject
    Courses courses;

    @Inject
    TestClock clock;

    private Client student;

    @BeforeEach
    void signUp() {
        student = Client.visitor().signUp("Lan");
    }

    @Test
    void itHoldsOnlyKeysThatTheLearnerHasSeen() {
        String others = blank("right", "alpha") + blank("revealed", "beta") + blank("missed", "gamma");
        var taught = TaughtCourse.of(courses.publish(Map.of(
                "a.md", others + blank("edited", "delta"),
                "passed.md", TaughtCourse.checkpoint(2, blank("passed", "epsilon")),
                "failed.md", TaughtCourse.checkpoint(2, blank("failed", "omega")))));
        var course = taught.folder();
        course.answer(student, "right", "alpha").expect(200);
        course.answer(student, "edited", "delta").expect(200);
        course.answer(student, "missed", "wrong").expect(200);
        student.submit("/items/" + course.slug() + "/revealed", "intent", "reveal")
                .expect(200);
        taught.sit(student, "passed", "epsilon");
        taught.sit(student, "failed", "wrong");
        course.write("a.md", others + blank("edited", "kappa")).publish();

        Document copy = copy();

        assertThat(copy.select(".item-key").eachText()).containsExactlyInAnyOrder("alpha", "beta", "epsilon");
        assertThat(copy.html()).doesNotContain("gamma", "kappa", "omega");
        assertThat(copy.select("#Copy > span")).hasSize(2);
    }

    @Test
    void everyTypeOfQuestionBecomesACardWithTheNumbersThatWereSeen() {
        var course = courses.publishLesson("""
                ::: choice #choice
                Which is a cache?

                - [x] Redis
                - [ ] Git
                :::

                ::: order #order
                Count:

                1. One
                2. Two
                3. Three
                :::

                ::: match #match
                - Cat -> Meow
                - Dog -> Woof
                :::

                ::: number #number
                Given: n = 100..900

                The number after {n} is [[= n + 1]].
                :::
                """);
        for (String id : List.of("choice", "order", "match")) {
            student.submit("/items/" + course.slug() + "/" + id, "intent", "reveal")
                    .expect(200);
        }
        String url = "/items/" + course.slug() + "/number";
        String variant = student.get(url).html().select("[name=variant]").val();
        String seen = student.submit(url, "intent", "reveal", "variant", variant)
                .html()
                .select(".item-key")
                .text();

        Document copy = copy();

        assertThat(copy.select(".item-key").eachText())
                .containsExactly("Redis", "One", "Two", "Three", "Cat → Meow", "Dog → Woof", seen);
        assertThat(copy.select(".as-card :is(input, select):not([type=hidden], [disabled], [disabled] *)"))
                .isEmpty();
    }

    @Test
    void itHoldsTheNextTwoDaysTooAndWhereEachRatingLeads() {
        var course = courses.publishLesson(card("far") + card("near"));
        course.rate(student, "far", 4).expect(200);
        course.rate(student, "near", 1).expect(200);
        clock.advance(Duration.ofMinutes(2));
        course.rate(student, "near", 4).expect(200);
        for (int card = 0; card < 65; card++) {
            student.post("/api/v1/cards", Map.of("front", "Word " + card, "back", "Yes"))
                    .expect(201);
        }

        Document copy = copy();

        assertThat(copy.text()).contains("What is near?", "Word 59").doesNotContain("What is far?", "Word 60");
        assertThat(copy.select("article").eachAttr("data-day").stream().distinct())
                .hasSize(3);
        assertThat(copy.selectFirst("article").select("data").eachText()).startsWith("1 min", "6 min", "10 min");
        assertThat(copy.select("aside").eachAttr("data-step"))
                .containsExactly("learning 0", "learning 1", "relearning 0");
    }

    private Document copy() {
        Client.Reply reply = student.get("/offline/review").expect(200);
        assertThat(reply.header("Cache-Control")).contains("no-store");
        return reply.html();
    }
}
