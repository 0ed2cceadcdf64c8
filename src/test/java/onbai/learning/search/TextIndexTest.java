package onbai.learning.search;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.text.Normalizer;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import onbai.platform.scratch.Shelf;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextIndexTest {
    private static final List<String> WORDS =
            List.of("Độ", "do", "trễ", "đỏ", "cache", "caches", "query", "queries", "C++", "C", "漢", "16");

    @Test
    void itFindsWhatReadingEveryTextFinds() {
        Random random = new Random(5);
        for (int round = 0; round < 500; round++) {
            List<String> texts = Stream.generate(() -> words(random, random.nextInt(6)))
                    .limit(6)
                    .toList();
            List<Term> terms = Term.of(words(random, 1 + random.nextInt(3)));

            List<TextIndex.Match> matches = new TextIndex(texts.size(), texts::get, new Shelf()).find(terms);

            assertThat(matches.stream().map(TextIndex.Match::text))
                    .as("%s in %s", terms, texts)
                    .containsExactlyElementsOf(IntStream.range(0, texts.size())
                            .filter(text -> terms.stream()
                                    .allMatch(term ->
                                            Words.of(texts.get(text)).stream().anyMatch(term::finds)))
                            .boxed()
                            .toList());
            assertThat(matches)
                    .allMatch(match -> match.word() >= 0
                            && match.word() < Words.of(texts.get(match.text())).size());
        }
    }

    @Test
    void aWordIsFoundOnWhicheverPageOfTheDictionaryItFalls() {
        List<String> texts = IntStream.range(0, 500)
                .mapToObj(number -> "coil%d cóil%d a%d %s".formatted(number, number, number, "x".repeat(200 * number)))
                .toList();
        var index = new TextIndex(texts.size(), texts::get, new Shelf());

        assertThat(index.find(Term.of("coil"))).hasSize(texts.size());
        for (int number = 100; number < texts.size(); number++) {
            assertThat(index.placesToRead(Term.of("coil" + number))).isEqualTo(4);
            assertThat(index.find(Term.of("a" + number)))
                    .extracting(TextIndex.Match::text)
                    .containsExactly(number);
        }
        assertThat(index.find(Term.of("a"))).isEmpty();
    }

    @Test
    void aWordThatIsAskedForAgainIsReadAgain() {
        var index = new TextIndex(1, text -> "a lamp ".repeat(1_000), new Shelf());

        assertThat(index.placesToRead(Term.of("a à lamps coil"))).isEqualTo(3_000);
    }

    @Test
    void aSnippetLeavesOutAWordOrAGapOfAnyLength() {
        String text = "x".repeat(5_000) + " the coil" + ".".repeat(5_000) + " end";

        assertThat(Snippet.of(text, 0, 2, word -> word.folded().equals("coil")).text())
                .isEqualTo("the coil");
    }

    @Test
    void aPhraseBeatsScatteredWordsAndATitleBeatsBoth() {
        String filler = "word ".repeat(20);
        List<String> texts = List.of(filler + "trễ trễ và độ độ", filler + "độ trễ", "Độ trễ " + filler);

        assertThat(new TextIndex(3, texts::get, new Shelf())
                        .find(Term.of("do tre")).stream()
                                .sorted(Comparator.comparingDouble(TextIndex.Match::score))
                                .map(TextIndex.Match::text))
                .containsExactly(0, 1, 2);
    }

    @Test
    void aWordTypedWithItsAccentsComesFirstInEveryUnicodeForm() {
        List<String> texts = List.of("Chẳng chẳng", "Change", "word ".repeat(900) + "chân CHẶN");

        for (String query : List.of("chặn", "CHẶN", Normalizer.normalize("chặn", Normalizer.Form.NFD))) {
            assertThat(ranked(texts, query)).startsWith(2).hasSize(3);
        }
        assertThat(new TextIndex(3, texts::get, new Shelf())
                        .find(Term.of("chặn"))
                        .get(2)
                        .word())
                .isEqualTo(901);
        assertThat(ranked(List.of("Khoa", "word ".repeat(20) + "khóa"), "khoá")).containsExactly(1, 0);
        assertThat(ranked(List.of("Bộ nhớ đêm", "word ".repeat(20) + "bộ nhớ đệm"), "bo nho đệm"))
                .containsExactly(1, 0);
    }

    @ParameterizedTest
    @CsvSource({
        "balancer,balancers",
        "key,keys",
        "box,boxes",
        "query,queries",
        "cache,caches",
        "status,statuses",
        "élève,élèves"
    })
    void aSingularAndItsPluralFindEachOther(String one, String many) {
        List<String> texts = List.of(one, many, "cách bộ kê");

        assertThat(ranked(texts, one)).containsExactlyInAnyOrder(0, 1);
        assertThat(ranked(texts, many)).containsExactlyInAnyOrder(0, 1);
    }

    @ParameterizedTest
    @CsvSource({"do tre,Độ trễ", "ĐỘ TRỄ,Độ trễ", "lodz,Łódź", "strasse,Straße", "Straße,STRASSE"})
    void aWordIsFoundWithoutItsAccentsAndStrokes(String query, String text) {
        assertThat(ranked(List.of("other", text), query)).containsExactly(1);
    }

    private static List<Integer> ranked(List<String> texts, String query) {
        return new TextIndex(texts.size(), texts::get, new Shelf())
                .find(Term.of(query)).stream()
                        .sorted(Comparator.comparingDouble(match -> -match.score()))
                        .map(TextIndex.Match::text)
                        .toList();
    }

    private static String words(Random random, int count) {
        return random.ints(count, 0, WORDS.size()).mapToObj(WORDS::get).collect(joining(", "));
    }
}
