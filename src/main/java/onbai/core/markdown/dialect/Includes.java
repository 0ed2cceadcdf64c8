package onbai.core.markdown.dialect;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import onbai.core.course.Footprint;
import onbai.core.markdown.source.Budget;
import onbai.core.markdown.source.CourseLimits;
import onbai.core.markdown.source.Excerpt;
import onbai.core.markdown.source.FrontMatter;
import onbai.core.markdown.source.ItemOpeners;
import onbai.core.markdown.source.Line;
import onbai.core.markdown.source.Lookups;
import onbai.core.markdown.source.Names;
import onbai.core.markdown.source.PastLimit;
import onbai.core.markdown.source.Problems;

/** Brings in the files that a page includes. Their lines take the number of the line that includes them. */
public final class Includes {
    private static final Pattern DIRECTIVE = Pattern.compile("(\\\\?)\\{\\{ *+#([\\w-]++) ++([^{}]{1,500}+)}}"
            + "|(?:--8<-- +|\\{%-? *include +)[\"']([^\"']{1,500}+)[\"'](?: *-?%})?|\\{% *(?:end)?raw *%}");
    private static final Set<String> INCLUDING = Set.of("include", "rustdoc_include", "playground");
    private static final Set<String> HANDLEBARS = Set.of("if", "unless", "each", "with", "await", "let");
    /** Flags a gap where a listing was meant. No text of a course holds this character. */
    private static final String GAP = "\0";

    private static final Pattern FENCE = Pattern.compile("[\\s>]*+(?:```|~~~)");
    private static final Pattern MARGIN = Pattern.compile("[ \\t>]*+");

    private final Dialects dialects;
    private final Lookups lookups;
    private final Set<String> itemTypes;
    private final Problems.Report report;
    private final Budget.Share share;
    private final Deque<String> including = new ArrayDeque<>();
    private long characters;
    private int count;

    public Includes(
            Dialects dialects, Lookups lookups, Set<String> itemTypes, Problems.Report report, Budget.Share share) {
        this.dialects = dialects;
        this.share = share;
        this.lookups = lookups;
        this.itemTypes = itemTypes;
        this.report = report;
    }

    /** Each file is translated before its own includes are looked for, since a dialect may write some. */
    public List<Line> expand(List<Line> written, Translation page) {
        List<Line> lines = dialects.translate(written, page);
        if (lines.stream().noneMatch(Includes::mayDirect)) {
            return lines;
        }
        including.push(page.file());
        List<Line> out = new ArrayList<>();
        int next = 0;
        while (next < lines.size()) {
            // A fence around nothing but a gap would be an empty listing.
            boolean isBareListing = isBareListing(lines, next);
            Line line = lines.get(isBareListing ? next + 1 : next);
            String text = mayDirect(line) ? replace(line, page, isBareListing) : line.text();
            boolean isGap = isBareListing && text.contains(GAP);
            if (isBareListing && !isGap) {
                out.add(lines.get(next));
            }
            Splitter.on('\n')
                    .limit(CourseLimits.MARKDOWN_LINES + 1)
                    .split(text.replace(GAP, ""))
                    .forEach(part -> out.add(line.with(part)));
            if (isBareListing) {
                out.add(isGap ? line.with("") : lines.get(next + 2));
            }
            next += isBareListing ? 3 : 1;
            if (out.size() > CourseLimits.MARKDOWN_LINES) {
                throw tooMuch(line);
            }
        }
        including.pop();
        return Line.rescan(out);
    }

    private static boolean mayDirect(Line line) {
        return line.text().contains("{{")
                || line.text().contains("{%")
                || line.text().contains("--8<--");
    }

    private static boolean isBareListing(List<Line> lines, int start) {
        return start + 2 < lines.size()
                && lines.get(start + 1).literal()
                && mayDirect(lines.get(start + 1))
                && (start == 0 || !lines.get(start - 1).literal())
                && FENCE.matcher(lines.get(start).text()).lookingAt()
                && FENCE.matcher(lines.get(start + 2).text()).lookingAt()
                && DIRECTIVE.matcher(lines.get(start + 1).text().strip()).matches();
    }

    private String replace(Line line, Translation page, boolean isBareListing) {
        String outsideCode = line.outsideCode();
        String margin =
                MARGIN.matcher(line.text()).results().findFirst().orElseThrow().group();
        return DIRECTIVE.matcher(line.text()).replaceAll(directive -> {
            boolean inSpan = !line.literal() && outsideCode.charAt(directive.start()) == '`';
            String text = inSpan ? directive.group() : replacement(directive, line, page, isBareListing);
            bringIn((long) margin.length() * CharMatcher.is('\n').countIn(text), line);
            return Matcher.quoteReplacement(text.replace("\n", "\n" + margin));
        });
    }

