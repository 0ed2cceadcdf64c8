package onbai.core.scheduling;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Plays the daily queue ahead, for a learner who finishes each day. An item counts once, at its next review. */
public final class Forecast<T> {

    /** @param day counted from today */
    public record Due<T>(T item, long day) {}

    /** @param unseen in the order in which they are taken up */
    public record Intake<T>(int perDay, List<T> unseen) {}

    public record Day(long reviews, long fresh) {}

    private final Function<T, Object> noteOf;
    private final List<Due<T>> scheduled;
    private final List<Intake<T>> intakes;
    private final Set<T> done = new HashSet<>();

    /** @param scheduled in the order in which the queue would prefer them */
    public Forecast(Function<T, Object> noteOf, List<Due<T>> scheduled, List<Intake<T>> intakes) {
        this.noteOf = noteOf;
        this.scheduled = scheduled;
        this.intakes = intakes;
    }

    /** From tomorrow on. */
    public List<Day> days(int count, int cap) {
        List<Day> days = new ArrayList<>();
        for (int day = 1; day <= count; day++) {
            days.add(play(day, cap));
        }
        return days;
    }

    private Day play(int day, int cap) {
        var turns = new Turns<>(noteOf);
        Iterable<T> due = Iterables.transform(Iterables.filter(scheduled, one -> one.day() <= day), Due::item);
        int reviews = take(turns, due, cap);
        int fresh = 0;
        for (Intake<T> intake : intakes) {
            fresh += take(turns, intake.unseen(), intake.perDay());
        }
        return new Day(reviews, fresh);
    }

    private int take(Turns<T> turns, Iterable<T> items, int most) {
        List<T> taken = turns.takeFirst(Iterables.filter(items, item -> !done.contains(item)), most);
        done.addAll(taken);
        return taken.size();
    }
}
