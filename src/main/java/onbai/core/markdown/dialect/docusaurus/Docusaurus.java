package onbai.core.markdown.dialect.docusaurus;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import onbai.core.markdown.dialect.Dialect;
import onbai.core.markdown.dialect.Translation;
import onbai.core.markdown.source.Line;

public final class Docusaurus implements Dialect {
    private static final Pattern OPEN_TAG = Pattern.compile("\\s*+<[A-Z][a-z]\\w*+(?:\\s++[:@\\w-]++=[^<>]*+)?\\s*+$");
    private static final int LONGEST_TAG = 30;

    @Override
    public String name() {
        return "docusaurus";
    }

    @Override
    public List<Line> translate(List<Line> lines, Translation page) {
        return Components.translate(withTagsOnOneLine(lines), page.report());
    }

    private static List<Line> withTagsOnOneLine(List<Line> lines) {
        List<Line> out = new ArrayList<>(lines.size());
        int next = 0;
        while (next < lines.size()) {
            Line first = lines.get(next);
            int end = first.starts(OPEN_TAG) ? endOfTag(lines, next) : next + 1;
            out.add(
                    end == next + 1
                            ? first
                            : first.with(Line.join(lines.subList(next, end)).replace('\n', ' ')));
            next = end;
        }
        return out;
    }

    private static int endOfTag(List<Line> lines, int start) {
        for (int i = start + 1;
                i < Math.min(lines.size(), start + LONGEST_TAG) && !lines.get(i).isBlank();
                i++) {
            if (lines.get(i).text().stripTrailing().endsWith(">")) {
                return i + 1;
            }
        }
        return start + 1;
    }
}
