package onbai.core.statistics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ItemAnalysisTest {
    private static final int OMITTED = 8;

    @Test
    void lsat7MatchesThePublishedFigures() throws IOException {
        var analysis = new ItemAnalysis(5);
        rows("LSAT7-scored.csv")
                .forEach(row -> analysis.add(
                        0,
                        IntStream.range(0, 5)
                                .mapToObj(i -> choose(i, Integer.parseInt(row[i]) + 1, 2))
                                .toList()));
        assertPublished(analysis, "LSAT7", 0.453);
        assertThat(flagged(analysis, 5)).isEmpty();
    }

    @Test
    void sat12MatchesThemTooAndOnlyItsLastKeyIsInDoubt() throws IOException {
        assertPublished(sat12(true), "SAT12", 0.798);
        assertThat(flagged(sat12(true), 32)).containsExactly(31);
        assertThat(flagged(sat12(false), 32)).containsExactly(31);
        assertThat(sat12(true).item(31).rival().students()).isEqualTo(266);
    }

    @Test
    void soundAndUselessQuestionsAreRarelyFlagged() {
        var random = new Random(1);
        int sound = 0;
        int useless = 0;
        for (int run = 0; run < 600; run++) {
            ItemAnalysis analysis = simulate(random, List.of(30, 100, 600).get(run % 3), 10, false);
            sound += (int)
                    flagged(analysis, 10).stream().filter(item -> item > 0).count();
            useless += analysis.item(0).rival() == null ? 0 : 1;
        }
        assertThat(sound).as("of 5,400 sound questions").isLessThanOrEqualTo(2);
        assertThat(useless).as("of 600 that everyone guesses at").isLessThanOrEqualTo(6);
    }

    @Test
    void aWrongKeyIsFoundInMostClassesOfThreeHundred() {
        var random = new Random(2);
        long found = IntStream.range(0, 200)
                .filter(run -> flagged(simulate(random, 300, 10, true), 10).equals(List.of(1)))
                .count();
        assertThat(found).isGreaterThan(140);
    }

    @Test
    void alphaIsTheTextbookValueInWhateverOrderTheQuestionsWerePut() {
        int[][] scores = {{1, 1, 1}, {1, 1, 0}, {1, 0, 0}, {1, 1, 0}, {0, 0, 0}, {1, 0, 0}};
        var analysis = new ItemAnalysis(3);
        for (int student = 0; student < scores.length; student++) {
            List<FirstAnswer> sheet = new ArrayList<>();
            for (int item = 0; item < 3; item++) {
                sheet.add(new FirstAnswer(item, scores[student][item], FirstAnswer.NO_MISTAKE));
            }
            Collections.rotate(sheet, student);
            analysis.add(student, sheet);
        }
        // The questions' variances are 1/6, 3/10 and 1/6, and that of the totals is 11/10.
        assertThat(analysis.alpha()).isCloseTo(1.5 * (1 - (1 / 6.0 + 0.3 + 1 / 6.0) / 1.1), within(1e-9));
    }

    @Test
    void partsOfAClassAddUpToTheWhole() {
        double[] difficulty = new Random(4).doubles(10, -1.5, 1.5).toArray();
        var parts = new ItemAnalysis(10);
        var random = new Random(3);
        for (int part = 0; part < 3; part++) {
            parts.addAll(simulate(random, 200, true, difficulty));
        }
        ItemAnalysis whole = simulate(new Random(3), 600, true, difficulty);

        assertThat(flagged(parts, 10)).containsExactly(1);
        assertThat(parts)
                .usingRecursiveComparison()
                .withEqualsForType((one, other) -> Math.abs(one - other) < 1e-9, Double.class)
                .isEqualTo(whole);
    }

    @Test
    void whatCannotBeComputedIsNull() {
        var analysis = new ItemAnalysis(3);
        assertThat(analysis.alpha()).isNull();
        for (int student = 0; student < 7; student++) {
            analysis.add(student, List.of(new FirstAnswer(0, 1 / 3.0, 0), new FirstAnswer(1, 1, 0)));
        }
        assertThat(analysis.alpha()).isNull();
        assertThat(analysis.item(0).discrimination()).isNull();
        assertThat(analysis.item(2).facility()).isNull();
        assertThat(analysis.item(1).flags()).containsExactly("too-few");
    }

    /** Each student is put about 70% of the questions and omits some. All guess at item 0, and item 1 may be miskeyed. */
    private static ItemAnalysis simulate(Random random, int students, int items, boolean miskeyed) {
        return simulate(
                random, students, miskeyed, random.doubles(items, -1.5, 1.5).toArray());
    }

    private static ItemAnalysis simulate(Random random, int students, boolean miskeyed, double[] difficulty) {
        int items = difficulty.length;
        var analysis = new ItemAnalysis(items);
        for (int student = 0; student < students; student++) {
            double ability = random.nextGaussian();
            List<FirstAnswer> sheet = new ArrayList<>();
            for (int i = 0; i < items; i++) {
                boolean knows = i > 0 && random.nextDouble() < 1 / (1 + Math.exp(1.7 * (difficulty[i] - ability)));
                int chosen = knows ? 1 : random.nextDouble() < 0.1 ? OMITTED : 1 + random.nextInt(4);
                if (i == student % items || random.nextDouble() < 0.7) {
                    sheet.add(choose(i, chosen, miskeyed && i == 1 ? 2 : 1));
                }
            }
            analysis.add(student, sheet);
        }
        return analysis;
    }

    private static ItemAnalysis sat12(boolean omittedIsWrong) throws IOException {
        List<String[]> keys = rows("SAT12-key.csv");
        var analysis = new ItemAnalysis(32);
        rows("SAT12-responses.csv")
                .forEach(row -> analysis.add(
                        0,
                        IntStream.range(0, 32)
                                .filter(i -> omittedIsWrong || Integer.parseInt(row[i]) != OMITTED)
                                .mapToObj(i -> choose(i, Integer.parseInt(row[i]), Integer.parseInt(keys.get(i)[1])))
                                .toList()));
        return analysis;
    }

    private static FirstAnswer choose(int item, int chosen, int key) {
        return new FirstAnswer(
                item, chosen == key ? 1 : 0, chosen == key || chosen == OMITTED ? FirstAnswer.NO_MISTAKE : chosen);
    }

    private static List<Integer> flagged(ItemAnalysis analysis, int items) {
        return IntStream.range(0, items)
                .filter(i -> analysis.item(i).flags().contains("wrong-key"))
                .boxed()
                .toList();
    }

    private static void assertPublished(ItemAnalysis analysis, String name, double alpha) throws IOException {
        assertThat(analysis.alpha()).isCloseTo(alpha, within(5e-4));
        List<String[]> published = rows(name + "-psych-items.csv");
        for (int i = 0; i < published.size(); i++) {
            assertThat(analysis.item(i).facility())
                    .isCloseTo(Double.parseDouble(published.get(i)[1]), within(1e-6));
            assertThat(analysis.item(i).discrimination())
                    .isCloseTo(Double.parseDouble(published.get(i)[3]), within(1e-6));
        }
    }

    private static List<String[]> rows(String file) throws IOException {
        String corpora = System.getProperty("onbai.corpora", "");
        assumeTrue(!corpora.isEmpty());
        return Files.readAllLines(Path.of(corpora, "item-analysis", file)).stream()
                .skip(1)
                .map(line -> line.split(",", -1))
                .toList();
    }
}
