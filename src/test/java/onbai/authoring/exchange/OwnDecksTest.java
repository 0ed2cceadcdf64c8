package onbai.authoring.exchange;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import onbai.core.scheduling.StudyDay;
import onbai.platform.database.Sql;
import onbai.platform.web.LocalPath;
import onbai.testing.Client;
import onbai.testing.Programs;
import onbai.testing.TestClock;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@QuarkusTest
class OwnDecksTest {

    private static final String SCHEDULES =
            "select flds, ord, type, queue, iif(type, due, 0), reps, cards.data from cards join notes on notes.id = nid order by 1, 2";
    private static final String LOG = "select id, ease from revlog order by id";

    @Inject
    TestClock clock;

    @Inject
    Sql sql;

    Path temp;
    Client learner;
    LocalDate today;

    @BeforeEach
    void startAtNoon(@TempDir Path folder) {
        temp = folder;
        today = StudyDay.of(clock.instant(), ZoneOffset.UTC).plusDays(1);
        clock.advance(Duration.between(clock.instant(), today.atTime(12, 0).toInstant(ZoneOffset.UTC)));
        learner = Client.visitor().signUp("Learner");
    }

    @Test
    void aDeckGoesInAndOutWithItsHistoryMediaAndDueDays() throws Exception {
        assertThat(upload(learner, "Studied.apkg", studied().write(temp))
                        .select(".stats dd")
                        .eachText())
                .containsExactly("6", "5");

        JsonNode heard = card("Hear");
        assertThat(heard.get("reviews").asInt()).isEqualTo(3);
        assertThat(heard.get("stability").asDouble()).isEqualTo(12.5);
        assertThat(heard.get("due").asText()).isEqualTo(today.plusDays(4) + "T04:00:00Z");
        assertThat(card("unlogged").get("stability").asDouble()).isEqualTo(40);
        assertThat(lines("show=suspended")).containsExactly("paused");
        assertThat(lines("show=due")).containsExactly("⟦Hanoi⟧ lies on the Red River");
        assertThat(learner.get("/api/v1/review").json().get("due").asInt()).isEqualTo(2);
        String sound =
                learner.get("/cards/" + heard.get("id")).html().select("audio").attr("src");
        assertThat(learner.get(sound).expect(200).body()).isEqualTo("sound");
        Client other = Client.visitor().signUp("Other");
        other.get(sound).expect(404);

        Path exported = export(learner);
        assertThat(Packages.rows(exported, "select type, queue, iif(type, due, 0), reps from cards order by 1, 2, 3"))
                .containsExactly("0 -1 0 0", "0 0 0 0", "0 0 0 0", "2 2 -2 1", "2 2 4 3", "2 2 10 1");
        assertThat(Packages.rows(exported, "select flds from notes"))
                .anyMatch(fields -> fields.matches("Hear \\[sound:onbai-\\w+.mp3]\u001f<img src=\"onbai-\\w+.png\".*"))
                .anyMatch(fields -> fields.startsWith("{{c1::Hanoi}} lies on the {{c2::Red River}}"));
        assertThat(Packages.rows(exported, LOG)).contains(daysAgo(20) + " 1", daysAgo(19) + " 3", daysAgo(8) + " 4");
        assertComesBackTheSame(exported);
        assertThat(upload(learner, "again.apkg", exported).select(".stats dd").eachText())
                .containsExactly("0", "0", "6");
        assertThat(learner.get("/account/data.json").body()).contains("lies on the", "c291bmQ=");
    }

    @Test
    void aLaterUploadAddsOnlyLaterReviewsAndDeletingLeavesNothing() throws Exception {
        upload(learner, "Studied.apkg", studied().write(temp));
        Packages later = studied()
                .sql("insert into revlog values (%d, 1, 3, 1, 2500)".formatted(daysAgo(1)))
                .sql("update cards set due = 130 where id = 1");

        assertThat(upload(learner, "Studied.apkg", later.write(temp))
                        .select(".stats dd")
                        .eachText())
                .containsExactly("0", "1", "6");
        assertThat(card("Hear").get("due").asText()).isEqualTo(today.plusDays(30) + "T04:00:00Z");
        assertThat(learner.get("/memory").html().select(".recall").text()).contains("Deck");

        String deck = learner.get("/cards")
                .html()
                .select(".stack .entries a")
                .attr("href")
                .replaceAll("\\D", "");
        learner.submit("/decks/" + deck + "/delete").expect(303);
        JsonNode data = learner.get("/account/data.json").json();
        for (String table :
                List.of("card", "review", "item_state", "review_tally", "suspended_item", "personal_file")) {
            assertThat(data.get(table)).as(table).isEmpty();
        }
        assertThat(learner.get("/review").html().text()).contains("Nothing to review yet");
    }

