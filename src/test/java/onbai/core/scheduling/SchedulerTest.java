package onbai.core.scheduling;

import static onbai.core.scheduling.Rating.AGAIN;
import static onbai.core.scheduling.Rating.EASY;
import static onbai.core.scheduling.Rating.GOOD;
import static onbai.core.scheduling.Rating.HARD;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class SchedulerTest {
    private static final Scheduler SCHEDULER =
            new Scheduler(Fsrs.DEFAULT, Scheduler.DEFAULT_RETENTION, ZoneId.of("Asia/Ho_Chi_Minh"));

    /** 19:00 on 1 March for the learner. */
    private static final Instant EVENING = Instant.parse("2026-03-01T12:00:00Z");

    @Test
    void aNewItemGoesThroughTwoSteps() {
        assertThat(delay(after(AGAIN))).hasMinutes(1);
        assertThat(delay(after(HARD))).hasSeconds(330);
        assertThat(delay(after(GOOD))).hasMinutes(10);
        assertThat(delay(after(GOOD, HARD))).hasMinutes(10);
        assertThat(delay(after(GOOD, AGAIN))).hasMinutes(1);
        assertThat(after(GOOD, AGAIN).lapses()).isZero();
        assertThat(after(EASY).graduated()).isTrue();

        Schedule learned = after(GOOD, GOOD);
        assertThat(learned.graduated()).isTrue();
        assertThat(learned.due()).isEqualTo(Instant.parse("2026-03-02T21:00:00Z"));
        assertThat(SCHEDULER.intervalDays(learned)).isEqualTo(2);
    }

    @Test
    void aForgottenItemIsRelearnedInOneStepAndLapsesOnce() {
        Schedule forgotten = after(EASY, AGAIN, AGAIN);
        assertThat(forgotten.relearning()).isTrue();
        assertThat(forgotten.lapses()).isEqualTo(1);
        assertThat(delay(forgotten)).hasMinutes(10);
        assertThat(delay(after(EASY, AGAIN, HARD))).hasMinutes(15);
        assertThat(after(EASY, AGAIN, GOOD).graduated()).isTrue();
    }

    @Test
    void theModelGetsTheStudyDaysThatTrulyPassed() {
        Schedule learned = after(GOOD, GOOD);
        Map.of("2026-03-01T20:59:00Z", 0, "2026-03-01T21:00:00Z", 1, "2026-03-17T02:00:00Z", 16)
                .forEach((now, days) -> assertThat(SCHEDULER
                                .outcomes(learned, Instant.parse(now), 0)
                                .get(GOOD)
                                .memory())
                        .isEqualTo(Fsrs.DEFAULT.next(learned.memory(), days, GOOD)));
    }

    @Test
    void consecutiveSeedsSpreadAnIntervalOverNearbyDays() {
        assertThat(LongStream.range(0, 100)
                        .map(seed -> SCHEDULER.intervalDays(
                                SCHEDULER.outcomes(null, EVENING, seed).get(EASY))))
                .containsOnly(6L, 7L, 8L, 9L, 10L);
    }

    @Test
    void anyHistoryGivesOrderedOutcomesInTheFuture() {
        var random = new Random(1);
        List<String> zones = ZoneId.getAvailableZoneIds().stream().sorted().toList();
        for (int learner = 0; learner < 300; learner++) {
            ZoneId zone = ZoneId.of(zones.get(random.nextInt(zones.size())));
            var scheduler = new Scheduler(Fsrs.DEFAULT, random.nextDouble(0.7, 0.99), zone);
            Schedule current = null;
            Instant now = EVENING;
            for (int review = 1; review <= 25; review++) {
                long seed = random.nextLong();
                Map<Rating, Schedule> outcomes = scheduler.outcomes(current, now, seed);
                assertThat(outcomes).isEqualTo(scheduler.outcomes(current, now, seed));
                for (Schedule outcome : outcomes.values()) {
                    assertThat(outcome.reviews()).isEqualTo(review);
                    assertSound(scheduler, outcome, now);
                }
                assertThat(outcomes.values().stream()
                                .filter(Schedule::graduated)
                                .map(Schedule::due))
                        .isSorted()
                        .doesNotHaveDuplicates();

                // Every fourth learner never forgets, and so reaches the longest interval.
                current = outcomes.get(Rating.of(random.nextInt(learner % 4 == 0 ? 3 : 1, 5)));
                now = now.plusSeconds((long) (delay(current).toSeconds() * random.nextDouble(-0.01, 3)));
            }
        }
    }

    private static void assertSound(Scheduler scheduler, Schedule outcome, Instant now) {
        assertThat(outcome.due()).isAfter(now);
        assertThat(outcome.memory().stability()).isBetween(0.001, 36_500.0);
        assertThat(outcome.memory().difficulty()).isBetween(1.0, 10.0);
        if (outcome.graduated()) {
            assertThat(outcome.due().atZone(scheduler.zone()).toLocalTime()).hasToString("04:00");
            long ideal = scheduler.model().interval(outcome.memory(), scheduler.retention());
            assertThat(scheduler.intervalDays(outcome))
                    .isBetween(Math.max(1, ideal * 9 / 10 - 2), Math.min(ideal * 11 / 10 + 5, 36_500));
        }
    }

    /** Rates a new item in turn, each time at the moment that it falls due. */
    private static Schedule after(Rating... ratings) {
        Schedule current = null;
        for (Rating rating : ratings) {
            current = SCHEDULER
                    .outcomes(current, current == null ? EVENING : current.due(), 0)
                    .get(rating);
        }
        return current;
    }

    private static Duration delay(Schedule schedule) {
        return Duration.between(schedule.reviewedAt(), schedule.due());
    }
}
