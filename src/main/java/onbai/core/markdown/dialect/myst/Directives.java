package onbai.core.markdown.dialect.myst;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import onbai.core.markdown.dialect.Markup;
import onbai.core.markdown.dialect.SolutionMarks;
import onbai.core.markdown.dialect.Translation;
import onbai.core.markdown.source.CourseLimits;
import onbai.core.markdown.source.Line;
import onbai.core.markdown.source.NoteKinds;
import onbai.core.markdown.source.PastLimit;

/** Rewrites directives, targets and comments, and has {@link Roles} rewrite the text between them. */
final class Directives {
    private static final Pattern COMMENT = Pattern.compile("%(?!%)|\\+\\+\\+(?:\\s|$)");
    private static final Pattern REMOVED_CELL = Pattern.compile("\\+\\+\\+ .*\"remove[-_]cell\"");
    private static final Pattern NEXT_CELL = Pattern.compile("\\+\\+\\+(?:\\s|$)|[`:]{3,}+\\{(?:code|raw)-cell}");

    private final Translation page;
    private final Roles roles;
    private final Captions captions;
    private final SolutionMarks marks = new SolutionMarks();
    private final boolean hasComments;
    private boolean hasCells;

    /** {@code isSure} says that the page is MyST's, so that a line starting with % is a comment. */
    Directives(Translation page, boolean isSure) {
        this.page = page;
        this.roles = new Roles(page);
        this.captions = new Captions(page);
        this.hasComments = isSure;
    }

    List<Line> translate(List<Line> lines, int depth) {
        if (depth > CourseLimits.NESTING) {
            throw PastLimit.tooDeep(lines.isEmpty() ? 1 : lines.get(0).number());
        }
        var finder = new DirectiveFinder(lines, depth > 0);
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
            Optional<Directive> found = finder.at(next);
            if (found.isEmpty()) {
                out.addAll(line.literal() ? List.of(line) : text(line, inFormula));
                inFormula = !line.isBlank() && inFormula != line.togglesFormula();
                next++;
                continue;
            }
            int last = finder.closingLine(next);
            if (last == lines.size() && depth == 0) {
                NoteKinds.warnNeverClosed(line.number(), page.report());
            }
            Directive directive = found.get();
            if (!directive.label().isEmpty() && !directive.options().containsKey("hidden")) {
                out.addAll(Markup.under(line, Markup.block(line, Markup.anchor(directive.label()))));
            }
            out.addAll(Markup.under(line, translate(directive, depth + 1)));
            next = last + 1;
        }
        return out;
    }

    private List<Line> text(Line line, boolean inFormula) {
        Matcher target = Labels.TARGET.matcher(line.text());
        Matcher numbered = Labels.NUMBERED_FORMULA.matcher(line.text());
        if (numbered.find()) {
            // The formula must end its line, so its anchor comes below it.
            List<Line> lines = new ArrayList<>();
            lines.add(line.with(
                    line.text().substring(0, numbered.start()) + captions.formulaTag(numbered.group(1)) + "$$"));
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
        if (DirectiveNames.SILENT.contains(name) || isHidden) {
            return List.of(at.with(""));
        } else if (DirectiveNames.CODE.contains(name)) {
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
            case "list-table" -> ListTable.translate(at, argument, translate(directive.body(), depth));
            case "raw" -> directive.argument().equals("html") ? Markup.around(at, "", directive.body(), "") : List.of();
            case "rubric" -> Markup.block(at, "**" + argument + "**");
            case "youtube" -> Markup.block(at, Markup.image("", "https://www.youtube.com/watch?v=" + argument, ""));
            case "video" -> Markup.block(at, Markup.image("", directive.argument(), ""));
            case "iframe" -> Markup.block(at, Markup.link(Markup.text(directive.argument()), directive.argument()));
            case "exercise-start", "solution-start" ->
                Markup.block(at, "::: " + directive.noteKind() + " " + captions.ofNote(directive, argument));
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
        if (!DirectiveNames.isKnown(name)
                || (name.equals("only") && !argument.matches(".*(?<!not )html.*|not latex"))) {
            // It may be a quiz with its keys, or a part for instructors.
            if (!argument.equals("latex")) {
                page.warnLeftOut(at, "{" + name + "}");
            }
            return List.of(at.with(""));
        }
        List<Line> body = translate(directive.body(), depth);
        if (DirectiveNames.WRAPPERS.contains(name)) {
            return name.equals("table")
                    ? Markup.figure(at, body, Markup.block(at, argument))
                    : Markup.around(at, "", body, "");
        } else if (DirectiveNames.QUOTES.contains(name)) {
            return Markup.around(
                    at,
                    "",
                    body.stream().map(line -> line.with("> " + line.text())).toList(),
                    "");
        }
        return Markup.note(at, directive.noteKind(), captions.ofNote(directive, argument), body);
    }

    private List<Line> figure(Directive directive, int depth) {
        Line at = directive.at();
        List<Line> picture = Markup.block(
                at, Markup.image(directive.option("alt"), directive.argument(), directive.option("width")));
        if (directive.name().equals("image")) {
            return picture;
        }
        List<Line> caption = new ArrayList<>(Line.trim(translate(directive.body(), depth)));
        if (directive.argument().isEmpty()) {
            return Markup.figure(at, caption, List.of());
        }
        captions.ofLabel(directive.label()).ifPresent(number -> caption.add(0, at.with("**" + number + "**")));
        return Markup.figure(at, picture, caption);
    }

    private List<Line> formula(Directive directive) {
        String tex = (directive.argument() + "\n" + Line.join(directive.body())).strip();
        if (!tex.contains("\\begin") && (tex.contains("&") || tex.contains("\\\\"))) {
            tex = "\\begin{aligned}" + tex + "\n\\end{aligned}";
        }
        boolean numbersItself = tex.matches("(?s).*\\\\(?:tag|begin\\{(?:align|equation|gather)\\*?}).*");
        tex += numbersItself ? "" : captions.formulaTag(directive.label());
        return Markup.fence(
                directive.at(), "math", tex.lines().map(directive.at()::with).toList());
    }
}
