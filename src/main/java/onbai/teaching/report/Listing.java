package onbai.teaching.report;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import onbai.core.grading.text.TextForms;
import onbai.learning.enrolment.Cohort;
import onbai.platform.web.LocalPath;
import onbai.platform.web.Refusal;
import onbai.teaching.classes.Classroom;
import org.jdbi.v3.core.statement.Query;
import org.jspecify.annotations.Nullable;

/**
 * Which students a table lists, and in what order.
 *
 * @param absentOnly only the {@link Absentees}
 * @param sort a column's name; a piece of graded work is its number
 */
public record Listing(String search, @Nullable Need need, boolean absentOnly, String sort, boolean descending) {
    static final Listing BY_NAME = new Listing("", null, false, "name", false);

    /** The condition on a row of the class list named {@code place}, for a query that has had {@link #bindSearch}. */
    static final String FINDS_PLACE = """
            (place.folded_name like all (:words) or strpos(lower(place.email), lower(:search)) > 0
             or lower(place.student_number) = lower(:search))""";

    private static final String ABSENT = "absent";

    /** Padded, so that 9 comes before 10. */
    private static final String NUMBER = "lpad(nullif(place.student_number, ''), 40) collate \"C\"";

    private static final String COHORT = "lower(cohort.name)";
    private static final Map<String, String> PLACE_COLUMNS =
            Map.of("name", "place.folded_name", "number", NUMBER, "cohort", COHORT);

    private static final int LONGEST_SEARCH = 254;
    private static final Map<String, String> COLUMNS = Map.of(
            "name", "account.folded_name",
            "number", NUMBER,
            "cohort", COHORT,
            "progress", "lessons_done",
            "grade", "grade",
            "so-far", "so_far",
            "accuracy", "first_try",
            "recall", "recall",
            "active", "active_at");

    /** @param sort with a minus sign in front for descending order */
    static Listing of(@Nullable String search, @Nullable String need, @Nullable String sort) {
        String words = requireNonNullElse(search, "").strip();
        if (words.length() > LONGEST_SEARCH) {
            throw Refusal.invalid("report.searchTooLong", LONGEST_SEARCH);
        }
        String order = sort == null || sort.isEmpty() ? BY_NAME.sort : sort;
        String column = order.replaceFirst("^-", "");
        if (!COLUMNS.containsKey(column) && !column.matches("[0-9]{1,5}")) {
            throw Refusal.invalid("web.malformed");
        }
        return new Listing(words, Need.of(need), ABSENT.equals(need), column, order.startsWith("-"));
    }

    String orderBy() {
        return directed(COLUMNS.getOrDefault(sort, "scores[" + sort + "]"));
    }

    /** By name, where the column is one that a place does not have. */
    String orderOfPlaces() {
        String column = PLACE_COLUMNS.get(sort);
        return column == null ? "place.folded_name" : directed(column);
    }

    /** Binds {@code search}, its {@code words} as patterns, and the cohorts {@code named} by them, each as a whole word. */
    Query bindSearch(Query query, Classroom room) {
        List<String> words = words(search);
        List<Long> named = room.cohorts().stream()
                .filter(cohort -> !words.isEmpty() && words(cohort.name()).containsAll(words))
                .map(Cohort::id)
                .toList();
        return query.bind("search", search)
                .bindArray(
                        "words",
                        String.class,
                        Lists.transform(words, word -> "%" + word.replaceAll("[%_\\\\]", "\\\\$0") + "%"))
                .bindArray("named", Long.class, named);
    }

    public boolean isFiltered() {
        return need != null || absentOnly || !search.isEmpty();
    }

    public String order() {
        return (descending ? "-" : "") + sort;
    }

    /** A value of {@code aria-sort}. */
    public String direction(Object column) {
        return !sort.equals(column.toString()) ? "none" : descending ? "descending" : "ascending";
    }

    /** The listing after a click on a column's heading. */
    public Listing by(Object column) {
        return new Listing(search, need, absentOnly, column.toString(), sort.equals(column.toString()) && !descending);
    }

    public String on(String page) {
        var query = new StringJoiner("&", page + "?", "").add("sort=" + order());
        if (!search.isEmpty()) {
            query.add("q=" + LocalPath.parameter(search));
        }
        if (need != null) {
            query.add("need=" + need.label());
        } else if (absentOnly) {
            query.add("need=" + ABSENT);
        }
        return query.toString();
    }

    Listing ofAbsentees() {
        return new Listing(search, null, true, sort, descending);
    }

    private String directed(String column) {
        return column + (descending ? " desc" : "") + " nulls last";
    }

    private static List<String> words(String text) {
        return Splitter.on(CharMatcher.whitespace()).omitEmptyStrings().splitToList(TextForms.fold(text));
    }
}
