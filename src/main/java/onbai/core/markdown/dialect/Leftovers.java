package onbai.core.markdown.dialect;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import onbai.core.markdown.source.Line;
import onbai.core.markdown.source.Problems;

/** Reports the syntax of tools that no dialect reads, which a page would show as it stands. */
final class Leftovers {
    /** Liquid's and Jinja's tags, reStructuredText's directives, PyMdown's blocks, and the tags of plug-ins. */
    private static final Pattern FOREIGN = Pattern.compile("^ {0,3}(\\{%-? *+(?!end)[a-z_]++(?=[^%]*+%}\\s*+$)"
            + "|\\.\\. [a-z-]++::|/{3,}+ [a-z-]++(?= \\||\\s*+$)|<\\?(?!xml|php)[a-z]++)");

    /** Of Vue or MDX, inside a line. */
    private static final Pattern COMPONENT = Pattern.compile("^(?! {4}|\\t).*?(<[A-Z][a-z]\\w++)[^<>]*+(?<=/)>");

    private Leftovers() {}

    static void report(List<Line> lines, Problems.Report report) {
        for (Line line : lines) {
            Matcher foreign =
                    line.text().contains("/>") ? COMPONENT.matcher(line.outsideCode()) : FOREIGN.matcher(line.text());
            if (!line.literal() && foreign.find()) {
                report.warning(
                        line.number(),
                        "`%s` is not understood, so it and what it holds are shown as text. Write it as Markdown."
                                .formatted(foreign.group(1)));
            }
        }
    }
}
