package onbai.core.markdown.dialect.obsidian;

import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import onbai.core.markdown.dialect.Markup;
import onbai.core.markdown.dialect.Translation;
import onbai.core.markdown.source.CourseLimits;
import onbai.core.markdown.source.Line;
import onbai.core.markdown.source.PastLimit;

/** Rewrites the cards of the Spaced Repetition plug-in, and the highlights that are none. */
final class Cards {
    static final String TAGS = "flashcardTags";
    private static final String ONE_LINE = "singleLineCardSeparator";
    private static final String ONE_LINE_BOTH_WAYS = "singleLineReversedCardSeparator";
    private static final String LINES = "multilineCardSeparator";
    private static final String LINES_BOTH_WAYS = "multilineReversedCardSeparator";
    private static final String END = "multilineCardEndMarker";
    private static final String CLOZES = "convertHighlightsToClozes";

    /** The plug-in's settings that count here, with its defaults. */
    static final Map<String, String> SETTINGS = Map.of(
            ONE_LINE, "::", ONE_LINE_BOTH_WAYS, ":::", LINES, "?", LINES_BOTH_WAYS, "??", END, "", CLOZES, "true");

    private static final Pattern TAG = Pattern.compile("(?:^|(?<=\\s))#([\\p{L}][\\p{L}\\p{N}_/-]*+)");
    private static final Pattern SCHEDULE = Pattern.compile("<!--SR:[^>]*+>");
    private static final Pattern HEADING = Pattern.compile(" {0,3}#{1,6}\\s++");
    private static final Pattern BOUNDARY =
            Pattern.compile(" {0,3}(?:#{1,6}\\s|(?:-{3,}+|_{3,}+|\\*{3,}+)\\s*+$)|\\s*+:::");
    private static final Pattern MARGIN = Pattern.compile("^[\\s>]*+(?:" + Line.BULLET + "\\s++)?");
    private static final Pattern HIGHLIGHT =
            Pattern.compile("(?<![A-Za-z0-9=])==(?![\\s=])([^=]{1,1000}+)(?<!\\s)==(?![A-Za-z0-9=])");
    private static final Pattern PART_LABEL = Pattern.compile("(?i)^( {0,3}(?:front|back|hint|why|given)):");

    /** A name in a program, an address, or a field of the Dataview plug-in. */
    private static final Pattern NO_CARD = Pattern.compile(
            "[\\w>]::(?:[a-z_~*{<]|\\w++(?:[(<]|::|_))|(?:^|\\s)::|[0-9a-f]::[0-9]|^[\\w -]{1,30}:: |[\\[(][\\w -]++:: "
                    + "|::\\s*+$|::.*[.!]\\s|[.;,] .*\\w::\\w|\\w::\\w++ .*\\.$");

    private final Translation page;
    private final Map<String, String> settings = new HashMap<>(SETTINGS);
    private final List<String> deckTags;
    private final boolean isDeck;

    Cards(Translation page, List<Line> lines) {
        this.page = page;
        boolean isVault = page.isIn(Obsidian.NAME);
        if (isVault) {
            settings.replaceAll((key, usual) -> page.fact(key).orElse(usual));
        }
        this.deckTags = List.of((isVault ? page.fact(TAGS).orElse("flashcards") : "flashcards").split(", ", -1));
        this.isDeck = Splitter.on(CharMatcher.anyOf(", #"))
                        .splitToStream(page.front().text("tags").orElse(""))
                        .anyMatch(this::isDeckTag)
                || lines.stream()
                        .filter(line -> !line.literal() && line.text().contains("#"))
                        .flatMap(line -> TAG.matcher(line.outsideCode()).results())
                        .anyMatch(tag -> isDeckTag(tag.group(1)));
    }

    /** In a note that is tagged as a deck, every separator makes a card. Elsewhere it may be a part of a name. */
    boolean isDeck() {
        return isDeck;
    }

