package onbai.core.markdown.dialect;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import onbai.core.markdown.source.CourseLimits;
import onbai.core.markdown.source.Line;

/** Takes out the {@code {#id .class name=value}} of headings, links and blocks. Only a heading's id is kept. */
public final class AttributeLists {
    private static final String START = "\\{:? *+(?=[#.][\\p{L}\\p{N}_]|[a-z][\\w-]++=)";
    private static final Pattern OF_HEADING =
            Pattern.compile("( {0,3}#{1,6} .*?)(?: #++)? \\\\?" + START + "(.*)}\\s*+");
    private static final Pattern ID = Pattern.compile("(?:^| )#([\\p{L}\\p{M}\\p{N}_.:-]+)");
    private static final Pattern OF_LINK_OR_BLOCK =
            Pattern.compile("(?<=\\))" + START + "[^{}]{1,200}}|^\\s*+\\{:[^{}]*+}\\s*+$");

    private AttributeLists() {}

    public static List<Line> translate(List<Line> lines) {
        return lines.stream()
                .map(line -> line.literal() || line.text().indexOf('{') < 0 ? line : translate(line))
                .toList();
    }

    private static Line translate(Line line) {
        String text = line.text();
        Matcher heading = OF_HEADING.matcher(text);
        if (text.stripTrailing().endsWith("}") && text.length() <= CourseLimits.TAG_LENGTH && heading.matches()) {
            Matcher id = ID.matcher(heading.group(2));
            return line.with(
                    heading.group(1).stripTrailing() + (id.find() ? " <a id=\"" + id.group(1) + "\"></a>" : ""));
        }
        if (!text.contains("](") && !text.contains("{:")) {
            return line;
        }
        StringBuilder kept = new StringBuilder();
        int done = 0;
        for (Matcher list = OF_LINK_OR_BLOCK.matcher(line.outsideCode()); list.find(); done = list.end()) {
            kept.append(text, done, list.start());
        }
        return line.with(kept.append(text, done, text.length()).toString());
    }
}
