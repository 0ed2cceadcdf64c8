package onbai.core.written;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import com.google.common.hash.Hashing;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import onbai.core.course.Item;
import onbai.core.course.WorkRules;
import org.jspecify.annotations.Nullable;

/** The lines that a marker ticks. They add up from 0, or down from full marks if all that they do is take away. */
public record Rubric(List<Line> lines, double outOf) {
    public static final String FIELD = "rubric";
    public static final int MOST_LINES = 30;
    public static final int LONGEST_LINE = 500;

    private static final Pattern ENTRY = Pattern.compile("(?m)^ {0,3}[-*+][ \\t]+");
    private static final Pattern LINE = Pattern.compile("(?is)([^\\s:]+?)(?: ?(?:points?|pts?|marks?|điểm))? ?: ?(.+)");

    /** A line is known by its text, which is Markdown. */
    public record Line(String text, double points) {
        /** Stands for it in a form. */
        public String key() {
            return Hashing.sha256().hashString(text, UTF_8).toString().substring(0, 12);
        }
    }

    /**
     * Staff's points for a line.
     *
     * @param writtenPoints what the author's line had when staff changed it; null for a line that they added
     */
    public record Change(String text, @Nullable Double writtenPoints, double points) {}

    public static Rubric of(Item item) {
        return read(item, fault -> {});
    }

    /** A line that cannot be read gives a fault, and is left out. */
    public static Rubric read(Item item, Consumer<String> faults) {
        var rubric = new Rubric(new ArrayList<>(), WorkRules.of(item).points());
        for (String entry : ENTRY.split(item.field(FIELD).markdown(), MOST_LINES + 2)) {
            String written = CharMatcher.whitespace().trimAndCollapseFrom(entry, ' ');
            Matcher parts = LINE.matcher(written);
            Optional<Line> line = parts.matches()
                    ? Points.read(parts.group(1), rubric.outOf).map(points -> new Line(parts.group(2), points))
                    : Optional.empty();
            if (line.isPresent()) {
                rubric.fault(line.get()).ifPresentOrElse(faults, () -> rubric.lines.add(line.get()));
            } else if (!written.isEmpty()) {
                faults.accept(
                        "A rubric is a list, each line with its points, as in \"- 2: Gives an example\". Change \""
                                + written + "\".");
            }
        }
        return new Rubric(List.copyOf(rubric.lines), rubric.outOf);
    }

    private Optional<String> fault(Line line) {
        if (lines.size() >= MOST_LINES || line.text().length() > LONGEST_LINE) {
            return Optional.of("A rubric may have %d lines of %d characters.".formatted(MOST_LINES, LONGEST_LINE));
        } else if (find(line.key()).isPresent()) {
            return Optional.of("The rubric has the line \"" + line.text() + "\" twice. Keep one.");
        } else if (Math.abs(line.points()) > outOf) {
            return Optional.of(
                    "The rubric's line \"%s\" is worth more than the whole item. Raise its \"points\", now %s."
                            .formatted(line.text(), Points.typed(outOf)));
        }
        return Optional.empty();
    }

    /** An author's later edit of a line's points goes before a change that staff made to the earlier ones. */
    public Rubric with(List<Change> changes) {
        List<Line> changed = new ArrayList<>(lines);
        for (Change change : changes) {
            var line = new Line(change.text(), change.points());
            Double written = change.writtenPoints();
            if (written != null) {
                changed.replaceAll(one -> one.equals(new Line(change.text(), written)) ? line : one);
            } else if (find(line.key()).isEmpty()) {
                changed.add(line);
            }
        }
        return new Rubric(List.copyOf(changed), outOf);
    }

    /** With the line added, or with its points in the place of those that it has. */
    public Rubric with(Line line) {
        return with(List.of(
                new Change(line.text(), find(line.key()).map(Line::points).orElse(null), line.points())));
    }

    public Optional<Line> find(String key) {
        return lines.stream().filter(line -> line.key().equals(key)).findFirst();
    }

    /** The points with no line ticked. */
    public double start() {
        boolean deducts = lines.stream().anyMatch(line -> line.points() < 0)
                && lines.stream().noneMatch(line -> line.points() > 0);
        return deducts ? outOf : 0;
    }

    public double total(List<Line> ticked) {
        return bounded(start() + ticked.stream().mapToDouble(Line::points).sum());
    }

    /**
     * The same judgement under this rubric. What the marker gave beyond the lines stays as a share of the whole, and a
     * line that has gone keeps its points. A mark none of whose lines has changed stays as it is.
     */
    public Marking rescore(Marking given) {
        List<Line> now = given.lines().stream()
                .map(line -> find(line.key()).orElse(line))
                .toList();
        if (now.equals(given.lines())) {
            return given;
        }
        double beyond = given.points() - new Rubric(lines, given.outOf()).total(given.lines());
        return new Marking(bounded(total(now) + beyond * outOf / given.outOf()), outOf, now, given.comment());
    }

    private double bounded(double points) {
        return Math.max(0, Math.min(outOf, Points.rounded(points).doubleValue()));
    }
}
