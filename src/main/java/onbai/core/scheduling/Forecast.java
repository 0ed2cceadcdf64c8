package onbai.core.scheduling;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Plays the daily queue ahead, for a learner who finishes each day. An item counts at its next review, and at an extra one. */
public final class Forecast<T> {

    /**
     * An item that comes due.
     *
     * @param day counted from today
     */
    public record Due<T>(T item, long day) {}

    /**
     * The new items of one course or deck.
     *
     * @param unseen in the order in which they are taken up
     */
    public record Intake<T>(int perDay, List<T> unseen) {}

    public record Day<T>(List<T> reviews, List<T> fresh) {}

    private final Function<T, Object> noteOf;
    private final List<Due<T>> scheduled;
    private final List<Intake<T>> intakes;
    private final List<List<T>> extraByDay;
    private final Set<T> done = new HashSet<>();

    /**
     * @param scheduled in the order in which the queue would prefer them
     * @param extraByDay from today on, what comes beyond the cap though it is not due
     */
    public Forecast(
            Function<T, Object> noteOf, List<Due<T>> scheduled, List<Intake<T>> intakes, List<List<T>> extraByDay) {
        this.noteOf = noteOf;
        this.scheduled = scheduled;
        this.intakes = intakes;
        this.extraByDay = extraByDay;
    }

    /** From tomorrow on. */
    public List<Day<T>> days(int count, int cap) {
        List<Day<T>> days = new ArrayList<>();
        for (int day = 1; day <= count; day++) {
            days.add(play(day, cap));
        }
        return days;
    }

    private Day<T> play(int day, int cap) {
        var turns = new Turns<>(noteOf);
        Iterable<T> due = Iterables.transform(Iterables.filter(scheduled, one -> one.day() <= day), Due::item);
        List<T> reviews = take(turns, due, cap);
        List<T> extra = turns.takeFirst(requireNonNull(Iterables.get(extraByDay, day, List.of())), Long.MAX_VALUE);
        reviews.addAll(extra);
        done.addAll(extra);
        List<T> fresh = new ArrayList<>();
        for (Intake<T> intake : intakes) {
            fresh.addAll(take(turns, intake.unseen(), intake.perDay()));
        }
        return new Day<>(reviews, fresh);
    }

    private List<T> take(Turns<T> turns, Iterable<T> items, int most) {
        List<T> taken = turns.takeFirst(Iterables.filter(items, item -> !done.contains(item)), most);
        done.addAll(taken);
        return taken;
    }
}
