package onbai.core.scheduling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import onbai.core.scheduling.ReviewLog.Review;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FitterTest {

    @Test
    void theSlopesAreThoseOfTheModel() {
        ReviewLog log = simulate(learner(1), 200);
        double[] centre = Fitter.point(Fsrs.DEFAULT.parameters());
        double[] point = Fitter.point(learner(2).parameters());
        double[] gradient = Fitter.examine(log, point, centre).gradient();

        for (int i = 0; i < point.length; i++) {
            double[] above = point.clone();
            double[] below = point.clone();
            above[i] += 1e-6;
            below[i] -= 1e-6;
            double rise = Fitter.examine(log, above, centre).value()
                    - Fitter.examine(log, below, centre).value();
            assertThat(gradient[i]).as("w%d", i).isCloseTo(rise / 2e-6, within(1e-3));
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.02, 0.2, 10})
    void itComesCloseToALearnerWhoIsUnlikeTheDefaults(double memory) {
        Fsrs truth = learner(memory);
        ReviewLog log = simulate(truth, 2_000);

        Fsrs fitted = Fitter.fitIfBetter(log, Fsrs.DEFAULT).orElseThrow();

        ReviewLog fresh = simulate(truth, 1_999);
        double best = fresh.logLossAfter(0, truth);
        assertThat(fresh.logLossAfter(0, fitted) - best).isLessThan((fresh.logLossAfter(0, Fsrs.DEFAULT) - best) / 4);
    }

    @Test
    void aShortLogIsNotAdoptedAndAnEmptyOneGivesThePrior() {
        assertThat(Fitter.fitIfBetter(simulate(learner(0.1), 4), Fsrs.DEFAULT)).isEmpty();
        assertThat(Fitter.fit(ReviewLog.of(List.of()), Fsrs.DEFAULT).parameters())
                .isEqualTo(Fsrs.DEFAULT.parameters());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void oneRatingThroughoutStillGivesAModel(int rating) {
        List<Review> reviews = new ArrayList<>();
        for (int index = 0; index < 3_000; index++) {
            reviews.add(new Review(index % 30, index, index / 30 * 7L, Rating.of(rating)));
        }
        ReviewLog log = ReviewLog.of(reviews);

        assertThat(log.logLossAfter(0, Fitter.fit(log, Fsrs.DEFAULT))).isLessThan(log.logLossAfter(0, Fsrs.DEFAULT));
    }

    private static Fsrs learner(double memory) {
        double[] w = Fsrs.DEFAULT.parameters();
        for (int i = 0; i < 4; i++) {
            w[i] *= memory;
        }
        w[7] = 0.05;
        w[20] = 0.3;
        return new Fsrs(w);
    }

    /** Each card is reviewed six times, at random gaps, some of them within a day. */
    private static ReviewLog simulate(Fsrs truth, int cards) {
        Random random = new Random(cards);
        List<Review> reviews = new ArrayList<>();
        for (int card = 0; card < cards; card++) {
            long day = card / 10;
            Rating rating = Rating.of(1 + random.nextInt(4));
            Memory memory = truth.first(rating);
            for (int review = 0; review < 6; review++) {
                reviews.add(new Review(card, day * 10 + review, day, rating));
                int gap = random.nextInt(3 + 4 * review);
                day += gap;
                rating = random.nextDouble() < truth.recall(memory, gap) * (gap == 0 ? 0.9 : 1)
                        ? Rating.of(2 + random.nextInt(3))
                        : Rating.AGAIN;
                memory = truth.next(memory, gap, rating);
            }
        }
        return ReviewLog.of(reviews);
    }
}
