package onbai.core.markdown.page;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import onbai.core.course.Item;
import onbai.core.course.ItemRules;
import onbai.core.course.ItemRules.Shape;
import onbai.core.course.Prose;
import onbai.core.course.WorkRules;
import onbai.core.grading.Written;
import onbai.core.markdown.slips.ItemSlips;
import onbai.core.markdown.source.ExerciseFolders;
import onbai.core.markdown.source.Line;
import onbai.core.markdown.source.Lookups;
import onbai.core.markdown.source.Names;
import onbai.core.markdown.source.Problems;
import onbai.core.written.Rubric;

/** Reads one item's block into its parts. */
final class ItemReader {
    private static final Pattern LABEL = Pattern.compile("(?i) {0,3}(front|back|hint|why|given|rubric):[ \\t]*");
    private static final Pattern OPTION =
            Pattern.compile("([A-Za-z][\\w-]*+)(?:=(?:\"([^\"]*)\"|(\\S+)))?(?!\\S)|(\\S+)");
    private static final Pattern ID = Pattern.compile("#[A-Za-z0-9][A-Za-z0-9_-]{0,63}");
    private static final String PROMPT = "prompt";
    private static final String GIVEN = "given";

    private final ItemBlock block;
    private final ProseReader reader;
    private final Problems.Report report;
    private final Map<String, String> attributes = new TreeMap<>();
    private String id = "";
    private boolean sound = true;

    ItemReader(ItemBlock block, ProseReader reader, Problems.Report report) {
        this.block = block;
        this.reader = reader;
        this.report = report;
    }

    Item read(ItemRules rules, Lookups lookups, String lang, String section) {
        Shape shape = rules.shapes().getOrDefault(block.type(), Shape.PLAIN);
        readOpeningLine();
        Map<String, List<Line>> parts = parts(shape);
        var slips = new ItemSlips(block.type(), block.line(), block.inside(), report);
        slips.inOpeningLine(attributes.keySet(), rules.attributes(block.type()));
        slips.inLabels(shape == Shape.CARD);
        slips.inNames(parts.getOrDefault(GIVEN, List.of()));
        List<Line> question = parts.getOrDefault(PROMPT, List.of());
        Blanks blanks = new Blanks(this::error);
        List<Item.Option> options = List.of();
        Map<String, Prose> fields = new TreeMap<>();
        if (shape == Shape.BLANKS) {
            question = blanks.cut(question);
        } else if (shape == Shape.OPTIONS || shape == Shape.PAIRS) {
            OptionList list = new OptionList(question, reader, this::error);
            question = list.prompt();
            options = list.options(shape == Shape.PAIRS);
            slips.inOptions(options);
            list.credits().ifPresent(credits -> fields.put(Item.CREDITS, credits));
        }
        Prose prompt = reader.block(question);
        blanks.checkShown(prompt);
        slips.inPrefixes(blanks.keys());
        if (!"true".equals(attributes.get("exact"))) {
            slips.inCapitals(blanks.keys());
        }
        slips.inLogarithms(blanks.keys(), parts.getOrDefault(GIVEN, List.of()));

        parts.remove(PROMPT);
        String type =
                isWritten() && WorkRules.read(attributes, fault -> {}).points() == 0 ? asCard(parts) : block.type();
        parts.forEach((label, lines) -> {
            List<Line> safe = shape == Shape.BLANKS ? blanks.forbid(lines) : lines;
            fields.put(
                    label,
                    label.equals(GIVEN) || label.equals(Rubric.FIELD)
                            ? ProseReader.verbatim(safe)
                            : reader.block(safe));
        });
        Map<String, String> attachments = attach(lookups, lang, fields);
        Item item = new Item(
                id.isEmpty() ? ItemIds.derive(type, attributes, prompt, options, fields.get("back")) : id,
                !id.isEmpty(),
                type,
                Collections.unmodifiableMap(attributes),
                prompt,
                blanks.keys(),
                options,
                Collections.unmodifiableMap(fields),
                section,
                block.line(),
                block.source(),
                attachments);
        // What is malformed has been reported; its faults would only repeat that.
        if (sound) {
            rules.faults(item, lang).forEach(fault -> report.error(block.line(), fault));
        }
        return item;
    }