    List<Line> translate(List<Line> lines) {
        List<Line> out = new ArrayList<>();
        List<Line> paragraph = new ArrayList<>();
        boolean inBack = false;
        for (int i = 0; i < lines.size(); i++) {
            Line line = withoutMarks(lines.get(i));
            boolean asks = line.starts(HEADING)
                    && ((i + 1 < lines.size() && isSeparator(lines.get(i + 1))) || (isDeck && separatorIn(line) > 0));
            boolean isEndMark =
                    !line.isBlank() && !line.literal() && line.text().strip().equals(setting(END));
            boolean divides = line.isBlank() || line.starts(BOUNDARY);
            if (asks || isEndMark || (divides && !(inBack && goesOnOver(line)))) {
                out.addAll(paragraph(paragraph));
                paragraph.clear();
                inBack = false;
                if (asks) {
                    paragraph.add(line.with(HEADING.matcher(line.text()).replaceFirst("")));
                } else {
                    out.add(isEndMark ? line.with("") : highlighted(line));
                }
            } else {
                paragraph.add(line);
                inBack |= isSeparator(line);
            }
        }
        out.addAll(paragraph(paragraph));
        return out;
    }

    /** A back ends at a blank line, unless the vault has a mark for that. */
    private boolean goesOnOver(Line line) {
        return !setting(END).isEmpty() || line.starts(HEADING);
    }

    private Line withoutMarks(Line line) {
        return page.replace(
                page.replace(line, SCHEDULE, schedule -> ""), TAG, tag -> isDeckTag(tag.group(1)) ? "" : tag.group());
    }

    /** For a page that shows no other sign of Obsidian. */
    List<Line> reportLookAlikes(List<Line> lines) {
        for (int i = 0; i < lines.size(); i++) {
            Line line = lines.get(i);
            boolean hasAbove = i > 0 && !lines.get(i - 1).isBlank();
            boolean hasBelow = i + 1 < lines.size() && !lines.get(i + 1).isBlank();
            if (hasAbove ? hasBelow && isSeparator(line) : !line.starts(BOUNDARY) && separatorIn(line) > 0) {
                page.report()
                        .warning(
                                line.number(),
                                "This looks like a card, but is shown as text with its answer. If it is one, add the tag"
                                        + " `#flashcards` to this file.");
            }
        }
        return lines;
    }

    private boolean isDeckTag(String tag) {
        return deckTags.stream().anyMatch(deck -> tag.equalsIgnoreCase(deck) || tag.startsWith(deck + "/"));
    }

    private List<Line> paragraph(List<Line> lines) {
        int middle = Iterables.indexOf(lines, this::isSeparator);
        if (middle > 0 && middle + 1 < lines.size()) {
            boolean bothWays = lines.get(middle).text().strip().equals(settings.get(LINES_BOTH_WAYS));
            return cards(lines.subList(0, middle), lines.subList(middle + 1, lines.size()), bothWays);
        } else if (middle >= 0 && isDeck) {
            page.report()
                    .warning(
                            lines.get(middle).number(),
                            "This card lacks a side, so it is shown as text. Leave no blank line inside it.");
        }
        boolean hasOneLiners = lines.stream().anyMatch(line -> separatorIn(line) > 0);
        if (!hasOneLiners && isDeck && !page.isIncluded() && "true".equals(settings.get(CLOZES))) {
            List<Line> clozes = clozes(lines);
            if (!clozes.isEmpty()) {
                return clozes;
            }
        }
        return lines.stream().flatMap(line -> oneLiner(line).stream()).toList();
    }

    private boolean isSeparator(Line line) {
        String text = line.text().strip();
        return !line.literal() && (text.equals(settings.get(LINES)) || text.equals(settings.get(LINES_BOTH_WAYS)));
    }

