package onbai.core.course;

import com.google.common.collect.ImmutableMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A question of any type, as written. What its parts mean is up to the type, in {@code onbai.core.grading}.
 *
 * @param id the author's {@code #id}, else derived from the content; unique in the course and safe in a URL
 * @param stamped whether the author wrote the id
 * @param attributes the rest of the opening line: {@code exercise=lru} as it is, a bare {@code exact} as "true"
 * @param prompt the question, or a card's front, with {@link #blankSlot} for each blank
 * @param blanks what stands between each {@code [[} and {@code ]]}, untouched
 * @param fields labelled parts by lower-case label: {@code back}, {@code hint}, {@code why}, {@code given}; and
 *     {@code task}, the statement of its exercise
 * @param section the anchor of the heading above it, or empty
 * @param line where it starts in its lesson's file, from 1
 * @param source its Markdown, keys included
 * @param attachments the text files of its exercise by relative path, solutions and hidden tests included
 */
public record Item(
        String id,
        boolean stamped,
        String type,
        Map<String, String> attributes,
        Prose prompt,
        List<String> blanks,
        List<Option> options,
        Map<String, Prose> fields,
        String section,
        int line,
        String source,
        Map<String, String> attachments) {
    /** The field with each option's credit in percent, as in "0 50 -25", if any option states one. */
    public static final String CREDITS = "credits";

    /** With a colon, each may start a blank to give it a kind. */
    public static final List<String> GAP_PREFIXES = List.of("text", "exact", "number", "formula", "pick");

    private static final Pattern SLOT = Pattern.compile("<!--onbai:item (\\d+)-->");

    /** A publish holds every item of its course, so each is kept as small as it can be. */
    public Item {
        type = type.intern();
        section = section.intern();
        attributes = ImmutableMap.copyOf(attributes);
        blanks = List.copyOf(blanks);
        options = List.copyOf(options);
        fields = ImmutableMap.copyOf(fields);
        attachments = ImmutableMap.copyOf(attachments);
    }

    /**
     * One entry of the item's list.
     *
     * @param marked written as {@code [x]}
     * @param partner the right-hand side of a pair
     */
    public record Option(
            Prose label, boolean marked, @Nullable Prose partner, Prose feedback) {}

    public Prose field(String label) {
        return fields.getOrDefault(label, Prose.EMPTY);
    }

    public Item withId(String id) {
        return new Item(
                id, stamped, type, attributes, prompt, blanks, options, fields, section, line, source, attachments);
    }

    /** {@code source} is its Markdown with those blanks. */
    public Item withBlanks(List<String> blanks, String source) {
        return new Item(
                id, stamped, type, attributes, prompt, blanks, options, fields, section, line, source, attachments);
    }

    /** What a student reads before they answer. */
    public Stream<Prose> wording() {
        return Stream.concat(
                Stream.of(prompt),
                options.stream()
                        .flatMap(option ->
                                Stream.concat(Stream.of(option.label()), Stream.ofNullable(option.partner()))));
    }

    /** Every piece of text in it, secret ones included. */
    public Stream<Prose> prose() {
        Stream<Prose> ofOptions = options.stream()
                .flatMap(option -> Stream.concat(
                        Stream.of(option.label(), option.feedback()), Stream.ofNullable(option.partner())));
        return Stream.concat(Stream.concat(Stream.of(prompt), ofOptions), fields.values().stream());
    }

    /** Stands for a lesson's item, counted from 0, in its HTML and its Markdown. Authors cannot write it. */
    public static String slot(int index) {
        return "<!--onbai:item " + index + "-->";
    }

    /** Replaces each {@link #slot} of a lesson's HTML or Markdown with what is given for its index. */
    public static String fillSlots(String body, IntFunction<String> filling) {
        return SLOT.matcher(body)
                .replaceAll(slot -> Matcher.quoteReplacement(filling.apply(Integer.parseInt(slot.group(1)))));
    }

    /** Stands for a blank, counted from 0, in a prompt's HTML; its other forms have {@code _____}. */
    public static String blankSlot(int index) {
        return "<!--onbai:blank " + index + "-->";
    }
}
