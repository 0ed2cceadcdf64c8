package onbai.teaching.lmsfile;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import onbai.teaching.lmsfile.RowMatch.Doubt;
import onbai.teaching.rosterfile.RosterRow;
import onbai.teaching.rosterfile.StudentKeys;

/** Finds each row's student by ID, and then by address. It never goes by a name, and leaves any doubt to a person. */
final class MatchRows {
    private final List<RosterRow> rows;
    private final ListMultimap<String, GradedStudent> byNumber = ArrayListMultimap.create();
    private final ListMultimap<String, GradedStudent> byListEmail = ArrayListMultimap.create();
    private final ListMultimap<String, GradedStudent> byEmail = ArrayListMultimap.create();

    /** Those whom some row names, and the first of the rest. A course may have ten times the students of a file. */
    private final List<GradedStudent> named = new ArrayList<>();

    private final List<GradedStudent> unnamed = new ArrayList<>();
    private int count;

    private final Map<Long, GradedStudent> found = new HashMap<>();
    private final Set<Long> taken = new HashSet<>();
    private final Map<Long, Doubt> doubts = new HashMap<>();
    private final List<RosterRow> unconfirmed = new ArrayList<>();

    private MatchRows(List<RosterRow> rows) {
        this.rows = rows;
    }

    /** {@code students} gives each student in view to its argument. */
    static RowMatch of(List<RosterRow> rows, Consumer<Consumer<GradedStudent>> students) {
        var match = new MatchRows(rows);
        match.index(students);
        match.byId();
        match.byAddress();
        return match.result();
    }

    private void index(Consumer<Consumer<GradedStudent>> students) {
        Set<String> numbers =
                rows.stream().map(row -> StudentKeys.number(row.number())).collect(toSet());
        Set<String> addresses = rows.stream().map(RosterRow::email).collect(toSet());
        students.accept(student -> {
            count++;
            boolean numbered = put(byNumber, StudentKeys.number(student.number()), numbers, student);
            boolean listed = put(byListEmail, StudentKeys.address(student.listEmail()), addresses, student);
            boolean addressed = put(byEmail, StudentKeys.address(student.email()), addresses, student);
            if (numbered || listed || addressed) {
                named.add(student);
            } else if (unnamed.size() < RowMatch.MOST_LISTED) {
                unnamed.add(student);
            }
        });
    }

    private static boolean put(
            ListMultimap<String, GradedStudent> index, String key, Set<String> wanted, GradedStudent student) {
        return !key.isEmpty() && wanted.contains(key) && index.put(key, student);
    }

    private void byId() {
        ListMultimap<Long, RosterRow> claims = ArrayListMultimap.create();
        for (RosterRow row : rows) {
            List<GradedStudent> numbered = numbered(row);
            if (numbered.size() > 1) {
                doubts.put(row.line(), Doubt.SEVERAL);
            } else if (numbered.size() == 1 && !addressed(row).isEmpty() && !hasAddress(numbered.get(0), row)) {
                doubts.put(row.line(), Doubt.TWO_PEOPLE);
            } else if (numbered.size() == 1) {
                claim(claims, row, numbered.get(0));
            }
        }
        settle(claims);
    }

    private void byAddress() {
        // If no ID is known here, the LMS numbers its students in another way, and a different ID says nothing.
        boolean idsAgree = !byNumber.isEmpty();
        ListMultimap<Long, RosterRow> claims = ArrayListMultimap.create();
        for (RosterRow row : rows) {
            if (!numbered(row).isEmpty()) {
                continue;
            }
            List<GradedStudent> addressed = addressed(row);
            if (addressed.size() != 1) {
                doubts.put(row.line(), addressed.isEmpty() ? Doubt.NOBODY : Doubt.SEVERAL);
            } else if (idsAgree
                    && !row.number().isEmpty()
                    && !addressed.get(0).number().isEmpty()) {
                doubts.put(row.line(), Doubt.OTHER_ID);
            } else {
                claim(claims, row, addressed.get(0));
                if (!addressed.get(0).confirmed() && !byListEmail.containsKey(row.email())) {
                    unconfirmed.add(row);
                }
            }
        }
        settle(claims);
    }

    /** Zeros in front are dropped only if no ID is the very same. */
    private List<GradedStudent> numbered(RosterRow row) {
        List<GradedStudent> alike = byNumber.get(StudentKeys.number(row.number()));
        List<GradedStudent> same = alike.stream()
                .filter(student -> student.number().equalsIgnoreCase(row.number()))
                .toList();
        return same.isEmpty() ? alike : same;
    }

    /** The class list's address is the instructor's word, and an account's only its owner's. */
    private List<GradedStudent> addressed(RosterRow row) {
        return (byListEmail.containsKey(row.email()) ? byListEmail : byEmail).get(row.email());
    }

    private static boolean hasAddress(GradedStudent student, RosterRow row) {
        return Stream.of(student.listEmail(), student.email())
                .map(StudentKeys::address)
                .anyMatch(row.email()::equals);
    }

    private void claim(ListMultimap<Long, RosterRow> claims, RosterRow row, GradedStudent student) {
        claims.put(student.id(), row);
        found.put(row.line(), student);
    }

    /** Takes back the claims of rows that share their student. */
    private void settle(ListMultimap<Long, RosterRow> claims) {
        claims.asMap().forEach((student, claiming) -> {
            if (!taken.add(student) || claiming.size() > 1) {
                claiming.forEach(row -> {
                    found.remove(row.line());
                    doubts.put(row.line(), Doubt.TWICE);
                });
            }
        });
    }

    private RowMatch result() {
        Set<Long> placed = found.values().stream().map(GradedStudent::id).collect(toSet());
        return new RowMatch(
                found,
                rows.stream()
                        .flatMap(row ->
                                Stream.ofNullable(doubts.get(row.line())).map(doubt -> new RowMatch.Open(row, doubt)))
                        .toList(),
                Stream.concat(named.stream().filter(student -> !placed.contains(student.id())), unnamed.stream())
                        .limit(RowMatch.MOST_LISTED)
                        .toList(),
                count - found.size(),
                unconfirmed.stream()
                        .filter(row -> found.containsKey(row.line()))
                        .toList());
    }
}
