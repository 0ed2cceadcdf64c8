package onbai.core.statistics;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sums up the answers to one question. */
final class ItemTally {
    /** A common mistake turns up long before this many others have. */
    private static final int MOST_MISTAKES = 1_000;

    /** Of a mistake in the map, and about as much of a tally that has none. */
    private static final int ENTRY_BYTES = Moments.BYTES + 100;

    /** So at most ten answers compete with a key, which bounds the false alarms. */
    private static final double RIVAL_SHARE = 0.1;

    /** In a large class any difference is certain, so it must also be this large. */
    private static final double CLEAR_CORRELATION = 0.1;

    /** In standard errors: chance gets so far once in 740 times, and once in 100. */
    private static final double SURELY_TRACKS = 3;

    private static final double SURELY_BEATS_KEY = 2.33;

    private static final class Givers {
        final Moments withRest = new Moments();
        final long first;
        int count;

        Givers(long first) {
            this.first = first;
        }

        ItemFigures.Mistake mistake() {
            return new ItemFigures.Mistake(count, first);
        }
    }

    private final Moments withRest = new Moments();
    private final Map<Integer, Givers> mistakes = new LinkedHashMap<>();
    private int answers;
    private double total;

    /** {@code rest} is NaN for a student who answered nothing else. */
    void add(long student, FirstAnswer answer, double rest) {
        answers++;
        total += answer.score();
        Givers givers = answer.mistake() == FirstAnswer.NO_MISTAKE ? null : givers(answer.mistake(), student);
        if (givers != null) {
            givers.count++;
        }
        if (!Double.isNaN(rest)) {
            withRest.add(answer.score(), rest);
            if (givers != null) {
                givers.withRest.add(answer.score(), rest);
            }
        }
    }

    void addAll(ItemTally later) {
        answers += later.answers;
        total += later.total;
        withRest.addAll(later.withRest);
        later.mistakes.forEach((mistake, theirs) -> {
            Givers givers = givers(mistake, theirs.first);
            if (givers != null) {
                givers.count += theirs.count;
                givers.withRest.addAll(theirs.withRest);
            }
        });
    }

    int bytes() {
        return (1 + mistakes.size()) * ENTRY_BYTES;
    }

    /** Null for a new mistake that there is no room for. */
    private @Nullable Givers givers(int mistake, long student) {
        return mistakes.computeIfAbsent(
                mistake, unused -> mistakes.size() < MOST_MISTAKES ? new Givers(student) : null);
    }

    ItemFigures figures() {
        double discrimination = withRest.correlation();
        return new ItemFigures(
                answers,
                answers == 0 ? null : total / answers,
                Double.isNaN(discrimination) ? null : discrimination,
                commonest(mistakes.values().stream()),
                commonest(mistakes.values().stream().filter(this::rivalsKey)));
    }

    private static ItemFigures.@Nullable Mistake commonest(Stream<Givers> candidates) {
        return candidates
                .max(Comparator.comparingInt(givers -> givers.count))
                .map(Givers::mistake)
                .orElse(null);
    }

    /** Giving it goes with a high rest score, and more so than giving the key does. */
    private boolean rivalsKey(Givers givers) {
        Moments giving = withRest.marking(givers.withRest, 0);
        Moments givingOverKey = withRest.marking(givers.withRest, -1);
        double ofKey = withRest.correlation() > 0 ? withRest.correlation() : 0;
        return withRest.count >= ItemFigures.ENOUGH_ANSWERS
                && givers.withRest.count >= RIVAL_SHARE * withRest.count
                && giving.correlation() - ofKey >= CLEAR_CORRELATION
                && giving.certainty() >= SURELY_TRACKS
                && givingOverKey.certainty() >= SURELY_BEATS_KEY;
    }
}
