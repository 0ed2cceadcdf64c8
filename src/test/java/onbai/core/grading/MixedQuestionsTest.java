package onbai.core.grading;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;
import static onbai.core.grading.Authored.ids;
import static onbai.core.grading.Authored.showing;
import static onbai.core.grading.Verdict.CORRECT;
import static onbai.core.grading.Verdict.PARTIAL;
import static onbai.core.grading.Verdict.WRONG;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Strings;
import com.google.common.collect.Collections2;
import com.google.common.collect.Lists;
import com.google.common.io.Resources;
import com.google.common.primitives.Ints;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import onbai.core.course.Item;
import onbai.core.course.Problem;
import onbai.core.grading.gap.Gap;
import onbai.core.grading.gap.Pairing;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MixedQuestionsTest {
    @TempDir
    Path folder;

    @Test
    void checkAsksAboutAKeyWhoseCapitalsCarryMeaning() {
        String lesson = """
                # Capitals

                ::: blank
                [[CO]], [[acidity | pH]], [[AaBb]], [[TTL]], [[PostgreSQL]], [[exact: Co]], [[text: mW]], [[pick: Aa | aa]]
                :::

                ::: blank exact
                A carrier is [[Aa]].
                :::
                """;

        assertThat(new Authored(folder).draft("en", lesson).problems())
                .extracting(problem -> problem.message())
                .filteredOn(message -> message.contains("in any capitals"))
                .extracting(message -> message.substring(0, message.indexOf(' ')))
                .containsExactlyInAnyOrder("`CO`", "`pH`", "`AaBb`");
    }

    @Test
    void eachGapHasItsOwnKind() {
        Item item = item(
                "number\nAt [[25]] it is a [[pick: liquid | solid | gas]] called [[text: water]], or [[exact: H2O]].");
        QuestionType type = QuestionTypes.of(item);
        List<Gap.Entry> entries = type.gaps(showing(item, 0)).get(1).gap().entries();
        String liquid = Option.id("liquid");

        assertThat(entries).extracting(Gap.Entry::text).containsExactlyInAnyOrder("liquid", "solid", "gas");
        assertThat(grade(item, "25.0", liquid, "Water", "H₂O").score()).isEqualTo(1);
        assertThat(grade(item, "25", "Liquid", "water", "h2o").parts())
                .containsExactly(CORRECT, CORRECT, CORRECT, WRONG);
        assertThat(grade(item, "25", "gas", "", "").score()).isEqualTo(0.25);
        assertThat(grade(item, "25", "plasma", "water", "H2O")).isEqualTo(Grade.UNREADABLE);
        assertThat(type.withoutUnreadable(showing(item, 0), List.of("many", liquid, "ice", "")))
                .containsExactly("", liquid, "ice", "");
        assertThat(type.inWords(showing(item, 0), List.of("25", liquid, "", "")))
                .contains("liquid");
        assertThat(type.readAs(showing(item, 0), List.of("many", "", "", ""))).isEmpty();
        assertThat(List.of(0, 1, 2, 3))
                .filteredOn(blank -> Accepted.appliesTo(item, blank))
                .containsExactly(2, 3);
    }

    @Test
    void theOrderOfADropDownListOwesNothingToItsKey() {
        Item first = item("blank\n[[pick: a | b | c | d]]");
        Item last = item("blank\n[[pick: d | c | b | a]]");
        for (long seed = 0; seed < 20; seed++) {
            assertThat(entries(first, seed)).isEqualTo(entries(last, seed));
        }
        Item kept = item("blank keep-order\n[[pick: 0%: d | 100%: a | c]]");
        assertThat(entries(kept, 0)).containsExactly("d", "a", "c");
        assertThat(QuestionTypes.of(kept).key(showing(kept, 0))).containsExactly("a");
    }

    @Test
    void aPickIsRegradedAfterItsLabelIsMended() {
        Item asked = item("blank\n[[pick: solid | liqiud]]");
        Item mended = item("blank\n[[pick: liquid | solid]]");
        assertThat(QuestionTypes.of(mended)
                        .regrade(showing(asked, 0), mended, List.of(Option.id("liqiud")))
                        .score())
                .isEqualTo(1);
    }

    @Test
    void keysAndGapsMayHaveTheirOwnShare() {
        Item item =
                item("blank weights=3,1\n[[alkene | 50%: olefin | 0%: alkane]] [[number: 10 ± 1% | 50%: 10 ± 10%]]");
        assertThat(grade(item, "olefin", "10")).isEqualTo(new Grade(PARTIAL, 0.625, List.of(PARTIAL, CORRECT)));
        assertThat(grade(item, "alkane", "10.5")).isEqualTo(new Grade(PARTIAL, 0.125, List.of(WRONG, PARTIAL)));
        assertThat(grade(item, "olefn", "20").verdict()).isEqualTo(WRONG);
    }

    @Test
    void aKeyOrAnAcceptedAnswerMayLookLikeAPrefix() {
        Item item =
                Accepted.addTo(item("blank\n[[100%: pick: one]] [[text::new]]"), List.of(new Accepted(0, "0%: a|b")));
        assertThat(grade(item, "pick: one", "text::new").score()).isEqualTo(1);
        assertThat(grade(item, "0%: a|b", "text::new").score()).isEqualTo(1);
    }

    @Test
    void aSetTakesAnyOrderButNoAnswerTwice() {
        Item roots = item("number any-order\n[[2]] and [[3]], both [[text: real]]");
        assertThat(grade(roots, "3", "2", "real").score()).isEqualTo(1);
        assertThat(grade(roots, "3", "3", "2").parts()).containsExactlyInAnyOrder(CORRECT, WRONG, WRONG);
        assertThat(QuestionTypes.of(roots).spelling(showing(roots, 0), List.of("3", "9", "")))
                .containsExactly("3", "2", "real");
        assertThat(grade(item("number any-order\n[[2]] and [[2]]"), "2", "2").score())
                .isEqualTo(1);
        assertThat(grade(item("blank any-order\n[[a|b]] and [[a]]"), "a", "b").score())
                .isEqualTo(1);

        Item two = item("blank any-order\n[[red|green|blue]] and [[red|green|blue]]");
        assertThat(grade(two, "blue", "red").score()).isEqualTo(1);
        assertThat(grade(two, "red", "Red").score()).isEqualTo(0.5);
    }

    @Test
    void pairingFindsWhatTryingEveryOrderDoes() {
        var random = new Random(6);
        for (int i = 0; i < 300; i++) {
            int size = random.nextInt(1, 6);
            long[][] worth = Stream.generate(() -> random.longs(size, 0, 5).toArray())
                    .limit(size)
                    .toArray(long[][]::new);
            ToLongFunction<List<Integer>> sum = columns -> IntStream.range(0, size)
                    .mapToLong(row -> worth[row][columns.get(row)])
                    .sum();
            List<Integer> best = Ints.asList(Pairing.best(worth));

            assertThat(best).doesNotHaveDuplicates();
            assertThat(Collections2.permutations(best).stream().mapToLong(sum).max())
                    .hasValue(sum.applyAsLong(best));
        }
    }

    @Test
    void anOptionMayHaveItsOwnCredit() {
        Item single = item("choice\nQ\n\n- [100%] a\n- [100%] b\n- [50%] c\n- [-25%] d");
        assertThat(Stream.of("a", "b", "c", "d").map(text -> choose(single, text)))
                .containsExactly(1.0, 1.0, 0.5, 0.0);
        assertThat(single.options().get(2).label().text()).isEqualTo("c");

        Item several = item("choice multiple\nQ\n\n- [33.33333%] a\n- [33.33333%] b\n- [33.33333%] c\n- [-100%] d");
        assertThat(choose(several, "a", "b", "c")).isEqualTo(1);
        assertThat(choose(several, "a", "b", "d")).isZero();
        assertThat(choose(item("choice\nQ\n\n- [x] a\n- [x] b\n- [-25%] c"), "a", "c"))
                .isEqualTo(0.25);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            ;        None of the above     ; last
            ;        All of these.         ; last
            ;        Tất cả các đáp án trên; last
            ;        Cả ba đều sai         ; last
            pin=4;   Pass                  ; last
            ;        Both A and B          ; lettered
            ;        (a) and (c) only      ; lettered
            ;        Cả A và B đều đúng    ; lettered
            ;        Vitamins A and B      ; shuffled
            ;        Any value above 5     ; shuffled
            """)
    void anOptionThatSpeaksOfOthersKeepsItsMeaning(@Nullable String flags, String text, String layout) {
        Item item = item(
                "choice " + Strings.nullToEmpty(flags) + "\nQ\n\n- [x] one\n- [ ] two\n- [ ] three\n- [ ] " + text);
        QuestionType type = QuestionTypes.of(item);
        Set<List<String>> orders = LongStream.range(0, 300)
                .mapToObj(seed -> type.options(showing(item, seed)).stream()
                        .map(option -> option.label().text())
                        .toList())
                .collect(toSet());

        assertThat(orders)
                .hasSize(Map.of("last", 6, "lettered", 1, "shuffled", 24).get(layout));
        assertThat(orders.stream().allMatch(order -> order.get(3).equals(text))).isEqualTo(!layout.equals("shuffled"));
        assertThat(type.letters(item)).isEqualTo(layout.equals("lettered") ? List.of("A", "B", "C", "D") : List.of());
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            blank~[[pick: a]]                                  ; at least two options
            blank~[[pick: a | b | a]]                          ; stands twice
            blank~[[Paris | 0%: paris]]                        ; listed as wrong, but earns full marks
            number~[[10 ± 2 | 0%: 11]]                         ; listed as wrong, but earns full marks
            blank~[[50%: a]]                                   ; no key that earns full marks
            blank~[[a | 150%: b]]                              ; more than 100%
            blank weights=1~[[a]] [[b]]                        ; for each of the 2 blanks
            blank any-order~[[a|b]] [[a|b]] [[a|b]]            ; does not earn full marks
            choice multiple~Q~~- [40%] a~- [40%] b~- [ ] c     ; does not earn full marks
            choice~Q~~- [50%] a~- [50%] b                      ; No option earns full marks
            choice pin=3~Q~~- [x] a~- [ ] b                    ; places from 1 to 2
            choice~Q~~- [x] 5–15~- [ ] 5-15                    ; both read
            choice~Given: n = 1..3~~Q~~- [x] {n}~- [ ] 2       ; This happens with n = 2.
            blank~Given: n = 1..3~~[[pick: {n} | 2]]           ; stands twice
            """)
    void checkProvesEachQuestion(String block, String fault) {
        assertThat(new Authored(folder).errors("en", "::: " + block.replace('~', '\n') + "\n:::\n"))
                .singleElement()
                .asString()
                .contains(fault);
    }

    @Test
    void checkNamesEachSilentMistakeWithItsLine() throws IOException {
        String lesson = Resources.toString(Resources.getResource("markdown/silent-mistakes.md"), UTF_8);
        Map<Integer, String> expected = Map.of(
                2, "`due` has no effect",
                6, "`[[cookie]]` is no blank here",
                8, "Did you mean `exact`?",
                11, "Did you mean `Hint:`?",
                13, "`**Why:**` starts no part",
                19, "Did you mean `{rps}`?",
                22, "Did you mean `keep-order`?",
                30, "`{` is never closed",
                34, "arrow leads nowhere");

        List<Problem> problems = new Authored(folder).draft("en", lesson).problems();
        assertThat(problems).extracting(Problem::line).containsExactlyInAnyOrderElementsOf(expected.keySet());
        problems.forEach(problem -> assertThat(problem.message()).contains(expected.get(problem.line())));
    }

    @Test
    void whatOnlyLooksLikeAMistakePasses() {
        String lesson = """
                # Lesson

                `[[a]]`, \\[[b]], [[ -f x ]], [[1]](https://example.org), $[[c]]$, $\\left\\{ x \\right.$ and m[[1]].

                ::: number #n points=2
                Given: n = 1..3

                Who: `{m}`, {{ m }} and $\\frac{m}{n}$ make [[= n]].
                :::
                """;
        assertThat(new Authored(folder).draft("en", lesson).problems()).isEmpty();
        assertThat(new Authored(folder)
                        .draft("en", "::: blank #b\n[[Number: 5]]\n:::\n")
                        .problems())
                .singleElement()
                .extracting(Problem::message)
                .asString()
                .contains("Did you mean `number:`?");
    }

    private Item item(String block) {
        return new Authored(folder).item(block);
    }

    private static Grade grade(Item item, String... answer) {
        return QuestionTypes.of(item).grade(showing(item, 0), List.of(answer));
    }

    private static double choose(Item item, String... texts) {
        return QuestionTypes.of(item).grade(showing(item, 0), ids(item, texts)).score();
    }

    private static List<String> entries(Item item, long seed) {
        return Lists.transform(
                QuestionTypes.of(item).gaps(showing(item, seed)).get(0).gap().entries(), Gap.Entry::text);
    }

    @Test
    void aBlockThatOnlyStartsLikeAQuestionIsNoError() {
        assertThat(new Authored(folder).errors("en", "::: code-group\nText\n:::\n"))
                .isEmpty();
    }
}
