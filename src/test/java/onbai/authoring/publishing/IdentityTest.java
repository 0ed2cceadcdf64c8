package onbai.authoring.publishing;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import onbai.authoring.publishing.Plan.Change;
import onbai.catalog.LiveItem;
import onbai.testing.Client;
import onbai.testing.Courses;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which edits continue an item or a lesson, and which make another. */
@QuarkusTest
class IdentityTest {
    private static final String CHECKPOINT = "---\nkind: checkpoint\n---\nAnswer all of these.\n\n";

    @Inject
    Courses courses;

    /**
     * A semicolon parts items. {@code front / back} is a card, a text with brackets a blank, and either may start with
     * an id. The last column gives, for each item afterwards, the place of the one that it continues, or -1.
     */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            a typo in a short front  | Expier? / Yes                              | Expire? / Yes                                | 0
            a word added             | Why sessions expire? / Keys pile up        | Why do sessions expire? / Keys pile up       | 0
            accents added            | Do trễ là gì? / Thời gian chờ              | Độ trễ là gì? / Thời gian chờ                | 0
            one character, no spaces | 什么是缓村的作用 / 加快读取                  | 什么是缓存的作用 / 加快读取                    | 0
            a rewritten back         | What is TTL? / A timer                     | What is TTL? / How long a key lives          | 0
            a typo on both sides     | What does a cahce trade? / Its own freshnes | What does a cache trade? / Its own freshness | 0
            a new key                | It is in [[Kafka]].                        | It is in [[Redis]].                          | 0
            another subject          | Is Redis durable? / Yes                    | Is MySQL durable? / Yes                      | -1
            a sibling                | What is the capital of France? / Paris     | What is the capital of Spain? / Madrid       | -1
            the next sum of a drill  | What is 120000 plus 3? / It makes 120003   | What is 120000 plus 4? / It makes 120004     | -1
            two that it could be     | Is tier 1 fast? / Yes; Is tier 2 fast? / Yes | Is tier 3 fast? / Yes                      | -1
            two that could be it     | Is tier 1 fast? / Yes                      | Is tier 2 fast? / Yes; Is tier 3 fast? / Yes | -1 -1
            a copy beside it         | Is tier 1 fast? / Yes                      | Is tier 2 fast? / Yes; Is tier 1 fast? / Yes | -1 0
            the first twin deleted   | Say [[a]]; Say [[b]]                       | Say [[b]]                                    | 1
            a twin put in front      | Say [[b]]                                  | Say [[a]]; Say [[b]]                         | -1 0
            a twin rekeyed           | Say [[a]]; Say [[b]]                       | Say [[c]]; Say [[b]]                         | 0 1
            both twins rekeyed       | Say [[a]]; Say [[b]]                       | Say [[c]]; Say [[d]]                         | -1 -1
            an id, all else new      | (a) One? / Yes                             | (a) It is [[two]].                           | 0
            another type, no id      | It is _ / two                              | It is [[two]].                               | -1
            ids swapped              | (a) One? / Yes; (b) Two? / No              | (b) One? / Yes; (a) Two? / No                | 1 0
            an id renamed            | (a) Why expire? / Keys pile up             | (b) Why expire? / Keys pile up               | 0
            two ids, alike           | (a) Why expier? / Keys pile up             | (b) Why expire? / Keys pile up               | -1
            two ids, one question    | (a) It is [[x]].                           | (b) It is [[y]].                             | -1
            an id added with a fix   | Why expier? / Keys pile up                 | (a) Why expire? / Keys pile up               | 0
            an id dropped            | (a) Why expire? / Keys pile up             | Why expire? / Keys pile up                   | 0
            """)
    void anItemContinuesAnotherOnlyWhenThatIsClear(String name, String before, String after, String continued) {
        var course = courses.publishLesson(items(before));
        List<Long> old = identities(course);

        course.write("lesson.md", items(after)).publish();

        assertThat(identities(course).stream().map(id -> "" + old.indexOf(id))).containsExactly(continued.split(" "));
    }

    @Test
    void goingBackToAnOldTextGoesBackToItsIdentityAndVersion() {
        var course = courses.publishLesson(items("(a) Why expire? / Keys pile up"));
        LiveItem first = course.live().item("a");
        course.write("lesson.md", items("(b) Why expire? / Keys pile up")).publish();
        course.write("lesson.md", items("(b) Something else? / Entirely")).publish();

        course.write("lesson.md", items("(a) Why expire? / Keys pile up")).publish();

        assertThat(course.live().item("a"))
                .extracting(LiveItem::id, LiveItem::version)
                .containsExactly(first.id(), first.version());
    }

    @Test
    void identicalTwinsStayWithTheirLessons() {
        String twin = items("Ready? / Yes");
        var course = courses.publish(Map.of("a.md", twin, "b.md", twin));
        long second = course.live().lesson("b").items().get(0).id();

        course.write("a.md", "Nothing").publish();

        assertThat(identities(course)).containsExactly(second);
    }

    @Test
    void aReplacementAcrossAThousandAlikeItemsKeepsThemAll() {
        String deck = IntStream.range(0, 1_000)
                .mapToObj(i -> items("What colour is box " + i + " on the shelf? / Shade " + i))
                .collect(Collectors.joining());
        var course = courses.publishLesson(deck);
        List<Long> before = identities(course);

        Plan plan = course.write("lesson.md", deck.replace("colour", "color")).publish();

        assertThat(plan.changes()).containsOnlyKeys(Change.REWORDED);
        assertThat(identities(course)).isEqualTo(before);
    }

    @Test
    void renumberedFilesKeepTheirLessons() {
        String text = "A session holds what a server must remember about one visitor between two of their requests.";
        String quiz = CHECKPOINT + items("(a) It is [[x]].; (b) That is [[y]].");
        var course = courses.publish(Map.of("part-1.md", text, "quiz-1.md", quiz));
        long part = course.live().lesson("part-1").id();
        long checkpoint = course.live().lesson("quiz-1").id();

        course.write("part-1.md", "Welcome to this course on scaling.")
                .write("part-2.md", text + " Keep it small.")
                .write("quiz-1.md", CHECKPOINT + items("(c) This is [[z]]."))
                .write("quiz-2.md", quiz)
                .publish();

        assertThat(course.live().lesson("part-2").id()).isEqualTo(part);
        assertThat(course.live().lesson("quiz-2").id()).isEqualTo(checkpoint);
        Client.visitor().get(course.url() + "/part-1").expect(200);
    }

    @Test
    void aLessonStaysItselfWhenItsItemsLeave() {
        String cards = items("One? / A; Two? / B");
        var course = courses.publishLesson("Read this.\n\n" + cards);
        long lesson = course.live().lesson("lesson").id();

        Plan plan = course.write("lesson.md", "Read this.")
                .write("review.md", cards)
                .publish();

        assertThat(course.live().lesson("lesson").id()).isEqualTo(lesson);
        assertThat(plan.changes().get(Change.MOVED)).hasSize(2);
    }

    @Test
    void theOldAddressOfADraftTellsNothing() {
        var course = courses.publish(Map.of("a.md", "# Stays", "old.md", items("One? / A")));

        course.delete("old.md")
                .write("secret.md", "---\ndraft: true\n---\n" + items("One? / A"))
                .publish();

        assertThat(course.live().lesson("old").slug()).isEqualTo("secret");
        assertThat(Client.visitor().get(course.url() + "/old").expect(404).body())
                .doesNotContain("secret");
    }

    private static List<Long> identities(Courses.Folder course) {
        return course.live().lessons().stream()
                .flatMap(lesson -> lesson.items().stream())
                .map(LiveItem::id)
                .toList();
    }

    private static String items(String shorthand) {
        StringBuilder markdown = new StringBuilder();
        for (String item : shorthand.split("; ", -1)) {
            String id = item.startsWith("(") ? " #" + item.charAt(1) : "";
            String text = item.substring(id.isEmpty() ? 0 : "(a) ".length());
            markdown.append(
                            text.contains("[[")
                                    ? "::: blank" + id + "\n" + text
                                    : "::: card" + id + "\nFront: " + text.replace(" / ", "\nBack: "))
                    .append("\n:::\n\n");
        }
        return markdown.toString();
    }
}
