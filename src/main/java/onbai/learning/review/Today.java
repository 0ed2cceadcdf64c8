package onbai.learning.review;

import com.google.common.collect.Maps;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What is left of a learner's day. The count that any page shows is the size of {@code due}.
 *
 * @param due in the order in which they will be shown
 * @param waiting in their learning steps, and due later today
 * @param backlogs how many are due but left for later days by the cap, by {@link Source#query}
 */
public record Today(List<Queued> due, List<Queued> waiting, Map<String, Long> backlogs, int cap) {
    /** {@code failing} says that reviews alone are not making it stick, and {@code fresh} that it has had none. */
    public record Queued(Reviewable item, Instant dueAt, boolean failing, boolean fresh) {}

    public int backlog() {
        return (int) backlogs.values().stream().mapToLong(Long::longValue).sum();
    }

    public int daysToCatchUp() {
        return (backlog() + cap - 1) / cap;
    }

    public int nextBatch() {
        return Math.min(backlog(), cap);
    }

    public List<Source> sources() {
        return due.stream().map(queued -> queued.item().source()).distinct().toList();
    }

    public int dueIn(Source source) {
        return only(item -> item.source().equals(source)).due.size();
    }

    Today only(Predicate<Reviewable> wanted) {
        Predicate<Queued> kept = queued -> wanted.test(queued.item());
        return new Today(
                due.stream().filter(kept).toList(),
                waiting.stream().filter(kept).toList(),
                backlogs,
                cap);
    }

    /** The part of the day, and of the backlog, that comes from the sources with these queries. */
    Today from(Predicate<String> wanted) {
        return new Today(due, waiting, Maps.filterKeys(backlogs, wanted::test), cap)
                .only(item -> wanted.test(item.source().query()));
    }

    /** Without waiting out the minutes of the learning steps. */
    Today early() {
        return new Today(Stream.concat(due.stream(), waiting.stream()).toList(), List.of(), backlogs, cap);
    }
}
