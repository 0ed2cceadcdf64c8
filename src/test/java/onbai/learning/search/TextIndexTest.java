package onbai.learning.search;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TextIndexTest {
    private static final List<String> WORDS = List.of("Độ", "do", "trễ", "cache", "caches", "C++", "C", "漢", "16");

    @Test
    void itFindsWhatReadingEveryTextFinds() {
        Random random = new Random(5);
        for (int round = 0; round < 500; round++) {
            List<String> texts = Stream.generate(() -> words(random, random.nextInt(6)))
                    .limit(6)
                    .toList();
            List<String> terms = Words.of(words(random, 1 + random.nextInt(3)));

            List<TextIndex.Match> matches = new TextIndex(texts.size(), texts::get).find(terms);

            assertThat(matches.stream().map(TextIndex.Match::text))
                    .as("%s in %s", terms, texts)
                    .containsExactlyElementsOf(IntStream.range(0, texts.size())
                            .filter(text -> terms.stream()
                                    .allMatch(term -> Words.of(texts.get(text)).stream()
                                            .anyMatch(word -> Words.finds(term, word))))
                            .boxed()
                            .toList());
            assertThat(matches)
                    .allMatch(match -> match.word() >= 0
                            && match.word() < Words.of(texts.get(match.text())).size());
        }
    }

    @Test
    void aPhraseBeatsScatteredWordsAndATitleBeatsBoth() {
        String filler = "word ".repeat(20);
        List<String> texts = List.of(filler + "trễ trễ và độ độ", filler + "độ trễ", "Độ trễ " + filler);

        assertThat(new TextIndex(3, texts::get)
                        .find(Words.of("do tre")).stream()
                                .sorted(Comparator.comparingDouble(TextIndex.Match::score))
                                .map(TextIndex.Match::text))
                .containsExactly(0, 1, 2);
    }

    private static String words(Random random, int count) {
        return random.ints(count, 0, WORDS.size()).mapToObj(WORDS::get).collect(joining(", "));
    }
}
