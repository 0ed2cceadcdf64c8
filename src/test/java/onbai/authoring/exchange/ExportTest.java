package onbai.authoring.exchange;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import onbai.catalog.Staff;
import onbai.testing.Client;
import onbai.testing.Courses;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@QuarkusTest
class ExportTest {
    private static final String LESSON = """
            ::: card #card
            Front: Is $a < b$? ![dot](dot.svg)
            Back: Yes
            :::

            ::: blank #right
            Use [[std::map|map]] and [[Redis]].

            Why: Fast.
            :::

            ::: choice #shown
            Which?

            - [x] one
            - [ ] two
            :::

            ::: number #missed
            It takes [[2..4 ms]] now.
            :::

            ::: blank #changed
            It is [[old]].
            :::

            ::: card #unseen
            Front: Never
            Back: Rated
            :::
            """;

    @Inject
    Courses courses;

    @TempDir
    Path temp;

    private Courses.Folder publish() {
        return courses.publish(Map.of("lesson.md", LESSON, "dot.svg", "<svg xmlns='http://www.w3.org/2000/svg'/>"));
    }

    private Imported download(Client client, String path, String name) throws Exception {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(client.site() + path));
        client.headers().forEach(request::header);
        HttpResponse<Path> reply = HttpClient.newHttpClient()
                .send(request.build(), HttpResponse.BodyHandlers.ofFile(Files.createTempFile(temp, "", name)));
        assertThat(reply.statusCode()).isEqualTo(200);
        return Imported.of(temp, reply.body());
    }

    @Test
    void aStudentGetsTheirLogAndOnlyKeysThatTheyHaveSeen() throws Exception {
        var course = publish();
        Client student = Client.visitor().signUp("An");
        course.rate(student, "card", 4).expect(200);
        course.answer(student, "right", "map", "redis").expect(200);
        student.post(course.api() + "/items/shown/answers", Map.of("reveal", true))
                .expect(200);
        course.answer(student, "missed", "9").expect(200);
        course.answer(student, "missed", "8").expect(200);
        course.answer(student, "changed", "old").expect(200);
        course.write("lesson.md", LESSON.replace("[[old]]", "[[new]]")).publish();

        Imported deck = download(student, "/export/cards.apkg", ".apkg");
        assertThat(deck.summaries())
                .hasSize(3)
                .startsWith(
                        "card: Is a < b? ¦ back: Yes", "blank: Use _____ and _____. ¦ std::map ¦ Redis ¦ why: Fast.");
        assertThat(deck.summaries().get(2)).matches("card: Which\\? (one two|two one) ¦ back: .*one");
        assertThat(deck.items().get(0).prompt().html()).contains("class=\"math\"");
        assertThat(deck.draft().files().keySet())
                .isEqualTo(course.draft().files().keySet());

        assertThat(student.get("/export/reviews.csv").expect(200).body())
                .matches("card_id,review_time,review_rating\n"
                        + Stream.of(4, 3, 1, 1, 3)
                                .map(rating -> "\\d+,\\d{13}," + rating + "\n")
                                .collect(joining()));

        course.write("lesson.md", "---\naccess: premium\n---\n" + LESSON).publish();
        assertThat(download(student, "/export/cards.apkg?course=" + course.slug(), ".apkg")
                        .report()
                        .imported())
                .isZero();
        student.get("/export/" + course.slug() + "/questions.gift").expect(403);
        assertThat(Client.visitor().get("/export/reviews.csv").status()).isIn(303, 401);
    }

    @Test
    void anAuthorGetsEveryQuestionAsGift() throws Exception {
        var course = publish();
        Imported bank =
                download(course.staff(Staff.Role.AUTHOR), "/export/" + course.slug() + "/questions.gift", ".gift");

        assertThat(bank.ids()).containsExactly("card", "right", "right-2", "shown", "missed", "changed", "unseen");
        assertThat(bank.summaries())
                .startsWith(
                        "card: Is a < b? ¦ back: Yes",
                        "blank: Use _____ and …. ¦ std::map|map ¦ why: Fast.",
                        "blank: Use … and _____. ¦ Redis ¦ why: Fast.",
                        "choice: Which? ¦ +one ¦ two",
                        "number: It takes _____ ms now. ¦ 3 ± 1");
        assertThat(bank.draft().files().keySet())
                .isEqualTo(course.draft().files().keySet());
    }

    @Test
    void linksLeadBackToTheSite() {
        var course = courses.publish(Map.of("a.md", "Front: See [b](b.md)\nBack: Yes", "b.md", "Text"));
        Client author = course.staff(Staff.Role.AUTHOR);

        Client.Reply gift =
                author.get("/export/" + course.slug() + "/questions.gift").expect(200);
        assertThat(gift.body().replace("\\:", ":")).contains(author.site() + "/courses/" + course.slug() + "/b");
        assertThat(gift.header("Cache-Control")).isEqualTo("no-store");
    }

    @Test
    void aListsKeyIsOnTheBackOfItsCard() throws Exception {
        var course = courses.publishLesson("""
                ::: match #pairs
                Pair them.

                - a -> x
                - b -> y
                - c -> x
                :::

                ::: order #steps
                Order {{these}}.

                1. first
                2. second
                3. third
                :::
                """);
        Client student = Client.visitor().signUp("An");
        for (String id : List.of("pairs", "steps")) {
            student.post(course.api() + "/items/" + id + "/answers", Map.of("reveal", true))
                    .expect(200);
        }

        List<String> cards = download(student, "/export/cards.apkg", ".apkg").summaries();
        assertThat(cards.get(0)).endsWith("back: a → x b → y c → x");
        assertThat(cards.get(1)).startsWith("card: Order {{these}}.").endsWith("back: first second third");
    }
}
