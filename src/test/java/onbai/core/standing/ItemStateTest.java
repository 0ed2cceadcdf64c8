package onbai.core.standing;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import onbai.core.grading.Verdict;
import onbai.core.scheduling.Fsrs;
import onbai.core.scheduling.Planner;
import onbai.core.scheduling.Rating;
import onbai.core.scheduling.Schedule;
import onbai.core.scheduling.Scheduler;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ItemStateTest {
    private static final Instant NOON = Instant.parse("2026-03-02T12:00:00Z");
    private static final Planner PLANNER = planner(0.9);

    private record Rated(Rating rating, Instant at) {}

    /** Each answer is its verdict: "first:" marks the first try in a lesson, and "test:" one in a checkpoint. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            # kind   | answers                      | tries | done  | first score | last verdict
            QUESTION | first:correct                | 1     | true  | 1           | CORRECT
            QUESTION | first:close                  | 1     | true  | 1           | CLOSE
            QUESTION | first:partial                | 1     | false | 0.5         | PARTIAL
            QUESTION | first:wrong correct          | 2     | true  | 0           | CORRECT
            QUESTION | first:correct wrong          | 2     | true  | 1           | WRONG
            QUESTION | first:pending                | 1     | false |             |
            QUESTION | first:correct pending        | 2     | true  | 1           |
            QUESTION | test:wrong                   | 0     | false |             |
            QUESTION | test:correct                 | 0     | true  |             |
            QUESTION | test:wrong first:correct     | 1     | true  | 1           | CORRECT
            QUESTION | first:wrong test:correct     | 1     | true  | 0           | WRONG
            CARD     | wrong                        | 1     | true  |             | WRONG
            CODE     | correct                      | 0     | false |             |
            LAB      | correct                      | 0     | false |             |
            """)
    void answersMakeAState(Answer.Kind kind, String answers, int tries, boolean done, Double firstScore, Verdict last) {
        List<JudgedAnswer> given = new ArrayList<>();
        for (String written : answers.split(" ", -1)) {
            String label = written.replaceFirst(".*:", "");
            Verdict verdict = label.equals("pending") ? null : Verdict.valueOf(label.toUpperCase(Locale.ROOT));
            Double score = verdict == null
                    ? null
                    : Double.valueOf(verdict.earnsCredit() ? 1 : verdict == Verdict.PARTIAL ? 0.5 : 0);
            Long attempt = written.startsWith("test:") ? Long.valueOf(1) : null;
            given.add(new JudgedAnswer(kind, written.contains(":"), attempt, NOON, List.of(label), verdict, score));
        }

        ItemState state = ItemState.replay(given, List.of(), PLANNER);

        assertThat(state)
                .extracting(
                        ItemState::tries,
                        ItemState::done,
                        ItemState::firstScore,
                        ItemState::lastVerdict,
                        ItemState::schedule)
                .containsExactly(tries, done, firstScore, last, null);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            # kind   | given | verdict | hinted | rating
            QUESTION | 4     | CORRECT | false  | GOOD
            QUESTION | 4     | CORRECT | true   | HARD
            QUESTION | 4     | CLOSE   | false  | HARD
            QUESTION | 4     | PARTIAL | false  | AGAIN
            QUESTION | 4     | WRONG   | true   | AGAIN
            CARD     | 1     | WRONG   | false  | AGAIN
            CARD     | 2     | CORRECT | false  | HARD
            CARD     | 3     | CORRECT | true   | GOOD
            CARD     | 4     | CORRECT | false  | EASY
            """)
    void anAnswerCountsAsARating(Answer.Kind kind, String given, Verdict verdict, boolean hinted, Rating rating) {
        assertThat(new Answer(1, NOON, 0, List.of(given), hinted, false, null).rating(kind, verdict))
                .isEqualTo(rating);
    }

    /** The steps are 1 and 10 minutes, and 10 after a lapse. Without a step, the item has graduated. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            # ratings                   | step | minutes | lapses
            again                       | 0    | 1       | 0
            good                        | 1    | 10      | 0
            good again                  | 0    | 1       | 0
            good good                   |      |         | 0
            easy again                  | 0    | 10      | 1
            easy again again            | 0    | 10      | 1
            easy again good again good  |      |         | 2
            """)
    void reviewsMakeASchedule(String ratings, Integer step, Integer minutes, int lapses) {
        List<Rated> rated = new ArrayList<>();
        for (String rating : ratings.split(" ", -1)) {
            rated.add(new Rated(Rating.valueOf(rating.toUpperCase(Locale.ROOT)), NOON.plusSeconds(rated.size())));
        }

        ItemState state = ItemState.replay(List.of(), arriving(rated), PLANNER);

        Schedule schedule = state.schedule();
        assertThat(schedule)
                .extracting(Schedule::step, Schedule::lapses, Schedule::reviews)
                .containsExactly(step, lapses, rated.size());
        if (minutes != null) {
            assertThat(Duration.between(schedule.reviewedAt(), schedule.due())).hasMinutes(minutes);
        }
        assertThat(PLANNER.isDue(schedule, schedule.due().minusMillis(1))).isFalse();
        assertThat(PLANNER.isDue(schedule, schedule.due())).isTrue();
    }

    @Test
    void aNewSettingChangesNoScheduleThatWasGiven() {
        List<Review> log =
                arriving(List.of(new Rated(Rating.EASY, NOON), new Rated(Rating.GOOD, NOON.plus(Duration.ofDays(9)))));

        assertThat(Review.replay(log, planner(0.7))).isEqualTo(Review.replay(log, PLANNER));
        assertThat(Review.replay(List.of(), PLANNER)).isNull();
    }

    @Property(seed = "15", tries = 300)
    void aScheduleIsTheSameInWhateverOrderItsReviewsArrive(
            @ForAll @Size(min = 1, max = 12) List<Rating> ratings, @ForAll @IntRange(max = 1_000_000) int seed) {
        var random = new Random(seed);
        List<Rated> rated = new ArrayList<>();
        Schedule inOrder = null;
        Instant at = NOON;
        for (Rating rating : ratings) {
            // Two devices may give the same instant.
            boolean tied = !rated.isEmpty()
                    && rating.compareTo(rated.get(rated.size() - 1).rating()) >= 0
                    && random.nextInt(3) == 0;
            at = at.plus(Duration.ofMinutes(tied ? 0 : 1L + random.nextInt(random.nextBoolean() ? 20 : 40_000)));
            rated.add(new Rated(rating, at));
            inOrder = PLANNER.outcomes(inOrder, at).get(rating);
        }
        Collections.shuffle(rated, random);

        assertThat(Review.replay(arriving(rated), PLANNER)).isEqualTo(inOrder);
    }

    /** Each is scheduled on arrival, from the earlier ones that are known by then. */
    private static List<Review> arriving(List<Rated> rated) {
        List<Review> log = new ArrayList<>();
        for (Rated next : rated) {
            List<Review> earlier = log.stream()
                    .filter(review -> review.precedes(next.rating(), next.at()))
                    .toList();
            log.add(Review.of(log.size() + 1, next.rating(), next.at(), Review.replay(earlier, PLANNER), PLANNER));
        }
        return log;
    }

    private static Planner planner(double retention) {
        return new Planner(new Scheduler(Fsrs.DEFAULT, retention, ZoneOffset.UTC), 1, 1);
    }
}
