package onbai.core.markdown.slips;

import static java.util.stream.Collectors.toSet;

import com.google.common.base.CaseFormat;
import com.google.common.collect.Sets;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import onbai.core.course.Item;
import onbai.core.markdown.source.Line;
import onbai.core.markdown.source.Problems;
import onbai.core.markdown.source.Spelling;

/** Reports what an author meant as an item's syntax, but would be ignored or shown as text. */
public record ItemSlips(String type, int opening, List<Line> inside, Problems.Report report) {
    private static final Pattern LABEL = Pattern.compile(" {0,3}([*_]{0,3})(\\p{L}{3,6})[*_]{0,3} ?:(?!:)\\1?");
    private static final List<String> LABELS = List.of("hint", "why", "given");
    private static final List<String> WRITTEN_LABELS = List.of("hint", "why", "rubric");
    private static final List<String> CARD_LABELS = List.of("front", "back", "hint", "why");
    private static final Pattern DEFINITION = Pattern.compile("([A-Za-z_]\\w*+) *+=");

    /** Not a TeX argument, nor a template's double braces. */
    private static final Pattern USE = Pattern.compile("(\\\\[A-Za-z]++|[{}^_$\\\\])?\\{([A-Za-z_]\\w*+)}");

    private static final Pattern DESCRIBED = Pattern.compile(" alt=\"[^\"]");
    private static final Pattern PREFIX = Pattern.compile("\\s*+([A-Za-z]{3,8}): ");

    private static final Pattern COMPUTED = Pattern.compile("\\s*+(?:number|formula):");
    private static final Pattern WORDED = Pattern.compile("\\s*+(?:text|exact|pick):");

    /** Not log10, log_2 or log(x, 2). */
    private static final Pattern BARE_LOG =
            Pattern.compile("(?<![A-Za-z_])log(?=[ (])(?! ?\\((?:[^(),]|\\([^()]*+\\))*+,)");

    /** A symbol such as pH or mW, a genotype such as AaBb, or a formula that other capitals make another substance. */
    private static final Pattern CASED = Pattern.compile("[a-z][A-Z][A-Za-z]?"
            + "|(?=.*[a-z])(?=.*[A-Z])(?:([A-Za-z])(?i:\\1)){1,6}|AA|aa"
            + "|(?:CO|Co|NO|HF|Hf|CN)[\\d₀-₉]?");

    /** A slip of a known word would change marks unseen, so it is an error. */
    public void inOpeningLine(Set<String> written, Set<String> known) {
        for (String word : Sets.difference(written, known)) {
            String unknown = "`%s` has no effect after `::: %s`. ".formatted(word, type);
            Spelling.meant(word, known)
                    .ifPresentOrElse(
                            meant -> report.error(opening, unknown + "Did you mean `" + meant + "`?"),
                            () -> report.warning(
                                    opening, unknown + "It takes: " + String.join(", ", new TreeSet<>(known)) + "."));
        }
    }

    public void inLabels(boolean card) {
        List<String> known = card ? CARD_LABELS : type.equals("written") ? WRITTEN_LABELS : LABELS;
        for (Line line : inside) {
            Matcher label = LABEL.matcher(line.text());
            if (!line.literal() && label.lookingAt()) {
                String word = label.group(2).toLowerCase(Locale.ROOT);
                String written = label.group().strip();
                Optional<String> meant = known.contains(word)
                        ? Optional.of(word).filter(unused -> written.length() > word.length() + 1)
                        : Spelling.meant(word, known).filter(unused -> !word.equals("who"));
                meant.ifPresent(name -> report.warning(
                        line.number(),
                        "`%s` starts no part, so it is shown with the text above it. Did you mean `%s:`?"
                                .formatted(written, CaseFormat.LOWER_CAMEL.to(CaseFormat.UPPER_CAMEL, name))));
            }
        }
    }

    /** Where numbers are drawn, a name in braces is meant to be one of them. */
    public void inNames(List<Line> given) {
        Set<String> names = DEFINITION
                .matcher(Line.join(given))
                .results()
                .map(name -> name.group(1))
                .collect(toSet());
        for (Line line : names.isEmpty() ? List.<Line>of() : inside) {
            USE.matcher(line.literal() ? "" : line.outsideCode())
                    .results()
                    .filter(use -> use.group(1) == null && !names.contains(use.group(2)))
                    .forEach(use -> report.warning(
                            line.number(),
                            "`" + use.group() + "` names no number of `Given:`, so it is shown as it is."
                                    + Spelling.meant(use.group(2), names)
                                            .map(meant -> " Did you mean `{" + meant + "}`?")
                                            .orElse("")));
        }
    }

    public void inPrefixes(List<String> keys) {
        for (String key : keys) {
            Matcher prefix = PREFIX.matcher(key);
            if (prefix.lookingAt() && !Item.GAP_PREFIXES.contains(prefix.group(1))) {
                String word = prefix.group(1).toLowerCase(Locale.ROOT);
                Optional<String> meant =
                        Item.GAP_PREFIXES.contains(word) ? Optional.of(word) : Spelling.meant(word, Item.GAP_PREFIXES);
                meant.ifPresent(name -> report.warning(
                        lineOf(key),
                        "`%s:` is taken as part of the key. Did you mean `%s:`?".formatted(prefix.group(1), name)));
            }
        }
    }

    /** A chemist's log is not a mathematician's. The keys are a question's, as written. */
    public void inLogarithms(List<String> keys, List<Line> given) {
        String warning = "`log` with no base is the natural logarithm. Write `ln` or `log10`.";
        keys.stream()
                .filter(key -> type.equals("blank")
                        ? COMPUTED.matcher(key).lookingAt()
                        : !WORDED.matcher(key).lookingAt())
                .filter(BARE_LOG.asPredicate())
                .forEach(key -> report.warning(lineOf(key), warning));
        given.stream()
                .filter(line -> BARE_LOG.matcher(line.text()).find())
                .forEach(line -> report.warning(line.number(), warning));
    }

    /** For a question that is not {@code exact}. A prefix says that the author has chosen. */
    public void inCapitals(List<String> keys) {
        for (String key : type.equals("blank") ? keys : List.<String>of()) {
            if (!COMPUTED.matcher(key).lookingAt() && !WORDED.matcher(key).lookingAt()) {
                Stream.of(key.split("\\|", -1))
                        .map(String::strip)
                        .filter(CASED.asMatchPredicate())
                        .findFirst()
                        .ifPresent(cased -> report.warning(
                                lineOf(key),
                                "`%s` earns the credit in any capitals. Start the blank with `exact:` if they count, or with `text:` if not."
                                        .formatted(cased)));
            }
        }
    }

    /** A screen reader has nothing to call such an option by. */
    public void inOptions(List<Item.Option> options) {
        if (options.stream()
                .map(Item.Option::label)
                .anyMatch(label -> label.text().isBlank()
                        && !label.html().isBlank()
                        && !DESCRIBED.matcher(label.html()).find())) {
            report.warning(
                    opening,
                    "An option has only a sound or a picture, which a screen reader cannot name. Put words that give nothing away in its brackets.");
        }
    }

    private int lineOf(String key) {
        return inside.stream()
                .filter(line -> line.text().contains("[[" + key))
                .mapToInt(Line::number)
                .findFirst()
                .orElse(opening);
    }
}
