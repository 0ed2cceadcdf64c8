package onbai.teaching.lmsfile;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import onbai.teaching.rosterfile.RosterRow;

/**
 * Whose each row of a file is.
 *
 * @param students by the number of their row
 * @param open the rows that have none
 * @param rowless the first of the {@code rowlessCount} students who have no row
 * @param unconfirmed the rows that were matched only by an address that anyone could have typed
 */
public record RowMatch(
        Map<Long, GradedStudent> students,
        List<Open> open,
        List<GradedStudent> rowless,
        int rowlessCount,
        List<RosterRow> unconfirmed) {
    static final int MOST_LISTED = 200;

    public enum Doubt {
        NOBODY,
        SEVERAL,
        TWO_PEOPLE,
        OTHER_ID,
        TWICE
    }

    public record Open(RosterRow row, Doubt doubt) {
        public String reasonKey() {
            return "lmsfile.doubt_" + doubt.name().toLowerCase(Locale.ROOT);
        }
    }

    /** A person's choice stands only while its row has no student, and its student is in view with no row. */
    RowMatch with(Map<Long, Long> byHand) {
        Map<Long, GradedStudent> all = new HashMap<>(students);
        List<GradedStudent> left = new ArrayList<>(rowless);
        for (Open one : open) {
            Long chosen = byHand.get(one.row().line());
            int at = chosen == null ? -1 : Iterables.indexOf(left, student -> student.id() == chosen);
            if (at >= 0) {
                all.put(one.row().line(), left.remove(at));
            }
        }
        return new RowMatch(
                all,
                open.stream().filter(one -> !all.containsKey(one.row().line())).toList(),
                left,
                rowlessCount - (rowless.size() - left.size()),
                unconfirmed);
    }

    public List<Open> firstOpen() {
        return open.stream().limit(MOST_LISTED).toList();
    }

    public List<RosterRow> firstUnconfirmed() {
        return unconfirmed.stream().limit(MOST_LISTED).toList();
    }

    public String nameOn(RosterRow row) {
        return requireNonNull(students.get(row.line())).name();
    }
}
