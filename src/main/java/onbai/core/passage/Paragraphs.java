package onbai.core.passage;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.jsoup.select.Evaluator;
import org.jsoup.select.QueryParser;

/** A lesson's text as {@link Quotation quotations}: each of its blocks, and all that stands under each heading. */
public record Paragraphs(List<Passage> blocks, List<Passage> sections) {
    public static final int LONGEST_PASSAGE = 400;

    private static final String HEADING_TAGS = "h1, h2, h3, h4, h5, h6";
    private static final Evaluator HEADINGS = QueryParser.parse(HEADING_TAGS);
    private static final Evaluator BLOCKS =
            QueryParser.parse(HEADING_TAGS + ", p, li, pre, td, th, dt, dd, figcaption, summary");

    /** Shorter pieces are shared by any two paragraphs in one language. */
    private static final int PIECE_LENGTH = 6;

    /** Of a passage's pieces, an edited block must still have this share. */
    private static final double LEAST_KEPT = 0.6;

    /** Fewer letters than this are found anywhere, so they prove nothing. */
    private static final int SHORTEST_TELLING = 20;

    /** {@code section} is a heading's anchor, or empty above the first. */
    public record Passage(String text, String section) {}

    public static Paragraphs of(String html) {
        List<Passage> blocks = new ArrayList<>();
        Map<String, StringJoiner> sections = new LinkedHashMap<>();
        String section = "";
        for (Element block : Quotation.parse(html).select(BLOCKS)) {
            section = block.is(HEADINGS) && !block.id().isEmpty() ? block.id() : section;
            String text = tidy(block.text());
            if (!text.isEmpty()) {
                blocks.add(new Passage(text, section));
                if (block.parents().stream().noneMatch(parent -> parent.is(BLOCKS))) {
                    sections.computeIfAbsent(section, unused -> new StringJoiner(" "))
                            .add(text);
                }
            }
        }
        return new Paragraphs(
                blocks,
                sections.entrySet().stream()
                        .map(whole -> new Passage(whole.getValue().toString(), whole.getKey()))
                        .toList());
    }

    /** The same words, by preference under the same heading, or else the block that has kept most of them. */
    public Optional<Passage> find(Passage wanted) {
        String text = tidy(wanted.text());
        return holding(text)
                .min(Comparator.comparing(block -> !block.section().equals(wanted.section())))
                .map(block -> new Passage(cut(text), block.section()))
                .or(() -> closest(text));
    }

    /** For a passage that may have come here from another lesson. */
    public Optional<Passage> findMoved(String text) {
        return holding(text)
                .filter(unused -> text.length() >= SHORTEST_TELLING)
                .findFirst()
                .map(block -> new Passage(text, block.section()));
    }

    private Stream<Passage> holding(String text) {
        return sections.stream()
                .filter(section -> !text.isEmpty() && section.text().contains(text));
    }

    /** A selection over several sections holds the whole of some blocks, and so finds the longest of them. */
    private Optional<Passage> closest(String text) {
        Set<String> wanted = pieces(text);
        Passage best = null;
        int most = SHORTEST_TELLING / 2;
        for (Passage block : blocks) {
            Set<String> own = pieces(block.text());
            int shared = Sets.intersection(wanted, own).size();
            if (shared > most
                    && shared >= LEAST_KEPT * Math.min(wanted.size(), Math.max(own.size(), 2 * SHORTEST_TELLING))) {
                best = block;
                most = shared;
            }
        }
        return Optional.ofNullable(best).map(block -> new Passage(cut(block.text()), block.section()));
    }

    /** They need no spaces between words. */
    private static Set<String> pieces(String text) {
        String lower = text.toLowerCase(Locale.ROOT);
        return IntStream.rangeClosed(0, lower.length() - PIECE_LENGTH)
                .mapToObj(start -> lower.substring(start, start + PIECE_LENGTH))
                .collect(toSet());
    }

    private static String cut(String text) {
        return new Quotation(text).cut(LONGEST_PASSAGE).text();
    }

    private static String tidy(String text) {
        return new Quotation(text).text();
    }
}
