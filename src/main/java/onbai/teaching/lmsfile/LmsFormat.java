package onbai.teaching.lmsfile;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import onbai.core.grading.text.TextForms;

/** How each system heads its columns, and what its import makes of a heading. */
public enum LmsFormat {
    CANVAS("Canvas") {
        /** Its totals say "(read only)" in the reader's language where an assignment has its points. */
        @Override
        Optional<LmsFile.Column> column(int index, String heading, String possible) {
            Matcher assignment = CANVAS_ID.matcher(heading);
            Optional<BigDecimal> points = CellNumber.read(possible);
            if (heading.startsWith("Override Score") && possible.isEmpty()) {
                return Optional.of(new LmsFile.Column(index, heading, List.of(), Destination.PERCENT));
            } else if (points.isEmpty() && (!assignment.find() || possible.startsWith("("))) {
                return Optional.empty();
            }
            return Optional.of(new LmsFile.Column(
                    index,
                    heading,
                    List.of(assignment.replaceFirst("")),
                    points.filter(number -> number.signum() > 0).orElse(null)));
        }

        /** Its import would take "Essay (2024)" for assignment 2024, and passes over whatever names a total. */
        @Override
        String heading(String title) {
            return CANVAS_TOTAL
                    .matcher(CANVAS_ID.matcher(title).replaceFirst(" [$1]"))
                    .replaceAll(total -> total.group().toLowerCase(Locale.ROOT));
        }
    },

    MOODLE("Moodle") {
        /** Its import reads no percentages or letters. An activity's kind stands before its title, as in "Quiz: ". */
        @Override
        Optional<LmsFile.Column> column(int index, String heading, String possible) {
            Matcher parts = MOODLE_HEADING.matcher(heading);
            if (!parts.matches() || !REAL.contains(TextForms.fold(parts.group(2)))) {
                return Optional.empty();
            }
            String name = parts.group(1);
            return Optional.of(
                    new LmsFile.Column(index, heading, List.of(name, name.substring(name.indexOf(':') + 1)), null));
        }

        @Override
        String heading(String title) {
            return title;
        }
    };

    private static final Pattern CANVAS_ID = Pattern.compile(" ?\\((\\d+)\\)$");
    private static final Pattern CANVAS_TOTAL = Pattern.compile("(Current|Final|Override) (Score|Points|Grade)");
    private static final Pattern MOODLE_HEADING = Pattern.compile("(.*?) ?\\(([^()]+)\\)");

    /** The display types, in English and Vietnamese and folded. */
    private static final ImmutableSet<String> REAL = ImmutableSet.of("real", "thuc");

    private static final ImmutableSet<String> NOT_REAL = ImmutableSet.of("percentage", "letter", "phan tram", "chu");

    private final String title;

    LmsFormat(String title) {
        this.title = title;
    }

    static boolean isMoodles(String heading) {
        Matcher parts = MOODLE_HEADING.matcher(heading);
        return heading.equalsIgnoreCase("Last downloaded from this course")
                || (parts.matches() && Sets.union(REAL, NOT_REAL).contains(TextForms.fold(parts.group(2))));
    }

    public String title() {
        return title;
    }

    public String matchKey() {
        return key("match");
    }

    public String noColumnsKey() {
        return key("noColumns");
    }

    public String importKey() {
        return key("import");
    }

    private String key(String message) {
        return "lmsfile." + message + "_" + name().toLowerCase(Locale.ROOT);
    }

    /** Moodle's import makes each new grade item out of 100. */
    public boolean takesNewMaximum() {
        return this == CANVAS;
    }

    /** Empty unless the import reads scores from it. {@code possible} is its cell in Canvas's "Points Possible". */
    abstract Optional<LmsFile.Column> column(int index, String heading, String possible);

    /** For a column that the import is to create. */
    abstract String heading(String title);
}