    @Test
    void aTableIsReadAsPeopleSaveItAndTakenUpAtItsPace() throws Exception {
        String rows = IntStream.range(0, 30)
                .mapToObj(row -> "từ " + row + "\tvector<int> *" + row + "*\tn5\r\n")
                .collect(joining());
        Path table = Files.writeString(
                temp.resolve("words.txt"), "\uFEFFFront\tBack\tTags\r\n" + rows + "lonely\t\t\r\n", UTF_16LE);

        assertThat(upload(learner, "Words.csv", table).text())
                .contains("Cards added 30", "One note made no card", "line 32");
        assertThat(learner.get("/review").html().select(".own-card").eachText())
                .containsExactly("từ 0", "vector<int> *0*");
        assertThat(learner.get("/api/v1/review").json().get("due").asInt()).isEqualTo(20);
        assertThat(lines("q=TU+29+n5")).containsExactly("từ 29");
        assertThat(lines("q=%25")).isEmpty();
    }

    @Test
    void newCardsAreCountedBeforeAnExamAndPractisedBySubdeckWithSiblingsApart() throws Exception {
        upload(learner, "Drugs.csv", Files.writeString(temp.resolve("drugs.csv"), """
                front,back,deck
                {{c1::Warfarin}} needs {{c2::checks}},,Blood
                Heparin,fast,Blood
                Aspirin,weak,Blood
                Insulin,low,Sugar
                Digoxin,slow,Blood
                """));
        learner.submit("/cards/" + card("Aspirin").get("id") + "/rating", "answer", "1", "round", "0")
                .expect(303);
        learner.submit("/cards/" + card("Digoxin").get("id") + "/suspend").expect(303);
        String deck = learner.get("/cards").html().select(".stack .entries a").attr("href");
        String exam = learner.get(deck).html().select("a[href^=/exam]").attr("href");
        learner.submit(exam, "day", today.plusDays(3).toString(), "target", "95")
                .expect(303);

        Element page = learner.get(exam).expect(200).html();
        assertThat(page.select("#Foreseen").text()).contains("for the item in", "4 cards are still new");
        assertThat(page.select("#Practise label").eachText()).containsExactly("Blood", "Sugar");
        String practice = exam.replace("/exam", "/practise");
        assertThat(practised(
                        practice + "&lesson=" + page.select("[name=lesson]").val()))
                .containsExactly("Aspirin", "[…] needs checks", "Heparin", "Warfarin needs […]");
        assertThat(practised(practice)).hasSize(5);
    }

    @Test
    void aLargeUploadThatIsTriedAgainCountsAsOneAndIsKnownToThePlanner() throws Exception {
        String rows = IntStream.range(0, 1_100).mapToObj(row -> row + ",back\n").collect(joining());
        sql.update("create sequence tries").execute();
        sql.update("alter table card add check (front <> 'stumble' or nextval('tries') > 1) not valid")
                .execute();
        try {
            send(learner, "Long.csv", (rows + "stumble,once\n").getBytes(UTF_8)).expect(303);
            Element state = await().atMost(Duration.ofMinutes(1))
                    .until(
                            () -> {
                                clock.advance(Duration.ofSeconds(5));
                                return learner.get("/cards/upload").html().expectFirst("#Upload");
                            },
                            page -> !page.hasAttr("hx-get"));

            assertThat(state.select(".stats dd").eachText()).containsExactly("1,101", "0");
            assertThat(sql.query("select last_value from tries")
                            .mapTo(Long.class)
                            .one())
                    .isEqualTo(2);
            assertThat(sql.query("select reltuples from pg_class where oid = 'card'::regclass")
                            .mapTo(Double.class)
                            .one())
                    .isGreaterThan(1_100);
        } finally {
            sql.update("drop sequence tries cascade").execute();
        }
    }

    private List<String> practised(String start) {
        List<String> fronts = new ArrayList<>();
        Element page = learner.get(start).expect(200).html();
        while (!page.select(".item").isEmpty()) {
            fronts.add(page.select(".item-prompt").text());
            page = learner.get(page.select("[aria-keyshortcuts=3]").attr("href"))
                    .html();
        }
        return fronts;
    }

    @Test
    void aFileThatIsNoDeckIsRefusedWithTheReason() throws Exception {
        assertThat(send(learner, "notes.pdf", new byte[] {1}).expect(400).body())
                .contains(".apkg");
        send(learner, "empty.csv", new byte[0]).expect(400);
        Path file = temp.resolve("file");
        assertThat(upload(learner, "a.apkg", Files.writeString(file, "no archive"))
                        .text())
                .contains("damaged");
        assertThat(upload(learner, "a.csv", Files.writeString(file, "café,coffee", ISO_8859_1))
                        .text())
                .contains("CSV UTF-8");
        assertThat(upload(learner, "a.csv", Files.writeString(file, "front,back\n"))
                        .text())
                .contains("holds no card");
        assertThat(upload(learner, "a.csv", Files.writeString(file, "one\ntwo\n"))
                        .text())
                .contains("no tab, comma or semicolon")
                .doesNotContain("--");
        assertThat(upload(learner, "a.csv", Files.writeString(file, "a,b;c\nd,e;f\n"))
                        .text())
                .contains("by comma or by semicolon");
        assertThat(learner.get("/account/data.json").json().get("personal_file"))
                .isEmpty();
    }

