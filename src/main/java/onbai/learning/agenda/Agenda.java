package onbai.learning.agenda;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.partitioningBy;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import onbai.catalog.LiveLesson;
import onbai.core.dates.Dates;
import onbai.learning.schedule.DateLine;

/** The lessons that have dates for one student, in all their courses, the soonest due first. */
public record Agenda(List<DatedLesson> lessons, ZoneId zone, Instant now) {
    public static final Agenda EMPTY = new Agenda(List.of(), ZoneOffset.UTC, Instant.EPOCH);

    private static final int MOST_ON_HOME_PAGE = 8;

    /** It is {@code outstanding} as in {@link Standing#isOutstanding}, and {@code pending} if it is a checkpoint that awaits a score. */
    public record DatedLesson(LiveLesson lesson, Dates dates, boolean done, boolean outstanding, boolean pending) {
        Instant when() {
            return requireNonNull(dates.expectedBy() == null ? dates.opens() : dates.expectedBy());
        }
    }

    /** What is due in the next seven days, after the latest of what is overdue and can still be done. */
    public List<DatedLesson> thisWeek() {
        Instant weekAhead = now.atZone(zone).plusDays(7).toInstant();
        Map<Boolean, List<DatedLesson>> byOverdue = lessons.stream()
                .filter(one -> one.outstanding()
                        && one.dates().isOverdue(weekAhead)
                        && !one.dates().hasClosed(now))
                .collect(partitioningBy(this::isOverdue));
        List<DatedLesson> coming = requireNonNull(byOverdue.get(false));
        List<DatedLesson> overdue = requireNonNull(byOverdue.get(true));
        int room = Math.min(overdue.size(), Math.max(1, MOST_ON_HOME_PAGE - coming.size()));
        return ImmutableList.copyOf(Iterables.concat(overdue.subList(overdue.size() - room, overdue.size()), coming));
    }

    public boolean isOverdue(DatedLesson one) {
        return one.outstanding() && one.dates().isOverdue(now);
    }

    /** Those whose date has gone by, and that ask nothing more. */
    public List<DatedLesson> past() {
        return lessons.stream().filter(this::isPast).toList();
    }

    public List<DatedLesson> ahead() {
        return lessons.stream().filter(one -> !isPast(one)).toList();
    }

    public DateLine line(DatedLesson one) {
        return new DateLine(one.dates(), zone, now);
    }

    private boolean isPast(DatedLesson one) {
        return one.dates().hasClosed(now) || (!one.outstanding() && !one.when().isAfter(now));
    }
}
