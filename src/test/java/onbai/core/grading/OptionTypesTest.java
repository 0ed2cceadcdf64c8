package onbai.core.grading;

import static onbai.core.grading.Authored.ids;
import static onbai.core.grading.Authored.showing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import onbai.core.course.Item;
import onbai.testing.TaughtCourse;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OptionTypesTest {
    private static final String ORDER = "order\nSort.\n\n1. a\n2. b\n3. c\n4. d";
    private static final String MATCH = "match\nPair.\n\n- a -> x\n- b -> y\n- c -> z\n- d -> x";

    @TempDir
    Path folder;

    @Test
    void aSingleChoiceTakesOneOption() {
        Item item = item("choice\nPick.\n\n- [x] a\n- [ ] b\n- [ ] c");
        assertThat(grade(item, "a").verdict()).isEqualTo(Verdict.CORRECT);
        assertThat(grade(item, "b")).isEqualTo(new Grade(Verdict.WRONG, 0, List.of()));
        assertThat(List.of(grade(item), grade(item, "a", "b"), grade(item, "0")))
                .containsOnly(Grade.UNREADABLE);
    }

    @Test
    void wrongTicksCancelRightOnes() {
        Item item = item("choice\nPick.\n\n- [x] a\n- [x] b\n- [x] c\n- [ ] d");
        assertThat(grade(item, "c", "a", "b").verdict()).isEqualTo(Verdict.CORRECT);
        assertThat(grade(item, "a", "a", "b").score()).isCloseTo(2.0 / 3, within(1e-9));
        assertThat(grade(item, "a", "b", "c", "d").score()).isZero();
        assertThat(grade(item("choice multiple\nPick.\n\n- [x] a\n- [ ] b\n- [ ] c"), "a", "b")
                        .score())
                .isEqualTo(0.5);
    }

    @Test
    void whatIsShownOwesNothingToTheKeyOrTheAuthorsOrder() {
        Item one = item("choice\nPick.\n\n- [x] a\n- [ ] b\n- [ ] c");
        Item other = item("choice\nPick.\n\n- [x] c\n- [ ] a\n- [ ] b");
        Set<List<Option>> arrangements = new HashSet<>();
        for (long seed = 0; seed < 100; seed++) {
            arrangements.add(options(one, seed));
            assertThat(options(one, seed)).isEqualTo(options(other, seed));
        }
        assertThat(arrangements).hasSize(6);
        assertThat(options(item("choice keep-order\nPick.\n\n- [x] c\n- [ ] a\n- [ ] b"), 7))
                .extracting(option -> option.label().text())
                .containsExactly("c", "a", "b");
    }

    @Test
    void orderAndMatchNeverStartSolved() {
        for (Item item : List.of(item("order\n- a\n- b\n- c"), item("match\n- a -> x\n- b -> y\n- c -> z"))) {
            for (long seed = 0; seed < 200; seed++) {
                Grade untouched = QuestionTypes.of(item).grade(showing(item, seed), Option.ids(options(item, seed)));
                assertThat(untouched.verdict()).isIn(Verdict.WRONG, Verdict.PARTIAL);
            }
        }
    }

    @Test
    void anOrderIsScoredByItsPairs() {
        Item item = item(ORDER);
        assertThat(grade(item, "a", "b", "c", "d").verdict()).isEqualTo(Verdict.CORRECT);
        assertThat(grade(item, "b", "a", "c", "d").score()).isCloseTo(2.0 / 3, within(1e-9));
        assertThat(grade(item, "d", "c", "b", "a").verdict()).isEqualTo(Verdict.WRONG);
        assertThat(List.of(grade(item, "a", "b"), grade(item, "a", "a", "b", "c")))
                .containsOnly(Grade.UNREADABLE);
    }

    @Test
    void aMatchIsScoredByItsRows() {
        Item item = item(MATCH);
        assertThat(options(item, 0)).hasSize(3);
        assertThat(grade(item, "x", "y", "z", "x").verdict()).isEqualTo(Verdict.CORRECT);
        assertThat(grade(item, "x", "z", "", "x").score()).isEqualTo(0.5);
        assertThat(List.of(grade(item, "", "", "", ""), grade(item, "x"))).containsOnly(Grade.UNREADABLE);
    }

    @Test
    void anAnswerCarriesOverAnEdit() {
        Item asked = item("choice\nPick.\n\n- [x] Tokens\n- [ ] Redsi store\n- [ ] Files");
        Item fixed = item("choice\nPick.\n\n- [ ] Disks\n- [x] Redis store\n- [ ] Tokens");
        assertThat(regrade(asked, fixed, "Redsi store").verdict()).isEqualTo(Verdict.CORRECT);
        assertThat(regrade(asked, fixed, "Tokens").verdict()).isEqualTo(Verdict.WRONG);
        assertThat(regrade(asked, fixed, "Files")).isEqualTo(Grade.UNREADABLE);

        Item reordered = item("match\nPair.\n\n- c -> z\n- b -> y\n- d -> x\n- a -> x");
        assertThat(regrade(item(MATCH), reordered, "x", "y", "z", "x").score()).isEqualTo(1);

        Item drawn = item("number\nGiven: n = 1..1\n\n[[= n]]");
        assertThat(regrade(drawn, item("number\nGiven: n = 1..1\n\n[[= n * 2]]"), "2")
                        .score())
                .isEqualTo(1);
        assertThat(regrade(drawn, item("number\nGiven: n = 2..2\n\n[[= n]]"), "2"))
                .isEqualTo(Grade.UNREADABLE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            choice~Q~~- [ ] a~- [ ] b; No option is marked
            choice~Q~~- [x] a; at least two
            choice~Q~~- [x] a~- [ ] a; stands twice
            order~Q~~- a~- b; at least three
            match~Q~~- a -> x~- b -> x; two different right sides
            match~Q~~- a -> x~- a -> y; stands twice
            blank teaches=gone~[[a]]; which this course lacks
            blank teaches=lesson#gone~[[a]]; no heading
            """)
    void saysWhatIsWrongWithAnItem(String block, String message) {
        assertThat(new Authored(folder).errors("en", "::: " + block.replace('~', '\n') + "\n:::\n"))
                .singleElement()
                .asString()
                .contains(message);
    }

    @Test
    void saysWhatIsWrongWithACheckpoint() {
        String lesson = "---\nkind: checkpoint\npass: 0.7\ndraw: 2\ngate: maybe\n---\nFront: a\nBack: b\n";
        assertThat(String.join("\n", new Authored(folder).errors("en", lesson)))
                .contains(
                        "\"pass\" takes a whole number",
                        "\"draw\" takes a whole number from 1 to 1",
                        "\"gate\" is",
                        "cannot hold a card");
    }

    @Test
    void codeInACheckpointTakesNoRulesOfItsOwn() throws IOException {
        String lesson = "---\nkind: checkpoint\n---\n# Test\n\n::: code exercise=echo %s\n:::\n";
        Path exercise = Files.createDirectories(folder.resolve("course/exercises/echo"));
        for (String name : List.of("task.md", "cases.txt", "starter.js", "solution.js")) {
            Files.writeString(exercise.resolve(name), TaughtCourse.EXERCISE.get("exercises/echo/" + name));
        }
        assertThat(new Authored(folder).errors("en", lesson.formatted("points=2")))
                .isEmpty();
        for (String word : List.of("tries", "group", "keys")) {
            String value = word.equals("keys") ? "never" : "2";
            assertThat(new Authored(folder).errors("en", lesson.formatted(word + "=" + value)))
                    .singleElement()
                    .asString()
                    .contains('"' + word + '"', "no effect");
        }
    }

    private Item item(String block) {
        return new Authored(folder).item(block);
    }

    private static List<Option> options(Item item, long seed) {
        return QuestionTypes.of(item).options(showing(item, seed));
    }

    private static Grade grade(Item item, String... texts) {
        return QuestionTypes.of(item).grade(showing(item, 5), ids(item, texts));
    }

    private static Grade regrade(Item asked, Item now, String... texts) {
        return QuestionTypes.of(now).regrade(showing(asked, 5), now, ids(asked, texts));
    }
}