    /** Where a line's card is divided, or -1. */
    private int separatorIn(Line line) {
        List<String> separators = List.of(setting(ONE_LINE_BOTH_WAYS), setting(ONE_LINE));
        if (line.literal() || separators.stream().noneMatch(line.text()::contains)) {
            return -1;
        }
        String outside = Verbatim.outside(line);
        String bare = MARGIN.matcher(outside).replaceFirst("");
        boolean mayBeCard = isDeck
                || bare.contains("?::")
                || (bare.length() <= CourseLimits.TAG_LENGTH
                        && !NO_CARD.matcher(bare).find());
        return !mayBeCard || bare.startsWith("|") || bare.startsWith("<")
                ? -1
                : separators.stream()
                        .mapToInt(outside::indexOf)
                        .filter(at -> at >= 0)
                        .findFirst()
                        .orElse(-1);
    }

    private List<Line> oneLiner(Line line) {
        int at = separatorIn(line);
        boolean bothWays = at > 0 && line.text().startsWith(setting(ONE_LINE_BOTH_WAYS), at);
        String front = MARGIN.matcher(line.text().substring(0, Math.max(0, at))).replaceFirst("");
        String back = at < 0
                ? ""
                : line.text()
                        .substring(at
                                + setting(bothWays ? ONE_LINE_BOTH_WAYS : ONE_LINE)
                                        .length());
        return front.isBlank() || back.isBlank()
                ? List.of(highlighted(line))
                : cards(List.of(line.with(front.strip())), List.of(line.with(back.strip())), bothWays);
    }

    /** A card for each highlight, which the student rates as in Obsidian. */
    private List<Line> clozes(List<Line> lines) {
        List<Line> plain = lines.stream().map(line -> marked(line, "", "")).toList();
        List<Line> out = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            Line line = lines.get(i);
            for (MatchResult deletion : highlights(line)) {
                List<Line> front = new ArrayList<>(plain);
                String text = line.text();
                front.set(
                        i,
                        line.with(text.substring(0, deletion.start()) + "**\\[…]**" + text.substring(deletion.end())));
                front.set(i, marked(front.get(i), "", ""));
                page.counted(Line.join(front));
                if (out.size() > CourseLimits.MARKDOWN_LINES) {
                    throw PastLimit.tooLarge();
                }
                out.addAll(cards(front, List.of(line.with(text.substring(deletion.start(1), deletion.end(1)))), false));
            }
        }
        return out;
    }

    private List<Line> cards(List<Line> front, List<Line> back, boolean bothWays) {
        if (page.isIncluded()) {
            // A card stands in one place, which is its own note.
            return Stream.of(front, back)
                    .flatMap(side -> Markup.around(side.get(0), "", side(side), "").stream())
                    .toList();
        }
        List<Line> inside = new ArrayList<>(Markup.block(front.get(0), "Front:"));
        inside.addAll(side(front));
        inside.addAll(Markup.block(back.get(0), "Back:"));
        inside.addAll(side(back));
        List<Line> out = new ArrayList<>(Markup.around(front.get(0), "::: card", inside, ":::"));
        if (bothWays) {
            out.addAll(cards(back, front, false));
        }
        return out;
    }

    /** No line of it may pass for the label of another part. */
    private static List<Line> side(List<Line> lines) {
        return lines.stream()
                .map(Cards::highlighted)
                .map(line -> line.literal()
                        ? line
                        : line.with(PART_LABEL.matcher(line.text()).replaceFirst("$1\\\\:")))
                .map(Verbatim::withBreak)
                .toList();
    }

    private static Line highlighted(Line line) {
        return marked(line, "<mark>", "</mark>");
    }

    private static Line marked(Line line, String opening, String closing) {
        var text = new StringBuilder();
        int done = 0;
        for (MatchResult found : highlights(line)) {
            text.append(line.text(), done, found.start()).append(opening);
            text.append(line.text(), found.start(1), found.end(1)).append(closing);
            done = found.end();
        }
        return done == 0 ? line : line.with(text + line.text().substring(done));
    }

    private static List<MatchResult> highlights(Line line) {
        return line.text().contains("==")
                ? HIGHLIGHT.matcher(Verbatim.outside(line)).results().toList()
                : List.of();
    }

    private String setting(String key) {
        return requireNonNull(settings.get(key));
    }
}
