package onbai.core.markdown.dialect.myst;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import onbai.core.markdown.dialect.OwnItems;
import onbai.core.markdown.source.Line;
import onbai.core.markdown.source.Literal;

/** Finds where the directives among some lines open and close. */
final class DirectiveFinder {
    private static final Pattern OPENER =
            Pattern.compile("[ \\t]*+(`{3,}+|~{3,}+|:{3,}+) *+\\{([a-z][\\w:-]{0,40}+)}(.*)");

    /** R Markdown and Quarto name a fence's language in the same way. */
    private static final Set<String> LANGUAGES =
            Set.of("r", "python", "julia", "bash", "sh", "sql", "js", "ojs", "stan", "rcpp", "dot", "c", "cpp", "java");

    private final List<Line> lines;

    /** The last line of each directive's closed fence, by its first. */
    private final Map<Integer, Integer> fences = new HashMap<>();

    /** A fence that is left open {@code inside} another directive ends with that. */
    DirectiveFinder(List<Line> lines, boolean inside) {
        this.lines = lines;
        for (Literal fence : Literal.findAll(lines)) {
            Matcher opener = OPENER.matcher(lines.get(fence.start()).text());
            if (!opener.matches() || LANGUAGES.contains(opener.group(2))) {
                continue;
            }
            String last = lines.get(fence.end() - 1).text().strip();
            if (last.matches("`++|~++") && last.startsWith(opener.group(1))) {
                fences.put(fence.start(), fence.end() - 1);
            } else if (inside && fence.end() == lines.size() && !DirectiveNames.CODE.contains(opener.group(2))) {
                fences.put(fence.start(), lines.size());
            }
        }
    }

    /** Other tools write formulas and diagrams in the same way, so those are no sign of MyST. */
    static boolean findsAnyIn(List<Line> lines) {
        if (lines.stream()
                .noneMatch(line ->
                        line.text().contains("{") && OPENER.matcher(line.text()).matches())) {
            return false;
        }
        var finder = new DirectiveFinder(lines, false);
        return IntStream.range(0, lines.size())
                .anyMatch(i -> finder.opener(i)
                        .filter(opener -> !opener.group(2).matches("math|mermaid"))
                        .isPresent());
    }

    /** The directive that opens on this line, if one does. */
    Optional<Directive> at(int index) {
        return opener(index)
                .map(opener -> Directive.of(
                        lines.get(index),
                        opener.group(2),
                        opener.group(3),
                        lines.subList(index + 1, closingLine(index))));
    }

    /** Of the directive that opens on this line; the number of lines if it is never closed. */
    int closingLine(int index) {
        return lines.get(index).literal() ? requireNonNull(fences.get(index)) : OwnItems.closingLine(lines, index);
    }

    private Optional<MatchResult> opener(int index) {
        Line line = lines.get(index);
        Matcher opener = OPENER.matcher(line.text());
        return opener.matches()
                        && (line.literal()
                                ? fences.containsKey(index)
                                : opener.group(1).startsWith(":"))
                ? Optional.of(opener)
                : Optional.empty();
    }
}
