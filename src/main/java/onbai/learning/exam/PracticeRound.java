package onbai.learning.exam;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import onbai.learning.review.Reviewable;

/**
 * Where a learner is in their practice. Its address holds all of it, so Back, a reload and a second tab need no care.
 *
 * @param choice the query that chose the items
 * @param at how many of the items they have been asked
 * @param again the ids of those that they missed, which come again once the others are done
 */
public record PracticeRound(String choice, List<Reviewable> items, int at, List<Long> again) {

    /** With more than this waiting, the oldest comes again at once, which keeps the address short. */
    private static final int MOST_WAITING = 20;

    /** Drops from an address what is out of range, or no longer among the items. */
    static PracticeRound of(String choice, List<Reviewable> items, int at, List<Long> again) {
        List<Long> known = again.stream()
                .filter(Objects::nonNull)
                .distinct()
                .limit(MOST_WAITING)
                .filter(id -> items.stream().anyMatch(item -> item.id() == id))
                .toList();
        return new PracticeRound(choice, items, Math.max(0, Math.min(at, items.size())), known);
    }

    public int left() {
        return items.size() - at + again.size();
    }

    public boolean isRepeat() {
        return at == items.size() || again.size() == MOST_WAITING;
    }

    /** There must be one left. */
    Reviewable item() {
        return isRepeat() ? requireNonNull(Iterables.find(items, item -> item.id() == again.get(0))) : items.get(at);
    }

    public String afterRecall() {
        return next().url();
    }

    public String afterMiss() {
        PracticeRound next = next();
        List<Long> longer =
                Stream.concat(next.again.stream(), Stream.of(item().id())).toList();
        return new PracticeRound(choice, items, next.at, longer).url();
    }

    public String startUrl() {
        return "/practise?" + choice;
    }

    private PracticeRound next() {
        return isRepeat()
                ? new PracticeRound(choice, items, at, again.subList(1, again.size()))
                : new PracticeRound(choice, items, at + 1, again);
    }

    private String url() {
        var url = new StringBuilder(startUrl()).append("&at=").append(at);
        again.forEach(id -> url.append("&again=").append(id));
        return url.toString();
    }
}
