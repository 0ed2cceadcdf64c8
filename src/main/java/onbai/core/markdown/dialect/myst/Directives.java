package onbai.core.markdown.dialect.myst;

import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import onbai.core.markdown.dialect.Markup;
import onbai.core.markdown.dialect.OwnItems;
import onbai.core.markdown.dialect.SolutionMarks;
import onbai.core.markdown.dialect.Translation;
import onbai.core.markdown.source.CourseLimits;
import onbai.core.markdown.source.Line;
import onbai.core.markdown.source.Literal;
import onbai.core.markdown.source.NoteKinds;
import onbai.core.markdown.source.PastLimit;

/** Rewrites directives, targets and comments, and has {@link Roles} rewrite the text between them. */
final class Directives {
    private static final Pattern OPENER =
            Pattern.compile("[ \\t]*+(`{3,}+|~{3,}+|:{3,}+) *+\\{([a-z][\\w:-]{0,40}+)}(.*)");
    private static final Pattern COMMENT = Pattern.compile("%(?!%)|\\+\\+\\+(?:\\s|$)");
    private static final Pattern REMOVED_CELL = Pattern.compile("\\+\\+\\+ .*\"remove[-_]cell\"");
    private static final Pattern NEXT_CELL = Pattern.compile("\\+\\+\\+(?:\\s|$)|[`:]{3,}+\\{(?:code|raw)-cell}");
    private static final Set<String> CODE = Set.of("code", "code-block", "code-cell", "sourcecode");
    private static final Set<String> TITLED_NOTES = words(
            "admonition topic sidebar margin aside card grid-item-card seealso exercise objectives questions keypoints"
                    + " discussion challenge prereq callout demo versionadded versionchanged deprecated");
    private static final Set<String> FOLDED = words("dropdown toggle solution");
    private static final Set<String> WRAPPERS = words("tab-set tabs grid grid-item container div glossary table only");
    private static final Set<String> QUOTES = words("epigraph pull-quote highlights blockquote");

    /** They make what the site has of its own, or nothing that is read. */
    private static final Set<String> SILENT = words("index toctree tableofcontents contents meta todo");

    private static final Set<String> OTHERS = words(
            "figure image math mermaid include literalinclude list-table raw"
                    + " tab-item tabbed group-tab youtube video iframe rubric exercise-start exercise-end solution-start solution-end");

    /** R Markdown and Quarto name a fence's language in the same way. */
    private static final Set<String> LANGUAGES = words("r python julia bash sh sql js ojs stan rcpp dot c cpp java");

    private final Translation page;
    private final Roles roles;
    private final SolutionMarks marks = new SolutionMarks();
    private final boolean hasComments;
    private boolean hasCells;

    /** {@code isSure} says that the page is MyST's, so that a line starting with % is a comment. */
    Directives(Translation page, boolean isSure) {
        this.page = page;
        this.roles = new Roles(page);
        this.hasComments = isSure;
    }

    static boolean areIn(List<Line> lines) {
        if (lines.stream()
                .noneMatch(line ->
                        line.text().contains("{") && OPENER.matcher(line.text()).matches())) {
            return false;
        }
        Set<Integer> fences = fences(lines, false).keySet();
        return IntStream.range(0, lines.size())
                .anyMatch(i -> opener(lines, i, fences)
                        .filter(opener -> !opener.group(2).matches("math|mermaid"))
                        .isPresent());
    }

    List<Line> translate(List<Line> lines, int depth) {
        if (depth > CourseLimits.NESTING) {
            throw PastLimit.tooDeep(lines.isEmpty() ? 1 : lines.get(0).number());
        }
        Map<Integer, Integer> fences = fences(lines, depth > 0);
        List<Line> out = new ArrayList<>();
        boolean inFormula = false;
        int next = 0;
        while (next < lines.size()) {
            Line line = lines.get(next);
            if (line.starts(REMOVED_CELL)) {
                do {
                    next++;
                } while (next < lines.size()
                        && !NEXT_CELL.matcher(lines.get(next).text()).lookingAt());
                continue;
            }
            Optional<MatchResult> opener = opener(lines, next, fences.keySet());
            if (opener.isEmpty()) {
                out.addAll(line.literal() ? List.of(line) : text(line, inFormula));
                inFormula = !line.isBlank()
                        && inFormula
                                != (Splitter.on("$$")
                                                        .splitToStream(line.outsideCode())
                                                        .count()
                                                % 2
                                        == 0);
                next++;
                continue;
            }
            int last = line.literal() ? fences.getOrDefault(next, next) : OwnItems.closingLine(lines, next);
            if (last == lines.size() && depth == 0) {
                page.report().warning(line.number(), "This note is never closed. End it with a line of `:::`.");
            }
            var directive =
                    Directive.of(line, opener.get().group(2), opener.get().group(3), lines.subList(next + 1, last));
            if (!directive.label().isEmpty() && !directive.options().containsKey("hidden")) {
                out.addAll(Markup.under(line, Markup.block(line, Markup.anchor(directive.label()))));
            }
            out.addAll(Markup.under(line, translate(directive, depth + 1)));
            next = last + 1;
        }
        return out;
    }