    private String replacement(MatchResult directive, Line line, Translation page, boolean isBareListing) {
        String name = directive.group(2);
        if (name == null) {
            // Elsewhere these are what a lesson on templates teaches.
            if (!page.isIn("mkdocs")) {
                return directive.group();
            }
            String path = directive.group(4);
            return path == null ? "" : include("/" + path, line, page, isBareListing);
        }
        String argument = directive.group(3).strip();
        if (INCLUDING.contains(name)) {
            return directive.group(1).isEmpty()
                    ? include(
                            name.equals("playground") ? argument.replaceFirst(" .*", "") : argument,
                            line,
                            page,
                            isBareListing)
                    : directive.group().substring(1);
        }
        if (line.literal() || HANDLEBARS.contains(name) || !line.text().strip().equals(directive.group())) {
            return directive.group();
        }
        if (name.equals("title")) {
            return "";
        }
        report.warning(line.number(), "{{#" + name + "}} is not supported, and shows as a gap. Write it as Markdown.");
        return mark(page.say("Not available here: ", "Không hiển thị được: ") + name, argument);
    }

    private String include(String argument, Line line, Translation page, boolean isBareListing) {
        List<String> parts = Splitter.on(':').limit(2).splitToList(argument);
        String path = parts.get(0);
        if (++count > CourseLimits.INCLUDES) {
            throw tooMuch(line);
        }
        share.add(3 * (Footprint.of(page.file()) + Footprint.of(path)), 0);
        Optional<String> file = page.find(path);
        String fault = "is not a file of this course. Correct the path, or add the file.";
        if (file.isPresent()) {
            List<String> whole = lookups.files()
                    .text(file.get(), report.sibling(file.get()))
                    .lines()
                    .toList();
            bringIn(whole.stream().mapToLong(text -> text.length() + 1).sum(), line);
            if (including.size() > CourseLimits.INCLUDE_DEPTH) {
                throw tooMuch(line);
            }
            Optional<List<String>> excerpt = Excerpt.of(whole, parts.size() > 1 ? parts.get(1) : "");
            if (isSecret(file.get(), whole, line)) {
                fault = "holds items or is not open to all, so it is not included. Link to it instead.";
            } else if (including.contains(file.get()) && !line.literal()) {
                fault = "would include itself. Remove this line.";
            } else if (excerpt.isEmpty()) {
                fault = "names no lines of that file. Correct the range, or add the ANCHOR comments.";
            } else if (excerpt.get().size() > CourseLimits.MARKDOWN_LINES) {
                throw tooMuch(line);
            } else {
                return line.literal()
                        ? String.join("\n", excerpt.get())
                        : asMarkdown(excerpt.get(), page.of(file.get()), line);
            }
        }
        report.warning(line.number(), "The include \"" + argument + "\" " + fault);
        String label = page.say("Missing file", "Thiếu tệp");
        if (isBareListing) {
            return GAP + mark(label, path);
        }
        return line.literal() ? "[" + label + ": " + path + "]" : mark(label, path);
    }

    private void bringIn(long more, Line line) {
        characters += more;
        if (characters > CourseLimits.INCLUDED_CHARACTERS) {
            throw tooMuch(line);
        }
        share.add(more, 0);
    }

    private boolean isSecret(String file, List<String> whole, Line line) {
        return lookups.ask(course -> course.guarded().contains(file))
                || Names.isNotebook(file)
                || front(file, whole).draft()
                || ((Names.isMarkdown(file) || !line.literal())
                        && Line.scan(whole, 1).stream()
                                .anyMatch(each -> !each.literal() && ItemOpeners.starts(each, itemTypes)));
    }

    private static FrontMatter front(String file, List<String> texts) {
        return new FrontMatter(Names.isMarkdown(file) ? texts : List.of(), Set.of(), new Problems("").in(file));
    }

    private String asMarkdown(List<String> texts, Translation page, Line at) {
        int front = front(page.file(), texts).length();
        List<Line> lines =
                texts.subList(front, texts.size()).stream().map(at::with).toList();
        return Line.join(expand(Line.rescan(lines), page));
    }

    private static String mark(String label, String path) {
        return "<mark>" + label + " `" + Names.last(path).replace("`", "") + "`</mark>";
    }

    private static PastLimit tooMuch(Line line) {
        return new PastLimit(
                line.number(),
                "A lesson may have %d includes, %d deep, of %d MB and %d lines in all. Split it."
                        .formatted(
                                CourseLimits.INCLUDES,
                                CourseLimits.INCLUDE_DEPTH,
                                CourseLimits.INCLUDED_CHARACTERS / CourseLimits.MEGABYTE,
                                CourseLimits.MARKDOWN_LINES));
    }
}
