package onbai.learning.review;

import java.time.Instant;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveItem;

/**
 * What is left of a learner's day. The count that any page shows is the size of {@code due}.
 *
 * @param due in the order in which they will be shown
 * @param waiting in their learning steps, and due later today
 * @param backlog due, but left for later days by the cap
 */
public record Today(List<Queued> due, List<Queued> waiting, int backlog, int cap) {

    /** {@code failing} says that reviews alone are not making it stick. */
    public record Queued(LiveItem item, Instant dueAt, boolean failing) {}

    public int daysToCatchUp() {
        return (backlog + cap - 1) / cap;
    }

    public int nextBatch() {
        return Math.min(backlog, cap);
    }

    public List<LiveCourse> courses() {
        return due.stream().map(queued -> queued.item().course()).distinct().toList();
    }

    public int dueIn(LiveCourse course) {
        return only(item -> item.course().equals(course)).due.size();
    }

    Today only(Predicate<LiveItem> wanted) {
        Predicate<Queued> kept = queued -> wanted.test(queued.item());
        return new Today(
                due.stream().filter(kept).toList(),
                waiting.stream().filter(kept).toList(),
                backlog,
                cap);
    }

    /** Without waiting out the minutes of the learning steps. */
    Today early() {
        return new Today(Stream.concat(due.stream(), waiting.stream()).toList(), List.of(), backlog, cap);
    }
}
