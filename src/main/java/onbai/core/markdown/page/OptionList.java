package onbai.core.markdown.page;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import onbai.core.course.Item;
import onbai.core.course.Prose;
import onbai.core.markdown.source.CourseLimits;
import onbai.core.markdown.source.Line;
import onbai.core.markdown.source.PastLimit;

/** Splits a question into its prompt and the list that ends it. */
final class OptionList {
    private static final Pattern ENTRY = Pattern.compile(
            "( {0,3}" + Line.BULLET + "(?:[ \\t]+|$))(?:\\[([ xX]|-?(?:100|\\d\\d?(?:\\.\\d{1,9})?)%)](?:[ \\t]+|$))?");
    private static final Pattern TICK = Pattern.compile("[ \\t>]*+" + Line.BULLET + "?[ \\t]*+\\[ *[xX] *](?![(\\[:])");
    private static final Pattern QUOTE = Pattern.compile("[ \\t]*+> ?");
    private static final Pattern ARROW = Pattern.compile("\\s(?:->|→)(?:\\s+|$)");

    private record WrittenOption(
            int marginWidth, boolean boxed, boolean marked, String credit, List<Line> label, List<Line> feedback) {}

    private final List<Line> lines;
    private final ProseReader reader;
    private final ItemReader.Errors errors;
    private final List<WrittenOption> entries = new ArrayList<>();
    private int promptLength;

    OptionList(List<Line> lines, ProseReader reader, ItemReader.Errors errors) {
        this.lines = lines;
        this.reader = reader;
        this.errors = errors;
        for (int i = 0; i < lines.size(); i++) {
            take(i);
        }
    }

    List<Line> prompt() {
        if (!entries.isEmpty()) {
            return withoutTicks(lines.subList(0, promptLength));
        }
        // An ordered list or a list of pairs is its own key, so it must not stay in the prompt.
        for (int i = 0; i < lines.size(); i++) {
            if (lines.get(i).starts(ENTRY)) {
                errors.add(
                        lines.get(i).number(),
                        "Text follows this list. Move it above the list, or start it with `Hint:` or `Why:`.");
                return withoutTicks(lines.subList(0, i));
            }
        }
        return withoutTicks(lines);
    }

    List<Item.Option> options(boolean paired) {
        if (entries.size() > CourseLimits.OPTIONS_IN_ITEM) {
            throw new PastLimit(
                    lines.get(promptLength).number(),
                    "An item may list " + CourseLimits.OPTIONS_IN_ITEM + " options. Split it.");
        }
        return entries.stream().map(entry -> option(entry, paired)).toList();
    }

    /** As {@link Item#CREDITS} holds them; empty if no option states one. */
    Optional<Prose> credits() {
        String all = entries.stream()
                .map(entry -> entry.credit().isEmpty() ? "0" : entry.credit())
                .collect(joining(" "));
        return entries.stream().allMatch(entry -> entry.credit().isEmpty())
                ? Optional.empty()
                : Optional.of(new Prose(all, all, all, List.of()));
    }

    private void take(int index) {
        Line line = lines.get(index);
        WrittenOption last = entries.isEmpty() ? null : entries.get(entries.size() - 1);
        boolean isIndented = last != null
                && (line.indent() >= last.marginWidth() || line.text().startsWith("\t"));
        boolean continuesLiteral =
                line.literal() && index > 0 && lines.get(index - 1).literal();
        Matcher start = ENTRY.matcher(line.text());
        boolean isEntry = start.lookingAt()
                && (!continuesLiteral || (last != null && line.text().startsWith("```", start.end())));
        if (isEntry && !isIndented) {
            boolean boxed = start.group(2) != null;
            if (last == null || (boxed && !last.boxed() && lines.get(index - 1).isBlank())) {
                entries.clear(); // Any list above belongs to the prompt.
                promptLength = index;
            }
            List<Line> label = new ArrayList<>(List.of(line.with(line.text().substring(start.end()))));
            entries.add(new WrittenOption(
                    start.end(1),
                    boxed,
                    "x".equalsIgnoreCase(start.group(2)),
                    boxed && start.group(2).endsWith("%") ? start.group(2).replace("%", "") : "",
                    label,
                    new ArrayList<>()));
        } else if (last != null) {
            boolean isLazy = !line.literal() && !lines.get(index - 1).isBlank();
            if (isIndented || isLazy || line.text().isBlank() || line.starts(QUOTE)) {
                extend(last, line.outdent(last.marginWidth()));
            } else {
                entries.clear();
            }
        }
    }

    private static void extend(WrittenOption entry, Line line) {
        Matcher quote = QUOTE.matcher(line.text());
        if (line.starts(QUOTE) || !entry.feedback().isEmpty()) {
            entry.feedback().add(quote.lookingAt() ? line.with(line.text().substring(quote.end())) : line);
        } else {
            entry.label().add(line);
        }
    }

    private Item.Option option(WrittenOption entry, boolean paired) {
        List<Line> label = withoutTicks(entry.label());
        Prose feedback = reader.block(entry.feedback());
        if (!paired) {
            return new Item.Option(reader.inline(label), entry.marked(), null, feedback);
        }
        for (int i = 0; i < label.size(); i++) {
            Line line = label.get(i);
            Matcher arrow = ARROW.matcher(line.outsideCode());
            if (arrow.find()) {
                List<Line> left = new ArrayList<>(label.subList(0, i + 1));
                List<Line> right = new ArrayList<>(label.subList(i, label.size()));
                left.set(i, line.with(line.text().substring(0, arrow.start())));
                right.set(0, line.with(line.text().substring(arrow.end())));
                return new Item.Option(reader.inline(left), entry.marked(), reader.inline(right), feedback);
            }
        }
        errors.add(
                entry.label().get(0).number(),
                "This is not a pair. Write `left -> right`, with spaces around the arrow.");
        return new Item.Option(Prose.EMPTY, false, Prose.EMPTY, feedback);
    }

    private List<Line> withoutTicks(List<Line> part) {
        for (Line line : part) {
            if (line.starts(TICK)) {
                errors.add(
                        line.number(),
                        "This `[x]` would be shown to students. Write the options as one list of `- [x]` and `- [ ]`"
                                + " at the end of the question.");
                return List.of();
            }
        }
        return part;
    }
}