    /** The last line of each closed fence, by its first. One that is left open {@code inside} another ends with that. */
    private static Map<Integer, Integer> fences(List<Line> lines, boolean inside) {
        Map<Integer, Integer> lastLines = new HashMap<>();
        for (Literal fence : Literal.findAll(lines)) {
            Matcher opener = OPENER.matcher(lines.get(fence.start()).text());
            String last = lines.get(fence.end() - 1).text().strip();
            if (!opener.matches()) {
                continue;
            }
            if (last.matches("`++|~++") && last.startsWith(opener.group(1))) {
                lastLines.put(fence.start(), fence.end() - 1);
            } else if (inside && fence.end() == lines.size() && !CODE.contains(opener.group(2))) {
                lastLines.put(fence.start(), lines.size());
            }
        }
        return lastLines;
    }

    private static Optional<MatchResult> opener(List<Line> lines, int index, Set<Integer> fences) {
        Line line = lines.get(index);
        Matcher opener = OPENER.matcher(line.text());
        return opener.matches()
                        && (line.literal()
                                ? fences.contains(index)
                                : opener.group(1).startsWith(":"))
                        && (!line.literal() || isKnown(opener.group(2)) || !isLanguage(opener))
                ? Optional.of(opener.toMatchResult())
                : Optional.empty();
    }

    private static boolean isLanguage(MatchResult opener) {
        return LANGUAGES.contains(opener.group(2));
    }

    private static boolean isKnown(String name) {
        return NoteKinds.has(name)
                || name.startsWith("prf:")
                || Stream.of(CODE, TITLED_NOTES, FOLDED, WRAPPERS, QUOTES, SILENT, OTHERS)
                        .anyMatch(names -> names.contains(name));
    }

    private List<Line> text(Line line, boolean inFormula) {
        Matcher target = Labels.TARGET.matcher(line.text());
        Matcher numbered = Labels.NUMBERED_FORMULA.matcher(line.text());
        if (numbered.find()) {
            // The formula must end its line, so its anchor comes below it.
            List<Line> lines = new ArrayList<>();
            lines.add(line.with(line.text().substring(0, numbered.start()) + tag(numbered.group(1)) + "$$"));
            lines.addAll(Markup.under(line, Markup.block(line, Markup.anchor(numbered.group(1)))));
            return lines;
        } else if (inFormula) {
            return List.of(line);
        } else if (target.matches()) {
            return Markup.under(line, Markup.block(line, Markup.anchor(target.group(1))));
        } else if (hasComments && line.starts(COMMENT)) {
            return List.of(line.with(""));
        }
        return List.of(roles.translate(line));
    }

    private List<Line> translate(Directive directive, int depth) {
        String name = directive.name();
        Line at = directive.at();
        String argument = roles.translate(new Line(directive.argument(), at.number(), false))
                .text();
        boolean isHidden = directive.options().containsKey("hidden") || directive.isTagged("remove-cell");
        if (name.equals("solution-start") && isHidden) {
            page.report().error(at.number(), "A hidden solution would be shown. Put it inside one `{solution}`.");
        }
        if (SILENT.contains(name) || isHidden) {
            return List.of(at.with(""));
        } else if (CODE.contains(name)) {
            if (name.equals("code-cell") && !hasCells) {
                hasCells = true;
                page.report()
                        .warning(
                                at.number(),
                                "Code cells are not run, so this page shows no outputs. To show them, save it as an executed notebook.");
            }
            return Listings.code(directive, name.equals("code-cell") ? withoutSecrets(directive) : directive.body());
        }
        return switch (name) {
            case "figure", "image" -> figure(directive, depth);
            case "math" -> formula(directive);
            case "mermaid" -> Markup.fence(at, "mermaid", directive.body());
            case "include", "literalinclude" -> Listings.include(directive, page);
            case "list-table" -> ListTable.translate(at, argument, body(directive, depth));
            case "raw" -> directive.argument().equals("html") ? Markup.around(at, "", directive.body(), "") : List.of();
            case "rubric" -> Markup.block(at, "**" + argument + "**");
            case "youtube" -> Markup.block(at, Markup.image("", "https://www.youtube.com/watch?v=" + argument, ""));
            case "video" -> Markup.block(at, Markup.image("", directive.argument(), ""));
            case "iframe" -> Markup.block(at, Markup.link(Markup.text(directive.argument()), directive.argument()));
            case "exercise-start", "solution-start" ->
                Markup.block(at, "::: " + kind(directive) + " " + title(directive, argument));
            case "exercise-end", "solution-end" -> Markup.block(at, ":::");
            default -> container(directive, argument, depth);
        };
    }

