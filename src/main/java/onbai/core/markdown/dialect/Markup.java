package onbai.core.markdown.dialect;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import onbai.core.markdown.source.Line;
import onbai.core.markdown.source.Names;
import org.jsoup.nodes.Element;

/** Writes pieces of Onbai's Markdown. */
public final class Markup {
    private static final Pattern SIGN = Pattern.compile("[\\\\`*_\\[\\]<>$|]");
    private static final Pattern BACKTICKS = Pattern.compile("`++");
    private static final Pattern COLOUR = Pattern.compile("\\e\\[[0-9;?]*+[A-Za-z]");
    private static final Pattern PIXELS = Pattern.compile("([0-9]{1,4})(?:px)?");

    /** The language of a fence that holds what a program printed. */
    public static final String OUTPUT = "cell-output";

    private Markup() {}

    /** Words that stay words. */
    public static String text(String words) {
        return SIGN.matcher(words).replaceAll("\\\\$0");
    }

    /** What a program printed, without its orders to the terminal. */
    public static String withoutColours(String printed) {
        return COLOUR.matcher(printed).replaceAll("");
    }

    /** Of a file of the course, from any page. */
    public static String address(String file) {
        return "/" + Names.encode(file).replace("%2F", "/");
    }

    public static String link(String label, String address) {
        return "[" + label + "](" + destination(address) + ")";
    }

    /** A sound or a video too. A width counts if it is in pixels. */
    public static String image(String alt, String address, String width) {
        Matcher pixels = PIXELS.matcher(width.strip());
        if (!pixels.matches()) {
            return "!" + link(text(alt), address);
        }
        return new Element("img")
                .attr("src", address)
                .attr("alt", alt)
                .attr("width", pixels.group(1))
                .outerHtml();
    }

    /** A place that links can aim at, between blocks. */
    public static String anchor(String name) {
        return new Element("div").id(name).outerHtml().replace("\n", "");
    }

    /** {@code range} is empty, or as {@link Excerpt} takes it. */
    public static String include(String path, String range) {
        return "{{#include " + path + (range.isEmpty() ? "" : ":" + range) + "}}";
    }

    /** Lines of code under a fence that none of them can close. */
    public static List<Line> fence(Line at, String info, List<Line> code) {
        int longest = code.stream()
                .flatMap(line -> BACKTICKS.matcher(line.text()).results())
                .mapToInt(run -> run.group().length())
                .max()
                .orElse(0);
        String fence = "`".repeat(Math.max(3, longest + 1));
        return around(at, fence + info.replace('`', '\''), code, fence);
    }

    /** {@code kind} is one of {@link NoteKinds}. An empty title stands for the kind's own. */
    public static List<Line> note(Line at, String kind, String title, List<Line> body) {
        return around(at, ("::: " + kind + " " + title).strip(), spaced(at, body), ":::");
    }

    public static List<Line> figure(Line at, List<Line> picture, List<Line> caption) {
        List<Line> inside = new ArrayList<>(picture);
        if (!Line.trim(caption).isEmpty()) {
            inside.addAll(around(at, "<figcaption>", spaced(at, caption), "</figcaption>"));
        }
        return around(at, "<figure>", spaced(at, inside), "</figure>");
    }

    /** A block of these lines, each with the number of {@code at}. */
    public static List<Line> block(Line at, String... texts) {
        return spaced(at, Stream.of(texts).map(text -> plain(at, text)).toList());
    }

    /** Moved right, to where {@code at} starts. */
    public static List<Line> under(Line at, List<Line> lines) {
        String margin = at.text().substring(0, at.indent());
        return margin.isEmpty()
                ? lines
                : lines.stream()
                        .map(line -> line.text().isEmpty() ? line : line.with(margin + line.text()))
                        .toList();
    }

    /** Between two lines, with a blank one before and after. */
    public static List<Line> around(Line at, String opening, List<Line> inside, String closing) {
        List<Line> lines = new ArrayList<>();
        lines.add(plain(at, opening));
        lines.addAll(inside);
        lines.add(plain(requireNonNull(Iterables.getLast(inside, at)), closing));
        return spaced(at, lines);
    }

    private static List<Line> spaced(Line at, List<Line> inside) {
        List<Line> lines = new ArrayList<>();
        lines.add(plain(at, ""));
        lines.addAll(Line.trim(inside));
        lines.add(plain(requireNonNull(Iterables.getLast(inside, at)), ""));
        return lines;
    }

    private static Line plain(Line at, String text) {
        return new Line(text, at.number(), false);
    }

    private static String destination(String address) {
        return address.strip().replace(" ", "%20").replace("(", "%28").replace(")", "%29");
    }
}