    private boolean isWritten() {
        return block.type().equals(Written.TYPE);
    }

    /** Nobody marks it, so it is a card whose back is the model answer and the rubric. Returns that type. */
    private String asCard(Map<String, List<Line>> parts) {
        attributes.put(Written.TYPE, "true");
        List<Line> back = new ArrayList<>();
        for (String label : List.of("why", Rubric.FIELD)) {
            back.addAll(Objects.requireNonNullElse(parts.remove(label), List.of()));
            back.add(new Line("", block.line(), false));
        }
        parts.put("back", back);
        return "card";
    }

    /** The files of the exercise that the item names, if any. Its statement becomes a field. */
    private Map<String, String> attach(Lookups lookups, String lang, Map<String, Prose> fields) {
        String name = attributes.get("exercise");
        if (name == null) {
            return Map.of();
        }
        ExerciseFolders.Exercise exercise =
                lookups.ask(course -> course.exercises().named(name));
        if (exercise.fault() != null) {
            error(block.line(), exercise.fault());
        }
        Map<String, String> texts = exercise.texts();
        Stream.of("task." + lang + ".md", "task." + Locale.forLanguageTag(lang).getLanguage() + ".md", "task.md")
                .filter(texts::containsKey)
                .findFirst()
                .ifPresent(file -> fields.put(
                        "task", reader.otherFile(Names.join(exercise.path(), file), texts.getOrDefault(file, ""))));
        return texts;
    }

    private void readOpeningLine() {
        Matcher option = OPTION.matcher(block.options());
        while (option.find()) {
            String word = option.group();
            if (option.group(1) != null) {
                String value = option.group(2) != null ? option.group(2) : option.group(3);
                attributes.put(option.group(1).toLowerCase(Locale.ROOT), value == null ? "true" : value);
            } else if (id.isEmpty() && ID.matcher(word).matches()) {
                id = word.substring(1);
            } else if (word.startsWith("#")) {
                error(
                        block.line(),
                        "An item takes one id, of up to 64 unaccented letters, digits, `-` and `_`. Change `" + word
                                + "`.");
            } else {
                error(
                        block.line(),
                        "Only `#id`, `name` and `name=value` may follow the type. Start the question on the next line.");
            }
        }
    }

    /** The lines under each label. A label holds until the next, except that {@code Given:} is one line. */
    private Map<String, List<Line>> parts(Shape shape) {
        Map<String, List<Line>> parts = new HashMap<>();
        String current = PROMPT;
        for (Line line : block.inside()) {
            Matcher match = LABEL.matcher(line.text());
            String label = match.lookingAt() && (!line.literal() || opensFence(line, match))
                    ? match.group(1).toLowerCase(Locale.ROOT)
                    : "";
            boolean isSide = label.equals("front") || label.equals("back");
            if (label.isEmpty() || (isSide && shape != Shape.CARD) || (label.equals(Rubric.FIELD) && !isWritten())) {
                parts.computeIfAbsent(current, unused -> new ArrayList<>()).add(line);
                continue;
            }
            String part = label.equals("front") ? PROMPT : label;
            List<Line> lines = parts.computeIfAbsent(part, unused -> new ArrayList<>());
            if (!part.equals(GIVEN)) {
                current = part;
                if (!Line.trim(lines).isEmpty()) {
                    error(
                            line.number(),
                            "`" + match.group(1)
                                    + ":` starts a part that this item has already. Join the two, or start a new item.");
                }
            }
            lines.add(line.with(line.text().substring(match.end())));
        }
        return parts;
    }

    /** Tells a label with a fence after it from a label inside a fence. */
    private static boolean opensFence(Line line, Matcher label) {
        return line.text().startsWith("```", label.end()) || line.text().startsWith("~~~", label.end());
    }

    private void error(int line, String message) {
        sound = false;
        report.error(line, message);
    }

    /** Takes what is wrong with an item's form. */
    interface Errors {
        void add(int line, String message);
    }
}
