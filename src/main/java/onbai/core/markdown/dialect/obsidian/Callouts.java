package onbai.core.markdown.dialect.obsidian;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import onbai.core.markdown.dialect.Markup;
import onbai.core.markdown.source.Line;
import onbai.core.markdown.source.Names;
import onbai.core.markdown.source.NoteKinds;
import onbai.core.markdown.source.PastLimit;

/** Rewrites quotes that start {@code [!kind]} as notes. One that is folded, by a minus sign, stays folded. */
final class Callouts {
    private static final Pattern OPENER = Pattern.compile("[ \\t]*+> ?\\[!([\\w-]++)(?:\\|[^\\]]*+)?]([+-]?)(.*)");
    private static final Pattern QUOTE = Pattern.compile("^[ \\t]*+> ?");
    private static final Pattern IN_ENTRY = Pattern.compile("[ \\t]*+" + Line.BULLET + " ++(?=> ?\\[![\\w-]++]-)");
    private static final Pattern INNER = Pattern.compile("[ \\t]*+> ?>[> ]*+\\[![\\w-]++]-");
    private static final Pattern NEW_BLOCK =
            Pattern.compile("\\s*+(?:#{1,6}\\s|[-+*]\\s|[0-9]++[.)]\\s|:::|---|___|<)");
    private static final Map<String, String> KINDS = Map.of(
            "check", "tip", "done", "tip", "failure", "caution", "fail", "caution", "missing", "caution", "bug",
            "caution");

    private Callouts() {}

    static List<Line> translate(List<Line> written, int depth) {
        List<Line> lines = Admonitions.asCallouts(written);
        if (lines.stream().noneMatch(line -> line.text().contains("[!"))) {
            return lines;
        }
        List<Line> out = new ArrayList<>();
        int next = 0;
        while (next < lines.size()) {
            Line first = withoutBullet(lines.get(next++));
            Matcher opener = OPENER.matcher(first.text());
            boolean isInner = first.starts(INNER);
            if (!isInner
                    && (first.literal()
                            || !opener.matches()
                            || (next > 1
                                    && lines.get(next - 2).starts(QUOTE)
                                    && !opener.group(2).equals("-")))) {
                out.add(first);
                continue;
            }
            PastLimit.checkDepth(depth + 1, first);
            int start = next;
            while (next < lines.size() && continues(lines.get(next), lines.get(next - 1))) {
                next++;
            }
            if (isInner) {
                List<Line> inside = Line.rescan(lines.subList(start - 1, next).stream()
                        .map(Callouts::unquoted)
                        .toList());
                out.addAll(Markup.under(
                        first,
                        translate(inside, depth + 1).stream()
                                .map(line -> line.with("> " + line.text()))
                                .toList()));
                continue;
            }
            List<Line> quoted = lines.subList(start, next);
            boolean isAlert = NoteKinds.has(opener.group(1)) && (opener.group(2) + opener.group(3)).isBlank();
            if (isAlert && quoted.stream().noneMatch(line -> line.text().contains("[!"))) {
                out.addAll(lines.subList(start - 1, next)); // GitHub's, which the parser knows.
            } else {
                out.addAll(Markup.under(first, note(first, opener, quoted, depth)));
            }
        }
        return Line.rescan(out);
    }

    /** A folded note needs lines of its own. */
    private static Line withoutBullet(Line line) {
        Matcher bullet = IN_ENTRY.matcher(line.text());
        return !line.literal() && bullet.lookingAt()
                ? line.with(" ".repeat(bullet.end()) + line.text().substring(bullet.end()))
                : line;
    }

    /** A paragraph may go on without its quote's sign. */
    private static boolean continues(Line line, Line above) {
        return QUOTE.matcher(line.text()).find()
                || (!line.literal()
                        && !line.isBlank()
                        && !line.starts(NEW_BLOCK)
                        && !unquoted(above).text().isBlank());
    }

    private static List<Line> note(Line at, MatchResult opener, List<Line> quoted, int depth) {
        String word = opener.group(1).toLowerCase(Locale.ROOT);
        String kind = NoteKinds.has(word) ? word : KINDS.getOrDefault(word, "note");
        if (opener.group(2).equals("-")) {
            kind = NoteKinds.DETAILS;
        }
        String title = opener.group(3).isBlank() && !kind.equals(word)
                ? Names.title(word)
                : opener.group(3).strip();
        List<Line> body = Line.rescan(quoted.stream().map(Callouts::unquoted).toList());
        return Markup.note(at, kind, title, translate(body, depth + 1));
    }

    private static Line unquoted(Line line) {
        return line.with(QUOTE.matcher(line.text()).replaceFirst(""));
    }
}
