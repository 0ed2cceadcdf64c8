package onbai.core.scheduling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.LongStream;
import onbai.core.scheduling.ExamPlan.Goal;
import onbai.core.scheduling.ExamPlan.Studied;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExamPlanTest {
    private static final Fsrs MODEL = Fsrs.DEFAULT;
    private static final double RETENTION = 0.9;

    /** The learner forgets as the model says, and their plan is made anew each day. */
    @ParameterizedTest
    @CsvSource({"3, 0.95", "14, 0.95", "14, 0.98", "45, 0.97"})
    void aLearnerWhoFollowsThePlanRecallsWhatItPredicted(int days, double target) {
        var random = new Random(days);
        List<Studied> items = collection(random);
        ExamPlan first = ExamPlan.of(items, MODEL, new Goal(days, target, RETENTION, 2_000, null));

        for (int left = days; left > 0; left--) {
            ExamPlan plan = ExamPlan.of(items, MODEL, new Goal(left, target, RETENTION, 2_000, null));
            Set<Long> extra = new HashSet<>(plan.extraByDay().get(0));
            items.replaceAll(
                    item -> aDayLater(item.dueOn() <= 0 || extra.contains(item.id()) ? review(item, random) : item));
        }

        double onTheDay = ExamPlan.of(items, MODEL, new Goal(0, target, RETENTION, 2_000, null))
                .ifStopped();
        assertThat(List.of(first.ifStopped(), first.withUsual(), first.withExtra()))
                .isSorted();
        assertThat(onTheDay).isGreaterThanOrEqualTo(target).isCloseTo(first.withExtra(), within(0.01));
    }

    @Test
    void extraReviewsAreSpreadEvenlyAndKeepSiblingsApart() {
        List<Studied> items = LongStream.range(0, 100)
                .mapToObj(id -> new Studied(id, id / 2, new Memory(100, 5), false, -60, 40))
                .toList();

        ExamPlan plan = ExamPlan.of(items, MODEL, new Goal(10, 0.95, RETENTION, 200, null));

        assertThat(plan.extraByDay())
                .hasSize(10)
                .allSatisfy(day -> assertThat(day).hasSize(10).map(id -> id / 2).doesNotHaveDuplicates());
        assertThat(ExamPlan.of(items, MODEL, new Goal(10, 0.95, RETENTION, 4, null))
                        .extra())
                .isEqualTo(40);
        assertThat(ExamPlan.of(items, MODEL, new Goal(10, 0.9, RETENTION, 200, null))
                        .extra())
                .isZero();
    }

    @Test
    void aBacklogIsReviewedOnlyAsFastAsTheCapAllows() {
        var memory = new Memory(2, 5);
        List<Studied> items = LongStream.range(0, 1_000)
                .mapToObj(id -> new Studied(id, id, memory, false, -200, -198))
                .toList();
        double waited = MODEL.recall(memory, 201);
        double reviewed = MODEL.recall(MODEL.next(memory, 200, Rating.GOOD), 1);

        ExamPlan plan = ExamPlan.of(items, MODEL, new Goal(1, 0.95, RETENTION, 100, null));

        assertThat(plan.withUsual()).isCloseTo(0.1 * reviewed + 0.9 * waited, within(1e-9));
        assertThat(plan.extra()).isEqualTo(100);
        assertThat(plan.withExtra()).isCloseTo(0.2 * reviewed + 0.8 * waited, within(1e-9));
    }

    @Test
    void daysWithRoomTakeWhatTheBestDaysCannot() {
        List<Studied> items = LongStream.range(0, 100)
                .mapToObj(id -> new Studied(id, id, new Memory(20, 9), false, -5, 15))
                .toList();

        ExamPlan plan = ExamPlan.of(items, MODEL, new Goal(10, 0.99, RETENTION, 10, null));

        assertThat(plan.extraByDay()).allSatisfy(day -> assertThat(day).hasSize(10));
    }

    @Test
    void todaysChoiceStands() {
        List<Studied> items = collection(new Random(1));
        ExamPlan plan = ExamPlan.of(items, MODEL, new Goal(7, 0.97, RETENTION, 200, null));
        List<Long> left = plan.extraByDay().get(0).subList(0, 3);

        assertThat(ExamPlan.of(items, MODEL, new Goal(7, 0.97, RETENTION, 200, Set.copyOf(left)))
                        .extraByDay()
                        .get(0))
                .containsExactlyInAnyOrderElementsOf(left);
    }

    @Test
    void aSuspendedMissCountsForNothingAndGetsNoReview() {
        var item = new Studied(1, 1, new Memory(0.2, 7), true, 0, null);

        ExamPlan plan = ExamPlan.of(List.of(item), MODEL, new Goal(5, 0.95, RETENTION, 200, null));

        assertThat(plan.withExtra()).isZero();
        assertThat(plan.extra()).isZero();
    }

    private static List<Studied> collection(Random random) {
        List<Studied> items = new ArrayList<>();
        for (long id = 0; id < 500; id++) {
            var memory = new Memory(Math.exp(5 * random.nextDouble()), 2 + 6 * random.nextDouble());
            int interval = MODEL.interval(memory, RETENTION);
            int ago = 1 + random.nextInt(interval + 2);
            items.add(new Studied(id, id, memory, false, -ago, interval - ago));
        }
        return items;
    }

    /** What is forgotten is learned again in the same sitting. */
    private static Studied review(Studied item, Random random) {
        boolean recalled = random.nextDouble() < MODEL.recall(item.memory(), -item.reviewedOn());
        Memory memory = MODEL.next(item.memory(), -item.reviewedOn(), recalled ? Rating.GOOD : Rating.AGAIN);
        memory = recalled ? memory : MODEL.next(memory, 0, Rating.GOOD);
        return new Studied(item.id(), item.note(), memory, false, 0, MODEL.interval(memory, RETENTION));
    }

    private static Studied aDayLater(Studied item) {
        return new Studied(item.id(), item.note(), item.memory(), false, item.reviewedOn() - 1, item.dueOn() - 1);
    }
}
