package onbai.core.markdown.dialect.obsidian;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import onbai.core.markdown.dialect.Markup;
import onbai.core.markdown.source.Line;
import onbai.core.markdown.source.Literal;

/** Rewrites the Admonition plug-in's fences, such as {@code ad-question}, as the callouts that replaced them. */
final class Admonitions {
    private static final Pattern OPENER = Pattern.compile("[ \\t]*+(?:`{3,}+|~{3,}+) *+ad-([\\w-]++)\\s*+");
    private static final Pattern OPTION = Pattern.compile("\\s*+(title|collapse|icon|color):(.*)");

    private Admonitions() {}

    static boolean opens(Line line) {
        return line.text().contains("ad-") && OPENER.matcher(line.text()).matches();
    }

    static List<Line> asCallouts(List<Line> lines) {
        if (lines.stream().noneMatch(Admonitions::opens)) {
            return lines;
        }
        List<Line> out = new ArrayList<>();
        int done = 0;
        for (Literal fence : Literal.findAll(lines)) {
            Line at = lines.get(fence.start());
            Matcher opener = OPENER.matcher(at.text());
            if (opener.matches() && fence.closed() && fence.end() - fence.start() > 1) {
                out.addAll(lines.subList(done, fence.start()));
                out.addAll(callout(at, opener.group(1), lines.subList(fence.start() + 1, fence.end() - 1)));
                done = fence.end();
            }
        }
        out.addAll(lines.subList(done, lines.size()));
        return Line.rescan(out);
    }

    private static List<Line> callout(Line at, String kind, List<Line> inside) {
        Map<String, String> options = new HashMap<>();
        List<Line> body = new ArrayList<>();
        for (Line line : inside) {
            Matcher option = OPTION.matcher(line.text());
            if (body.isEmpty() && option.matches()) {
                options.put(option.group(1), option.group(2).strip());
            } else {
                body.add(line.with("> " + line.outdent(at.indent()).text()));
            }
        }
        String fold = options.getOrDefault("collapse", "open").matches("open|none|false") ? "+" : "-";
        String opening = "> [!" + kind + "]" + fold + " " + options.getOrDefault("title", "");
        return Markup.under(at, Markup.around(at, opening, body, ""));
    }
}
