package onbai.core.markdown.page;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import onbai.core.markdown.source.CourseLimits;
import onbai.core.markdown.source.Line;
import onbai.core.markdown.source.NoteKinds;
import onbai.core.markdown.source.PastLimit;
import onbai.core.markdown.source.Problems;
import onbai.core.markdown.source.Spelling;

/** Cuts the items out of a lesson, leaving a mark for each. Every other line keeps its number. */
final class ItemCutter {
    private static final Pattern OPENER =
            Pattern.compile(" {0,3}:{3,}+[ \\t]*+([\\p{L}][\\p{L}\\p{N}_-]*+|(?=\\S))(.*)");
    private static final Pattern CLOSER = Pattern.compile("[ \\t]*+:{3,}+[ \\t]*+$");
    private static final Pattern FRONT = Pattern.compile("(?i) {0,3}Front:");
    private static final Pattern BACK = Pattern.compile("(?i) {0,3}Back:");
    private static final Pattern BARE_LABEL = Pattern.compile("(?i) {0,3}(Front|Back):\\s*$");
    private static final Pattern AFTER_CARD = Pattern.compile("(?i) {0,3}(Front:|#{1,6}\\s|:::|---+\\s*$|</details>)");
    private static final Pattern ID = Pattern.compile("\\s+#\\S");
    private static final String CARD = "card";

    private final List<Line> lines;
    private final Set<String> types;
    private final Problems.Report report;
    private final List<Line> rest = new ArrayList<>();
    private final List<ItemBlock> blocks = new ArrayList<>();

    ItemCutter(List<Line> lines, Set<String> types, Problems.Report report) {
        this.lines = lines;
        this.types = types;
        this.report = report;
        while (rest.size() < lines.size()) {
            int at = rest.size();
            if (lines.get(at).starts(OPENER)) {
                block(at);
            } else if (lines.get(at).starts(FRONT) && types.contains(CARD)) {
                bareCard(at);
            } else {
                rest.add(lines.get(at));
            }
        }
    }

    List<Line> rest() {
        return rest;
    }

    List<ItemBlock> blocks() {
        return blocks;
    }

    private void block(int start) {
        Line opener = lines.get(start);
        String type = type(opener);
        if (NoteKinds.has(type) && !types.contains(type)) {
            rest.add(opener);
            return;
        }
        int end = endOfBlock(start);
        boolean closed = end < lines.size() && lines.get(end).starts(CLOSER);
        int next = closed ? end + 1 : end;
        List<Line> inside = lines.subList(start + 1, end);
        String options = OPENER.matcher(opener.text()).replaceFirst("$2");
        if (!types.contains(type)) {
            unknownBlock(start, next, ID.matcher(options).lookingAt());
        } else if (closed) {
            cut(type, options, inside, start, next);
        } else {
            report.error(opener.number(), "This " + type + " is never closed. End it with a line of `:::`.");
            blankUntil(next);
        }
    }

    /** The closing line, or failing that the next item or the end of the file. */
    private int endOfBlock(int start) {
        int depth = 1;
        for (int i = start + 1; i < lines.size(); i++) {
            Line line = lines.get(i);
            depth += line.starts(OPENER) ? 1 : line.starts(CLOSER) ? -1 : 0;
            if (depth == 0 || (line.starts(OPENER) && !NoteKinds.has(type(line)))) {
                return i;
            }
        }
        return lines.size();
    }

    private void unknownBlock(int start, int next, boolean hasId) {
        Line opener = lines.get(start);
        String type = type(opener);
        Optional<String> meant = Spelling.meant(type, types);
        if (hasId || meant.isPresent() || holdsKey(lines.subList(start, next))) {
            String remedy = meant.map(word -> "Did you mean `" + word + "`?")
                    .orElse("Use one of: " + String.join(", ", new TreeSet<>(types)) + ".");
            report.error(opener.number(), "`" + type + "` is not a type of item. " + remedy);
            blankUntil(next);
        } else {
            report.warning(
                    opener.number(),
                    "This kind of block is unknown, and is shown as a note. Use note, tip, important, warning or caution.");
            rest.add(opener);
        }
    }

    static boolean holdsKey(List<Line> lines) {
        return lines.stream().anyMatch(line -> Stream.of("[[", "[x]", "[X]").anyMatch(line.text()::contains));
    }

    /** A bare card ends at a blank line, unless its back is still to come. */
    private void bareCard(int start) {
        boolean hasBack = false;
        int end = start + 1;
        for (int i = end; i < lines.size() && !lines.get(i).starts(AFTER_CARD); i++) {
            Line line = lines.get(i);
            if (line.isBlank()) {
                continue;
            }
            boolean isAwaited = !hasBack && (line.starts(BACK) || line.literal());
            if (i > end && !isAwaited && !lines.get(end - 1).starts(BARE_LABEL)) {
                break;
            }
            hasBack |= line.starts(BACK);
            end = i + 1;
        }
        if (hasBack) {
            cut(CARD, "", lines.subList(start, end), start, end);
        } else {
            report.warning(
                    lines.get(start).number(),
                    "No `Back:` follows this `Front:`, so it is shown as text. Add one, or wrap a card of several"
                            + " paragraphs in `::: card` and `:::`.");
            rest.add(lines.get(start));
        }
    }

    private void cut(String type, String options, List<Line> inside, int start, int next) {
        Line first = lines.get(start);
        if (blocks.size() == CourseLimits.ITEMS_IN_LESSON) {
            throw new PastLimit(
                    first.number(), "A lesson may hold " + CourseLimits.ITEMS_IN_LESSON + " items. Split it.");
        }
        rest.add(first.with(" ".repeat(first.indent()) + Marks.item(blocks.size())));
        blankUntil(next);
        List<Line> outdented =
                inside.stream().map(line -> line.outdent(first.indent())).toList();
        blocks.add(new ItemBlock(
                type,
                options,
                first.number(),
                lines.get(next - 1).number(),
                outdented,
                Line.join(lines.subList(start, next))));
    }

    private void blankUntil(int next) {
        lines.subList(rest.size(), next).forEach(line -> rest.add(line.with("")));
    }

    private static String type(Line opener) {
        return OPENER.matcher(opener.text()).replaceFirst("$1").toLowerCase(Locale.ROOT);
    }
}