    @Test
    void realDecksComeBackTheSame() throws Exception {
        List<Path> decks;
        try (Stream<Path> files = Files.walk(Programs.corpora().resolve("flashcards"))) {
            decks = files.filter(file -> file.toString().endsWith(".apkg")).toList();
        }
        for (Path deck : decks) {
            assertThat(upload(learner, deck.getFileName().toString(), deck).select(".notice.bad, .notice.warn"))
                    .as("%s", deck)
                    .isEmpty();
        }
        Path exported = export(learner);
        // Of their 256 cards, the 24 of the Greek alphabet are in the Morse deck too.
        assertThat(Packages.rows(exported, "select count(*), sum(reps) from cards"))
                .containsExactly("232 6");
        assertComesBackTheSame(exported);
    }

    private void assertComesBackTheSame(Path exported) throws Exception {
        Client second = Client.visitor().signUp("Second");
        upload(second, "mine.apkg", exported);
        Path again = export(second);
        for (String query : List.of(SCHEDULES, LOG)) {
            assertThat(inView(again, query)).containsExactlyInAnyOrderElementsOf(inView(exported, query));
        }
    }

    /** Fields as their words and files, since the same look can be written in several ways. */
    private static List<String> inView(Path apkg, String query) throws Exception {
        return Packages.rows(apkg, query).stream()
                .map(Jsoup::parse)
                .map(row -> row.text() + row.select("[src]").eachAttr("src"))
                .toList();
    }

    /** Made a hundred days ago, at an hour when it was still the day before in UTC. */
    private Packages studied() {
        return new Packages()
                .madeAt(today.minusDays(100).atTime(4, 0).atOffset(ZoneOffset.ofHours(7)))
                .basic()
                .note("heard-0001", 1, "Hear [sound:a b.mp3]", "<img src='cat.png'>")
                .note("unlogged-1", 1, "unlogged", "back")
                .note("paused-001", 1, "paused", "back")
                .note("fresh-0001", 1, "fresh", "back")
                .type(true, List.of("Text", "Extra"), "{{cloze:Text}}", "{{cloze:Text}}<br>{{Extra}}")
                .note("cloze-0001", 2, "{{c1::Hanoi}} lies on the {{c2::Red River}}", "In the north")
                .file("a b.mp3", "sound".getBytes(UTF_8))
                .file("cat.png", "picture".getBytes(UTF_8))
                .sql(
                        "update cards set type = 2, queue = 2, due = 104, ivl = 12, data = '{\"s\":12.5,\"d\":4}' where id = 1")
                .sql("update cards set type = 2, queue = 2, due = -5, odid = 1, odue = 110, ivl = 40 where id = 2")
                .sql("update cards set queue = -1 where id = 3")
                .sql("update cards set type = 2, queue = 2, due = 98, ivl = 3 where id = 5")
                .sql(
                        "insert into revlog values (%d, 1, 1, 0, 0), (%d, 1, 3, 0, 0), (%d, 1, 0, 4, 2500), (%d, 1, 4, 1, 2500), (%d, 5, 3, 0, 0)"
                                .formatted(daysAgo(20), daysAgo(19), daysAgo(10), daysAgo(8), daysAgo(5)));
    }

    private long daysAgo(int days) {
        return today.minusDays(days).atTime(9, 0).toInstant(ZoneOffset.UTC).toEpochMilli();
    }

    private JsonNode card(String word) {
        return learner.get("/api/v1"
                        + learner.get("/cards?q=" + word)
                                .html()
                                .select(".card-lines a")
                                .attr("href"))
                .expect(200)
                .json();
    }

    private List<String> lines(String query) {
        return learner.get("/cards?" + query)
                .expect(200)
                .html()
                .select(".card-lines a > span")
                .eachText();
    }

    private static Client.Reply send(Client sender, String name, byte[] content) {
        return sender.with("Content-Type", "application/octet-stream")
                .send("POST", "/cards/upload?name=" + LocalPath.parameter(name), content);
    }

    static Element upload(Client sender, String name, Path file) throws IOException {
        send(sender, name, Files.readAllBytes(file)).expect(303);
        return await().atMost(Duration.ofMinutes(1))
                .until(
                        () -> sender.get("/cards/upload").html().expectFirst("#Upload"),
                        state -> !state.hasAttr("hx-get"))
                .expectFirst(".upload-result");
    }

    private Path export(Client owner) throws Exception {
        var request = HttpRequest.newBuilder(URI.create(owner.site() + "/export/cards.apkg?deck=all"));
        owner.headers().forEach(request::header);
        Path file = Files.createTempFile(temp, "export", ".apkg");
        assertThat(HttpClient.newHttpClient()
                        .send(request.build(), HttpResponse.BodyHandlers.ofFile(file))
                        .statusCode())
                .isEqualTo(200);
        return file;
    }
}
