package onbai.operating.demo;

import java.math.BigInteger;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import onbai.catalog.LiveItem;
import onbai.core.grading.Grade;
import onbai.core.grading.Option;
import onbai.core.grading.Showing;
import onbai.core.grading.Verdict;
import onbai.core.grading.gap.AskedGap;
import onbai.core.grading.gap.Gap;
import onbai.core.grading.gap.GapKind;
import onbai.core.standing.Answer;
import onbai.core.standing.Judgement;

/**
 * An item with the answers that simulated students give to it, each graded once by its real type.
 *
 * @param difficulty on the scale of a student's ability
 * @param mistakes the likeliest first
 */
record LikelyAnswers(LiveItem item, double difficulty, Reply right, List<Reply> mistakes) {
    private static final Pattern DIGITS = Pattern.compile("[1-9]\\d*");
    private static final int MOST_MISTAKES = 5;

    record Reply(LiveItem item, long seed, List<String> parts, Grade grade) {

        Answer answer(Instant at) {
            return new Answer(item.version(), at, seed, parts);
        }

        Judgement judgement(Instant at) {
            return Judgement.of(Judgement.Source.GRADER, grade, at);
        }
    }

    /** @param terms the keys of the blanks around it, which students confuse with its own */
    static LikelyAnswers of(LiveItem item, List<String> terms) {
        var random = new Random(item.id() * 7_919);
        Showing showing = item.showingFrom(0);
        List<String> key = item.type().key(showing);
        List<List<String>> guesses =
                new ArrayList<>(guesses(item, showing, key, terms).distinct().toList());
        Collections.shuffle(guesses, random);
        List<Reply> mistakes = guesses.stream()
                .map(parts -> answer(item, showing, parts))
                .filter(answer -> List.of(Verdict.WRONG, Verdict.PARTIAL)
                        .contains(answer.grade().verdict()))
                .limit(MOST_MISTAKES)
                .toList();
        return new LikelyAnswers(item, 0.8 * random.nextGaussian(), answer(item, showing, key), mistakes);
    }

    /** For code or written work in a checkpoint. Nothing is run or marked. */
    static LikelyAnswers ofWork(LiveItem item) {
        List<String> parts = item.kind().isRun() ? SimulatedWork.PROGRAM.parts() : SimulatedWork.WRITING.parts();
        return new LikelyAnswers(
                item,
                0.5,
                new Reply(item, 0, parts, Grade.CORRECT),
                Stream.of(0.5, 0.0, 0.75)
                        .map(score -> new Reply(item, 0, parts, Grade.ofScore(score, List.of())))
                        .toList());
    }

    /** Each mistake is half as common as the one before. */
    Reply answer(boolean knows, RandomGenerator random) {
        if (knows || mistakes.isEmpty()) {
            return right;
        }
        return mistakes.get(Long.numberOfTrailingZeros(random.nextLong()) % mistakes.size());
    }

    private static Reply answer(LiveItem item, Showing showing, List<String> parts) {
        return new Reply(item, showing.seed(), parts, item.type().grade(showing, parts));
    }

    private static Stream<List<String>> guesses(LiveItem item, Showing showing, List<String> key, List<String> terms) {
        if (item.isCard()) {
            return Stream.of(List.of("1"));
        }
        List<Option> options = item.type().options(showing);
        List<AskedGap> gaps = item.type().gaps(showing);
        List<List<String>> guesses = new ArrayList<>();
        options.forEach(option -> guesses.add(List.of(option.id())));
        for (int i = 0; i < key.size(); i++) {
            List<String> swapped = new ArrayList<>(key);
            Collections.swap(swapped, i, (i + 1) % key.size());
            guesses.add(swapped);
            for (String wrong : i < gaps.size() ? confusions(gaps.get(i), key.get(i), terms) : List.<String>of()) {
                List<String> parts = new ArrayList<>(key);
                parts.set(i, wrong);
                guesses.add(parts);
            }
        }
        return guesses.stream();
    }

    private static List<String> confusions(AskedGap gap, String key, List<String> terms) {
        if (gap.kind() == GapKind.PICK) {
            return gap.gap().entries().stream().map(Gap.Entry::text).toList();
        } else if (gap.kind() == GapKind.FORMULA) {
            return List.of(key + " + 1", "-" + key, key.replace('+', '-'), key.replaceFirst("\\d", "7"));
        } else if (DIGITS.matcher(key).lookingAt() || gap.kind() == GapKind.NUMBER) {
            return LongStream.of(2, 4, 10)
                    .mapToObj(factor -> DIGITS.matcher(key)
                            .replaceFirst(digits -> new BigInteger(digits.group())
                                    .multiply(BigInteger.valueOf(factor))
                                    .toString()))
                    .toList();
        }
        // A lost first letter is a mistake that needs no other term nearby.
        return Stream.concat(terms.stream(), Stream.of(key.replaceFirst("^.", "")))
                .map(term -> term.toLowerCase(Locale.ROOT))
                .toList();
    }
}
