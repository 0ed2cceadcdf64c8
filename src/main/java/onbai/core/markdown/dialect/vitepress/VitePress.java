package onbai.core.markdown.dialect.vitepress;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import com.google.common.base.Strings;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import onbai.core.markdown.dialect.Arrangement;
import onbai.core.markdown.dialect.Dialect;
import onbai.core.markdown.dialect.Markup;
import onbai.core.markdown.dialect.OwnItems;
import onbai.core.markdown.dialect.ToolFiles;
import onbai.core.markdown.dialect.Translation;
import onbai.core.markdown.source.Line;
import onbai.core.markdown.source.Literal;
import onbai.core.markdown.source.Names;
import onbai.core.markdown.source.NoteKinds;
import onbai.core.markdown.source.PastLimit;
import org.jspecify.annotations.Nullable;

public final class VitePress implements Dialect {
    private static final String NAME = "vitepress";
    private static final Pattern BLOCK = Pattern.compile("\\s*+:{3,}+ *+(code-group|raw|v-pre)\\b");
    private static final Pattern LABELLED_FENCE = Pattern.compile("(\\s*+[`~]{3,}+[^\\[]*+)\\[(.*)]\\s*+(.*)");
    private static final Pattern SNIPPET = Pattern.compile(
            "\\s*+<<< *+([@./][^\\s#{\\[]++)(?:#([\\w-]++))?(?: *+\\{[0-9, -]*+([\\w#+]*+)[^}]*+})?(?: *+\\[(.*)])?\\s*+");
    private static final Pattern INCLUDE = Pattern.compile(
            "\\s*+<!-- *+@include: *+([^\\s#{]+?)(?:#([\\w-]++))?(?:\\{([0-9]{0,9}),([0-9]{0,9})})? *+-->\\s*+");
    private static final Pattern CODE_MARK =
            Pattern.compile("(?://|#|<!--|/\\*|--) ?\\[!code ([\\w+-]++)(?::[0-9]++)?](?: ?-->| ?\\*/)?");
    private static final Pattern CONTENTS = Pattern.compile("(?i) {0,3}\\[\\[toc]]\\s*+$");
    private static final Pattern BADGE = Pattern.compile("<Badge\\b([^<>]{0,300}?)(?:/>|>([^<>]*+)</Badge>)");
    private static final Pattern BADGE_TEXT = Pattern.compile("text=\"([^\"]*+)\"");
    private static final Pattern EXPRESSION =
            Pattern.compile("\\{\\{ *+(?:\\$frontmatter\\.(\\w++) *+|[^#{}][^{}]{0,200}+)}}");

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public List<String> hiddenFolders() {
        return SiteScript.FOLDERS;
    }

    @Override
    public boolean describe(ToolFiles folder) {
        return SiteScript.describe(folder);
    }

    /** A home page is a layout whose words are in its front matter, and the course has a page of its own. */
    @Override
    public void arrange(Arrangement lessons) {
        if (lessons.book().dialect().equals(NAME)) {
            lessons.leaveOut(lesson -> lesson.front().text("layout").orElse("").equals("home"))
                    .forEach(home -> lessons.report(home)
                            .warning(1, "A home page is left out. Describe the course in course.md."));
        }
    }

    @Override
    public List<Line> translate(List<Line> lines, Translation page) {
        if (!page.isIn(NAME) && lines.stream().map(Line::text).noneMatch(VitePress::mayConcern)) {
            return lines;
        }
        return OwnItems.outside(
                blocks(lines, page, false, 0),
                run -> run.stream().filter(line -> !line.starts(CONTENTS)).toList());
    }

    /** A quick test, since every page of every course is asked. */
    private static boolean mayConcern(String text) {
        return text.contains(":::")
                || text.contains("<<<")
                || text.contains("@include")
                || text.contains("[!code")
                || text.contains("<Badge")
                || text.contains("[[");
    }

    private static List<Line> blocks(List<Line> lines, Translation page, boolean inGroup, int depth) {
        List<Line> out = new ArrayList<>(lines.size());
        int next = 0;
        Map<Integer, Integer> fences = Literal.findAll(lines).stream().collect(toMap(Literal::start, Literal::end));
        while (next < lines.size()) {
            Line line = lines.get(next);
            Matcher block = BLOCK.matcher(line.text());
            int end = fences.getOrDefault(next, next + 1);
            if (line.literal()) {
                out.addAll(fence(lines.subList(next, end), inGroup));
            } else if (block.lookingAt()) {
                PastLimit.checkDepth(depth + 1, line);
                end = OwnItems.closingLine(lines, next) + 1;
                if (end > lines.size()) {
                    NoteKinds.warnNeverClosed(line.number(), page.report());
                }
                List<Line> inside = lines.subList(next + 1, end - 1);
                boolean isGroup = block.group(1).equals("code-group");
                out.addAll(Markup.around(line, "", isGroup ? blocks(inside, page, true, depth + 1) : inside, ""));
            } else {
                out.addAll(text(line, page, inGroup));
            }
            next = end;
        }
        return out;
    }

