package onbai.core.markdown.dialect.obsidian;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Strings;
import com.google.common.collect.Iterables;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import onbai.core.markdown.dialect.Markup;
import onbai.core.markdown.dialect.Translation;
import onbai.core.markdown.source.Line;
import onbai.core.markdown.source.Names;

/** Rewrites {@code [[Note#Heading|words]]}, {@code ![[file]]}, and the {@code ^name} that ends a block. */
final class WikiLinks {
    private static final Pattern LINK = Pattern.compile(
            "(?<![\\\\\\[])(!?)\\[\\[([^\\[\\]#|\\\\]{0,300}+)(?:#([^\\[\\]|\\\\]{0,300}+))?(?:\\\\?\\|([^\\[\\]]{0,300}+))?]](?!\\()");
    private static final Pattern BLOCK_NAME = Pattern.compile("(?:^|\\s)\\^([A-Za-z0-9-]{1,60}+)\\s*+$");
    private static final Pattern SIZE = Pattern.compile("(?:^|\\|)([0-9]{1,4})(?:x[0-9]{1,4})?$");
    private static final Pattern SIZED_IMAGE = Pattern.compile("!\\[([^\\[\\]]{0,300}+)]\\(([^()<>\\s]{1,1000}+)\\)");
    private static final Pattern SHOWN =
            Pattern.compile("(?i)\\.(?:png|jpe?g|gif|svg|webp|avif|bmp|mp3|m4a|ogg|opus|wav|flac|mp4|webm|mov)$");
    private static final Pattern HEADING = Pattern.compile("(#{1,6}) ++(.*)");

    private final Translation page;
    private final boolean isSure;

    /** Unless the page {@code isSure} to be Obsidian's, brackets that name no file may be a stray key, and stay. */
    WikiLinks(Translation page, boolean isSure) {
        this.page = page;
        this.isSure = isSure;
    }

    Line translate(Line written) {
        Line line = written;
        if (isSure && line.text().contains("![")) {
            line = page.replace(line, SIZED_IMAGE, this::image);
        }
        if (!line.literal() && line.text().contains("[[")) {
            Line before = line;
            String outside = Verbatim.outside(line);
            line = page.replace(
                    line, LINK, link -> outside.charAt(link.start()) == '`' ? link.group() : link(link, before));
        }
        return isSure && line.text().contains("^")
                ? page.replace(line, BLOCK_NAME, name -> " <a id=\"" + name.group(1) + "\"></a>")
                : line;
    }

    /** Obsidian finds a picture by its name alone, and reads a width after a bar. */
    private String image(MatchResult image) {
        Matcher size = SIZE.matcher(image.group(1));
        String path = Names.decode(image.group(2));
        Optional<String> elsewhere = path.contains("/")
                ? Optional.empty()
                : file(path).filter(file -> !Names.parent(file).equals(Names.parent(page.file())));
        String address = elsewhere.map(Markup::address).orElse(image.group(2));
        if (image.group(1).contains("|") && size.find()) {
            return Markup.image(image.group(1).substring(0, image.group(1).indexOf('|')), address, size.group(1));
        }
        return "![" + image.group(1) + "](" + address + ")";
    }

    private String link(MatchResult link, Line line) {
        String name = link.group(2).strip();
        String part = Strings.nullToEmpty(link.group(3));
        part = part.substring(part.lastIndexOf('#') + 1).strip();
        String words = Strings.nullToEmpty(link.group(4)).strip();
        Optional<String> file = name.isEmpty() && !part.isEmpty() ? Optional.of(page.file()) : file(name);
        boolean isEmbed = !link.group(1).isEmpty();
        boolean isIndex =
                link.start() > 0 && Character.isLetterOrDigit(line.text().charAt(link.start() - 1));
        if (file.isEmpty()
                && (!isSure || isIndex || name.isEmpty() || link.group(2).startsWith(" "))) {
            return link.group();
        }
        String address = file.map(Markup::address).orElse(Names.encode(name));
        if (isEmbed && SHOWN.matcher(name).find()) {
            Matcher size = SIZE.matcher(words);
            return size.find()
                    ? Markup.image(words.substring(0, size.start()), address, size.group(1))
                    : Markup.image(words, address, "");
        }
        boolean isNote = file.filter(Names::isMarkdown).isPresent();
        if (isEmbed
                && isNote
                && page.linesOf("/" + file.get()).stream().anyMatch(text -> text.startsWith(Obsidian.DRAWING + ":"))) {
            page.warnLeftOut(line, link.group());
            return "";
        } else if (isEmbed && isNote && !name.isEmpty() && line.text().strip().equals(link.group())) {
            Optional<String> range = part.isEmpty() ? Optional.of("") : range("/" + file.get(), part);
            if (range.isPresent()) {
                return Markup.include("/" + file.get(), range.get());
            }
        }
        String label = (part.startsWith("^")
                        ? Stream.of(
                                Names.last(name.isEmpty() ? page.file() : name).replaceFirst("\\.md$", ""))
                        : Stream.of(Names.last(name), part))
                .filter(each -> !each.isEmpty())
                .collect(joining(" › "));
        return Markup.link(
                words.isEmpty() ? Markup.text(label) : words,
                address + (part.isEmpty() ? "" : "#" + Names.encode(part)));
    }

    /** Of the files whose path ends so, the one beside this note, or else the one nearest the top. */
    private Optional<String> file(String name) {
        String from = Names.parent(page.file());
        return page.ask(course ->
                course.files().named(name + ".md", from).or(() -> course.files().named(name, from)));
    }

    /** The lines of a heading's section, or of a named block. */
    private Optional<String> range(String path, String part) {
        List<Line> lines = Line.scan(page.linesOf(path), 1);
        if (part.startsWith("^")) {
            int last =
                    Iterables.indexOf(lines, line -> line.text().stripTrailing().endsWith(part));
            boolean standsAlone = last > 1 && lines.get(last).text().strip().equals(part);
            int first = standsAlone && lines.get(last - 1).isBlank() ? last - 2 : last;
            while (first > 0
                    && !lines.get(first - 1).isBlank()
                    && level(lines.get(first - 1)) == 0
                    && !lines.get(first).text().stripLeading().startsWith("- ")) {
                first--;
            }
            return last < 0 ? Optional.empty() : Optional.of((first + 1) + ":" + (last + 1));
        }
        int first = Iterables.indexOf(
                lines, line -> level(line) > 0 && letters(line.text()).equals(letters(part)));
        int end = first + 1;
        while (first >= 0
                && end < lines.size()
                && (level(lines.get(end)) == 0 || level(lines.get(end)) > level(lines.get(first)))) {
            end++;
        }
        return first < 0 ? Optional.empty() : Optional.of((first + 1) + ":" + end);
    }

    private static int level(Line line) {
        Matcher heading = HEADING.matcher(line.text());
        return !line.literal() && heading.matches() ? heading.group(1).length() : 0;
    }

    private static String letters(String text) {
        return text.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]", "");
    }
}
