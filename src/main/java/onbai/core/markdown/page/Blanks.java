package onbai.core.markdown.page;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import onbai.core.course.Item;
import onbai.core.course.Prose;
import onbai.core.markdown.source.CourseLimits;
import onbai.core.markdown.source.Line;
import onbai.core.markdown.source.PastLimit;

/** Takes the {@code [[keys]]} out of an item's lines. */
final class Blanks {
    static final String GAP = "_____";

    private final ItemReader.Errors errors;
    private final List<String> keys = new ArrayList<>();
    private final List<Integer> lineNumbers = new ArrayList<>();

    Blanks(ItemReader.Errors errors) {
        this.errors = errors;
    }

    List<String> keys() {
        return List.copyOf(keys);
    }

    /** The lines with a mark in place of each key. */
    List<Line> cut(List<Line> lines) {
        return lines.stream()
                .map(line -> replaceKeys(line, true, key -> mark(key, line)))
                .toList();
    }

    /** For the parts of an item that can hold no blank. Their code is left alone. */
    List<Line> forbid(List<Line> lines) {
        return lines.stream()
                .map(line -> replaceKeys(line, false, key -> {
                    errors.add(
                            line.number(), "A blank can only stand in the question. Move it above `Hint:` and `Why:`.");
                    return "…";
                }))
                .toList();
    }

    void checkShown(Prose prompt) {
        for (int i = 0; i < keys.size(); i++) {
            if (!prompt.html().contains(Item.blankSlot(i))) {
                errors.add(
                        lineNumbers.get(i),
                        "A blank cannot be shown in a formula, diagram, address, tag or comment. Move it into the text.");
            }
        }
    }

    private String mark(String key, Line line) {
        if (keys.size() == CourseLimits.BLANKS_IN_ITEM) {
            throw new PastLimit(
                    line.number(), "An item may hold " + CourseLimits.BLANKS_IN_ITEM + " blanks. Split it.");
        }
        keys.add(key);
        lineNumbers.add(line.number());
        return Marks.blank(keys.size() - 1);
    }

    private Line replaceKeys(Line line, boolean inCodeToo, UnaryOperator<String> replacement) {
        String text = line.text();
        String outsideCode = line.outsideCode();
        StringBuilder out = new StringBuilder();
        int done = 0;
        for (int open = text.indexOf("[["); open >= 0; open = text.indexOf("[[", Math.max(done, open + 2))) {
            boolean inCode = outsideCode.charAt(open) == '`';
            if (inCode ? !inCodeToo || text.startsWith(" ", open + 2) : text.startsWith("\\", open - 1)) {
                continue; // A shell's [[ -f x ]], or escaped.
            }
            int close = closingBracket(text, open + 2);
            if (close >= 0 && text.startsWith("]]", close)) {
                out.append(text, done, open).append(replacement.apply(text.substring(open + 2, close)));
                done = close + 2;
            } else if (!inCode || !isNestedArray(text, open, close)) {
                errors.add(
                        line.number(),
                        "This `[[` has no `]]` on its line. Close it, or write `\\[[` for the brackets themselves.");
                return line.with(out.append(text, done, open).toString());
            }
        }
        return line.with(out.append(text, done, text.length()).toString());
    }

    /** Such as {@code [[1, 2], [3]]}, on one line or several. */
    private static boolean isNestedArray(String text, int open, int close) {
        return close < 0
                ? open + 2 == text.length()
                : text.startsWith(",", close + 1) || closingBracket(text, close + 1) >= 0;
    }

    /** The first {@code ]} that no {@code [} from here on accounts for, or -1. */
    private static int closingBracket(String text, int from) {
        int depth = 0;
        for (int i = from; i < text.length(); i++) {
            depth += text.charAt(i) == '[' ? 1 : text.charAt(i) == ']' ? -1 : 0;
            if (depth < 0) {
                return i;
            }
        }
        return -1;
    }
}