    private static List<Line> fence(List<Line> written, boolean inGroup) {
        List<Line> lines = new ArrayList<>(written);
        lines.replaceAll(VitePress::withoutCodeMarks);
        Line first = lines.get(0);
        Matcher label = LABELLED_FENCE.matcher(first.text());
        if (!inGroup || first.text().stripLeading().startsWith("<")) {
            return lines;
        }
        String language = first.text().replaceFirst("^[\\s`~]++([\\w#+-]*+).*", "$1");
        lines.replaceAll(line -> line.outdent(first.indent()));
        return Markup.under(
                first,
                Markup.note(first, NoteKinds.TAB, Markup.text(label.matches() ? label.group(2) : language), lines));
    }

    /** A line that is added or removed keeps that meaning, as in a diff. */
    private static Line withoutCodeMarks(Line line) {
        Matcher mark = CODE_MARK.matcher(line.text());
        if (!line.text().contains("[!code") || !mark.find()) {
            return line;
        }
        String sign = Map.of("++", "+ ", "--", "- ").getOrDefault(mark.group(1), "");
        String code = mark.replaceAll("").stripTrailing();
        int margin = Math.min(line.indent(), code.length());
        return line.with(code.substring(0, margin) + sign + code.substring(margin));
    }

    private static List<Line> text(Line line, Translation page, boolean inGroup) {
        Matcher snippet = SNIPPET.matcher(line.text());
        Matcher include = INCLUDE.matcher(line.text());
        if (snippet.matches()) {
            String path = snippet.group(1);
            String language = Strings.isNullOrEmpty(snippet.group(3))
                    ? com.google.common.io.Files.getFileExtension(path)
                    : snippet.group(3);
            List<Line> code =
                    Markup.fence(line, language, List.of(line.with(include(path, snippet.group(2), "", page))));
            String title = Markup.text(requireNonNullElse(snippet.group(4), Names.last(path)));
            return Markup.under(line, inGroup ? Markup.note(line, NoteKinds.TAB, title, code) : code);
        } else if (include.matches()) {
            String range = include.group(3) == null ? "" : include.group(3) + ":" + include.group(4);
            return Markup.under(line, Markup.block(line, include(include.group(1), include.group(2), range, page)));
        }
        Line badged = page.replace(line, BADGE, badge -> {
            Matcher text = BADGE_TEXT.matcher(badge.group(1));
            return "<small>" + (text.find() ? text.group(1) : Strings.nullToEmpty(badge.group(2))) + "</small>";
        });
        if (!badged.equals(line) && line.text().startsWith("#")) {
            // A badge is no part of a heading's words, from which its anchor is made.
            int start = badged.text().indexOf("<small>");
            String badges = badged.text().substring(start, badged.text().lastIndexOf("</small>") + "</small>".length());
            return List.of(line.with(badged.text().replace(badges, "")), line.with(badges), line.with(""));
        }
        return List.of(page.isIn(NAME) ? page.replace(badged, EXPRESSION, found -> value(found, line, page)) : badged);
    }

    private static String value(MatchResult expression, Line line, Translation page) {
        Optional<String> value = Optional.ofNullable(expression.group(1))
                .flatMap(key -> page.front().text(key.toLowerCase(Locale.ROOT)));
        if (value.isEmpty() && !line.text().contains("v-pre")) {
            page.report()
                    .warning(
                            line.number(),
                            "`%s` is not worked out, so it is shown as it is. Write its value."
                                    .formatted(expression.group()));
        }
        return value.map(text -> text.replace('\n', ' ')).orElse(expression.group());
    }

    /** A region that is not there is left for the include to report. */
    private static String include(String written, @Nullable String region, String range, Translation page) {
        String path = written.startsWith("@")
                ? "/" + Names.resolve(page.fact(SiteScript.TOP).orElse(""), written.replaceFirst("^@/?", ""))
                : written;
        if (region == null) {
            return Markup.include(path, range);
        }
        List<String> lines = page.linesOf(path);
        Pattern mark = Pattern.compile("#?(?:end)?region ++" + region + "(?![\\w-])");
        int start = Iterables.indexOf(lines, line -> mark.matcher(line).find());
        int length = Iterables.indexOf(
                lines.subList(start + 1, lines.size()),
                line -> mark.matcher(line).find() || line.stripTrailing().endsWith("endregion"));
        return Markup.include(path, start < 0 || length < 0 ? region : (start + 2) + ":" + (start + 1 + length));
    }
}
