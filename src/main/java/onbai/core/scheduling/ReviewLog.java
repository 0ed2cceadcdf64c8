package onbai.core.scheduling;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reviews arranged for replay: card by card, each card's in the order of time. */
public final class ReviewLog {

    /**
     * One review.
     *
     * @param card tells apart each pair of a learner and an item
     * @param millis orders the reviews
     * @param day the study day, counted from any origin
     */
    public record Review(long card, long millis, long day, Rating rating) {}

    /**
     * @param elapsedDays since the card's previous review; 0 for its first
     * @param recency its place in the whole log, from 0 for the oldest up to, but below, 1
     */
    record Step(Rating rating, long elapsedDays, double recency) {
        /** Only a review on a later day than the one before it tests the model. */
        boolean isScored() {
            return elapsedDays > 0;
        }

        /** The log loss of having predicted this chance of recall. */
        double loss(double recall) {
            return -Math.log(Math.max(rating == Rating.AGAIN ? 1 - recall : recall, 1e-9));
        }
    }

    private final List<List<Step>> cards;

    private ReviewLog(List<List<Step>> cards) {
        this.cards = cards;
    }

    public static ReviewLog of(List<Review> reviews) {
        List<Review> inOrder = new ArrayList<>(reviews);
        inOrder.sort(Comparator.comparingLong(Review::millis));
        Map<Long, List<Step>> steps = new HashMap<>();
        Map<Long, Review> latest = new HashMap<>();
        for (int index = 0; index < inOrder.size(); index++) {
            Review review = inOrder.get(index);
            Review previous = latest.put(review.card(), review);
            long elapsed = previous == null ? 0 : Math.max(0, review.day() - previous.day());
            steps.computeIfAbsent(review.card(), card -> new ArrayList<>())
                    .add(new Step(review.rating(), elapsed, (double) index / inOrder.size()));
        }
        return new ReviewLog(List.copyOf(steps.values()));
    }

    /** The oldest reviews, as a log of their own. {@code share} runs from 0 to 1. */
    public ReviewLog oldest(double share) {
        return new ReviewLog(cards.stream()
                .map(card -> card.stream()
                        .filter(step -> step.recency() < share)
                        .map(step -> new Step(step.rating(), step.elapsedDays(), step.recency() / share))
                        .toList())
                .filter(card -> !card.isEmpty())
                .toList());
    }

    /** How many reviews test the model, leaving out the oldest {@code share} of the log. */
    public long scoredAfter(double share) {
        return cards.stream()
                .flatMap(List::stream)
                .filter(step -> step.isScored() && step.recency() >= share)
                .count();
    }

    /** The mean log loss of those reviews, or NaN if there are none. Older ones still build each card's memory. */
    public double logLossAfter(double share, Fsrs model) {
        double sum = 0;
        for (List<Step> card : cards) {
            Memory memory = model.first(card.get(0).rating());
            for (Step step : card.subList(1, card.size())) {
                if (step.isScored() && step.recency() >= share) {
                    sum += step.loss(model.recall(memory, step.elapsedDays()));
                }
                memory = model.next(memory, step.elapsedDays(), step.rating());
            }
        }
        return sum / scoredAfter(share);
    }

    List<List<Step>> cards() {
        return cards;
    }
}