    private List<Line> withoutSecrets(Directive cell) {
        List<Line> source = Line.trim(cell.body());
        List<Line> shown = SolutionMarks.TAGS.stream().anyMatch(cell::isTagged) ? List.of() : marks.shown(source, true);
        if (shown.size() < source.size()) {
            SolutionMarks.warn(cell.at(), page.report());
        }
        return shown;
    }

    private List<Line> container(Directive directive, String argument, int depth) {
        String name = directive.name();
        Line at = directive.at();
        if (!isKnown(name) || (name.equals("only") && !argument.matches(".*(?<!not )html.*|not latex"))) {
            // It may be a quiz with its keys, or a part for instructors.
            if (!argument.equals("latex")) {
                page.warnLeftOut(at, "{" + name + "}");
            }
            return List.of(at.with(""));
        }
        List<Line> body = body(directive, depth);
        if (WRAPPERS.contains(name)) {
            return name.equals("table")
                    ? Markup.figure(at, body, Markup.block(at, argument))
                    : Markup.around(at, "", body, "");
        } else if (QUOTES.contains(name)) {
            return Markup.around(
                    at,
                    "",
                    body.stream().map(line -> line.with("> " + line.text())).toList(),
                    "");
        }
        return Markup.note(at, kind(directive), title(directive, argument), body);
    }

    private List<Line> body(Directive directive, int depth) {
        return translate(directive.body(), depth);
    }

    private static String kind(Directive directive) {
        String name = directive.name().replace("-start", "");
        if (FOLDED.contains(name) || directive.isFolded()) {
            return NoteKinds.DETAILS;
        } else if (name.contains("tab")) {
            return NoteKinds.TAB;
        }
        return Stream.concat(
                        Stream.of(name), Stream.of(directive.option("class").split(" ", -1)))
                .filter(NoteKinds::has)
                .findFirst()
                .orElse(name.equals("exercise") ? "example" : "note");
    }

    private String title(Directive directive, String argument) {
        String name = directive.name().replace("-start", "").replace("prf:", "");
        if (name.equals("solution")) {
            return roles.word(name)
                    + roles.caption(argument).map(exercise -> ": " + exercise).orElse("");
        } else if (name.equals("exercise") && directive.label().isEmpty() && argument.startsWith(roles.word(name))) {
            return argument;
        } else if (name.equals("exercise") || directive.name().startsWith("prf:")) {
            return roles.caption(directive.label()).orElse(roles.word(name))
                    + (argument.isEmpty() ? "" : ": " + argument);
        } else if (!argument.isEmpty()
                || Set.of("dropdown", "toggle", "margin", "aside").contains(name)) {
            return argument;
        }
        return name.equals(kind(directive)) && !name.equals("hint")
                ? ""
                : page.say(roles.word(name), NoteKinds.has(name) ? "" : roles.word(name));
    }

    private List<Line> figure(Directive directive, int depth) {
        Line at = directive.at();
        List<Line> picture = Markup.block(
                at, Markup.image(directive.option("alt"), directive.argument(), directive.option("width")));
        if (directive.name().equals("image")) {
            return picture;
        }
        List<Line> caption = new ArrayList<>(Line.trim(body(directive, depth)));
        if (directive.argument().isEmpty()) {
            return Markup.figure(at, caption, List.of());
        }
        roles.caption(directive.label()).ifPresent(number -> caption.add(0, at.with("**" + number + "**")));
        return Markup.figure(at, picture, caption);
    }

    private List<Line> formula(Directive directive) {
        String tex = (directive.argument() + "\n" + Line.join(directive.body())).strip();
        if (!tex.contains("\\begin") && (tex.contains("&") || tex.contains("\\\\"))) {
            tex = "\\begin{aligned}" + tex + "\n\\end{aligned}";
        }
        boolean numbersItself = tex.matches("(?s).*\\\\(?:tag|begin\\{(?:align|equation|gather)\\*?}).*");
        tex += numbersItself ? "" : tag(directive.label());
        return Markup.fence(
                directive.at(), "math", tex.lines().map(directive.at()::with).toList());
    }

    private String tag(String label) {
        return label.isEmpty()
                ? ""
                : Labels.find(page, label)
                        .map(found -> " \\tag{" + found.number() + "}")
                        .orElse("");
    }

    private static Set<String> words(String words) {
        return Set.of(words.split(" ", -1));
    }
}
