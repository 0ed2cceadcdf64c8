package onbai.core.markdown.dialect.hugo;

import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Iterables;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import onbai.core.markdown.dialect.Markup;
import onbai.core.markdown.dialect.Translation;
import onbai.core.markdown.source.CourseLimits;
import onbai.core.markdown.source.Line;
import onbai.core.markdown.source.Names;
import onbai.core.markdown.source.NoteKinds;
import onbai.core.markdown.source.PastLimit;
import onbai.core.markdown.source.Surroundings;

/** Rewrites shortcodes. A site's own are templates, which cannot be run here, so each gets a warning. */
final class Shortcodes {
    private static final Pattern TAG =
            Pattern.compile("\\{\\{[<%]((?:[^{]|\\{(?!\\{)){0," + CourseLimits.TAG_LENGTH + "}?)[>%]}}");
    private static final Pattern UNFINISHED = Pattern.compile("\\s*+\\{\\{[<%](?!.*}})");
    private static final int LONGEST_TAG = 20;
    private static final Set<String> NOTES = Set.of("notice", "alert", "hint", "callout", "admonition", "pageinfo");
    private static final Set<String> FOLDED = Set.of("expand", "details", "collapse");
    private static final Set<String> WRAPPERS =
            Set.of("tabs", "tabpane", "math", "columns", "steps", "rawhtml", "center");

    /** They list pages or headings, as the site does by itself. */
    private static final Set<String> SILENT = Set.of("children", "toc", "section", "pagebreak");

    private static final Pattern NOT_FOR_STUDENTS =
            Pattern.compile("(?i)comment|instructor|teacher|private|hidden|draft|todo|quiz|secret|solution|answer");

    /** @param closing what ends it: a block's line, or the end of a formula */
    private record Open(String name, String closing, boolean isBlock, boolean hides) {}

    private final Translation page;
    private final Set<String> closedNames = new HashSet<>();
    private final Deque<Open> open = new ArrayDeque<>();
    private final List<Line> out = new ArrayList<>();
    private final StringBuilder text = new StringBuilder();

    Shortcodes(Translation page) {
        this.page = page;
    }

    List<Line> translate(List<Line> written) {
        List<Line> lines = withTagsOnOneLine(written);
        lines.stream()
                .flatMap(line -> TAG.matcher(line.text()).results())
                .map(tag -> Shortcode.of(tag.group(1)))
                .filter(Shortcode::closes)
                .forEach(code -> closedNames.add(code.name()));
        lines.forEach(this::translate);
        while (!open.isEmpty()) {
            close(requireNonNull(Iterables.getLast(lines)));
        }
        return out;
    }

    private static List<Line> withTagsOnOneLine(List<Line> lines) {
        List<Line> joined = new ArrayList<>();
        int next = 0;
        while (next < lines.size()) {
            Line first = lines.get(next);
            List<Line> ahead = lines.subList(next, Math.min(lines.size(), next + LONGEST_TAG));
            int more = first.starts(UNFINISHED)
                    ? Math.max(0, Iterables.indexOf(ahead, line -> line.text().contains("}}")))
                    : 0;
            joined.add(first.with(Line.join(ahead.subList(0, more + 1)).replace('\n', ' ')));
            next += more + 1;
        }
        return joined;
    }

    /** Hugo reads shortcodes in code too. Elsewhere, those are what a lesson on Hugo teaches. */
    private void translate(Line line) {
        String outsideCode = page.isIn(Hugo.NAME) || !line.text().contains("{{") ? line.text() : line.outsideCode();
        int done = 0;
        for (Matcher tag = TAG.matcher(line.text()); tag.find(); ) {
            if (outsideCode.charAt(tag.start()) != '`') {
                append(line.text().substring(done, tag.start()));
                done = tag.end();
                if (tag.group(1).startsWith("/*")) {
                    append(tag.group().replaceFirst("/\\*(.*)\\*/", "$1"));
                } else {
                    take(Shortcode.of(tag.group(1)), line);
                }
            }
        }
        append(line.text().substring(done));
        if (!isHidden() && (done == 0 || !line.literal() || !text.toString().isBlank())) {
            out.add(line.with(text.toString()));
        }
        text.setLength(0);
    }

    private void take(Shortcode code, Line line) {
        if (code.closes()) {
            if (!open.isEmpty() && open.getFirst().name().equals(code.name())) {
                close(line);
            }
        } else if (closedNames.contains(code.name()) && !code.standsAlone()) {
            PastLimit.checkDepth(open.size() + 1, line);
            open.push(isHidden() ? new Open(code.name(), "", false, true) : start(code, line));
        } else if (!isHidden()) {
            single(code, line);
        }
    }

    private Open start(Shortcode code, Line line) {
        String name = code.name();
        String title = code.argument(0, "title", "summary", "name", "header", "tabname");
        if (NOTES.contains(name) || (NoteKinds.has(name) && !FOLDED.contains(name) && !name.equals("tab"))) {
            String kind = NOTES.contains(name) ? code.argument(0, "style", "type", "color") : name;
            boolean isFolded = code.argument(-1, "expanded", "open").equals("false");
            String shown = isFolded ? NoteKinds.DETAILS : NoteKinds.has(kind) ? kind : "note";
            return block(
                    code, line, "::: " + shown + " " + code.argument(NOTES.contains(name) ? 1 : 0, "title"), ":::");
        } else if (name.equals("tab")) {
            return block(code, line, "::: tab " + title, ":::");
        } else if (FOLDED.contains(name)) {
            return block(code, line, "::: details " + title, ":::");
        } else if (name.equals("highlight") || name.equals("mermaid")) {
            return block(
                    code, line, "`````" + (name.equals("mermaid") ? name : code.argument(0, "type", "lang")), "`````");
        } else if (name.equals("katex")) {
            String dollars = code.values().contains("display") || code.named().containsKey("display") ? "$$" : "$";
            append(dollars);
            return new Open(name, dollars, false, false);
        }
        boolean hides = NOT_FOR_STUDENTS.matcher(name).find();
        if (hides && !name.equals("comment")) {
            page.warnLeftOut(line, "{{< " + name + " >}}");
        } else if (!hides && !WRAPPERS.contains(name)) {
            page.report()
                    .warning(
                            line.number(),
                            "The shortcode `%s` is not understood, so what it holds is always shown. Write it as Markdown."
                                    .formatted(name));
        }
        return new Open(name, "", false, hides);
    }

    private Open block(Shortcode code, Line line, String opening, String closing) {
        if (line.literal()) {
            return new Open(code.name(), "", false, false);
        }
        emit(line, List.of(line.with(""), line.with(opening.strip())));
        return new Open(code.name(), closing, true, false);
    }

    private void close(Line line) {
        Open closed = open.pop();
        if (closed.isBlock()) {
            emit(line, List.of(line.with(closed.closing())));
        } else {
            append(closed.closing());
        }
    }

    private void single(Shortcode code, Line line) {
        switch (code.name()) {
            case "ref", "relref" -> append(reference(code.argument(0, "path")));
            case "param" ->
                parameter(code.argument(0, "name").toLowerCase(Locale.ROOT))
                        .ifPresentOrElse(
                                value -> append(page.counted(value.replace('\n', ' '))),
                                () -> page.warnLeftOut(line, "{{< param " + code.argument(0, "name") + " >}}"));
            case "figure", "img" -> {
                String caption = (code.argument(-1, "title") + " " + code.argument(-1, "caption")).strip();
                String image =
                        Markup.image(code.argument(-1, "alt"), code.argument(0, "src"), code.argument(-1, "width"));
                emit(line, Markup.figure(line, Markup.block(line, image), Markup.block(line, caption)));
            }
            case "youtube" -> video(code, line, "https://www.youtube.com/watch?v=" + code.argument(0, "id"));
            case "vimeo" -> video(code, line, "https://vimeo.com/" + code.argument(0, "id"));
            case "video", "audio" -> video(code, line, code.argument(0, "src"));
            case "include", "readfile" -> {
                String path = code.argument(0, "file", "path");
                String include =
                        Markup.include(page.find(path).isPresent() || path.startsWith("/") ? path : "/" + path, "");
                boolean isCode = code.argument(-1, "code").equals("true") && !line.literal();
                emit(
                        line,
                        isCode
                                ? Markup.fence(line, code.argument(-1, "lang"), List.of(line.with(include)))
                                : List.of(line.with(include)));
            }
            default -> {
                if (!SILENT.contains(code.name())) {
                    page.warnLeftOut(line, "{{< " + code.name() + " >}}");
                }
            }
        }
    }

    private void video(Shortcode code, Line line, String address) {
        emit(line, Markup.block(line, Markup.image(code.argument(-1, "title"), address, "")));
    }

    private Optional<String> parameter(String key) {
        return page.front()
                .text(key)
                .or(() -> page.front().inner("params." + key))
                .or(() -> page.fact("params." + key));
    }

    /** From this page, from the top, or by its name alone. One that leads nowhere is left for the check of links. */
    private String reference(String target) {
        String path = CharMatcher.is('/').trimTrailingFrom(target.replaceFirst("#.*", ""));
        String fragment = target.contains("#") ? target.substring(target.indexOf('#')) : "";
        String from = Names.parent(page.file());
        Optional<String> file = path.isEmpty()
                ? Optional.empty()
                : page.ask(course -> Stream.of(from, course.book().folder())
                        .skip(path.startsWith("/") ? 1 : 0)
                        .flatMap(folder -> course.page(Names.resolveBelow(folder, path)).stream())
                        .map(Surroundings.Target::file)
                        .findFirst()
                        .or(() -> Stream.of("", ".md", "/_index.md", "/index.md")
                                .flatMap(ending -> course.files().named(path + ending, from).stream())
                                .findFirst()));
        return file.map(found -> Markup.address(found) + fragment).orElse(target);
    }

    /** Ends the text so far, since a block needs lines of its own. */
    private void emit(Line line, List<Line> block) {
        if (!text.toString().isBlank()) {
            out.add(line.with(text.toString()));
        }
        text.setLength(0);
        // Indenting a shortcode inside another makes no code of it.
        out.addAll(open.stream().anyMatch(each -> WRAPPERS.contains(each.name())) ? block : Markup.under(line, block));
    }

    private void append(String more) {
        if (!isHidden()) {
            text.append(more);
        }
    }

    private boolean isHidden() {
        return !open.isEmpty() && open.getFirst().hides();
    }
}
