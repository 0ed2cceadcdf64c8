package onbai.core.markdown.dialect;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.dataformat.toml.TomlFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import com.google.common.base.CharMatcher;
import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Multiset;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import onbai.core.course.Footprint;
import onbai.core.markdown.source.Book;
import onbai.core.markdown.source.Budget;
import onbai.core.markdown.source.CourseFiles;
import onbai.core.markdown.source.FrontMatter;
import onbai.core.markdown.source.Names;
import onbai.core.markdown.source.Problems;
import onbai.core.markdown.source.Tokens;

/** A course's folder as a dialect sees it, and what the dialect notes of it for the {@link Book}. */
public final class ToolFiles {
    private static final int LONGEST_PATTERN = 200;
    private static final int MOST_PATTERNS = 100;

    /** Takes a value of a settings file, with the keys above it. A value in a list gets an empty last key. */
    public interface Settings {
        void take(List<String> keys, String value, int line);
    }

    private final FrontMatter about;
    private final CourseFiles files;
    private final Problems problems;
    private final Budget.Share share;
    private final Map<String, String> facts = new TreeMap<>();
    private final List<Book.Chapter> listed = new ArrayList<>();
    private final List<String> ignored = new ArrayList<>();
    private String folder = "";
    private String contentsFile = "";
    private boolean keepsUnlisted;
    private int patterns;

    public ToolFiles(FrontMatter about, CourseFiles files, Problems problems, Budget.Share share) {
        this.about = about;
        this.files = files;
        this.problems = problems;
        this.share = share;
    }

    /** The front matter of course.md. */
    public FrontMatter about() {
        return about;
    }

    public CourseFiles files() {
        return files;
    }

    /**
     * The course's own folder, or else the one below it that holds most of the pages, if it passes the test. An
     * example project inside a course is thus not taken for the course.
     */
    public Optional<String> home(Predicate<String> isHome) {
        if (isHome.test("")) {
            return Optional.of("");
        }
        List<String> pages = files.pages();
        Multiset<String> counts = LinkedHashMultiset.create();
        pages.forEach(page -> counts.addAll(Names.foldersAbove(page)));
        return counts.elementSet().stream()
                .filter(each -> 2 * counts.count(each) > pages.size())
                .filter(isHome)
                .findFirst();
    }

    /** Empty for a file that is absent. It may lie in a hidden folder. */
    public String text(String file) {
        return files.settings(file, problems.in(file));
    }

    /** Streamed, for the lines. YAML's tags, such as {@code !!python/name:}, mean nothing to this parser. */
    public void read(String file, Settings settings) {
        try (JsonParser parser = format(file).createParser(text(file))) {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if (token.isScalarValue() && token != JsonToken.VALUE_NULL) {
                    settings.take(
                            Tokens.keysAbove(parser),
                            Tokens.scalar(parser),
                            parser.currentTokenLocation().getLineNr());
                }
            }
        } catch (IOException e) {
            reportSyntax(file, e);
        }
    }

    /** A missing node if it cannot be read. */
    public JsonNode tree(String file) {
        try {
            return new ObjectMapper(format(file)).readTree(text(file));
        } catch (IOException e) {
            reportSyntax(file, e);
            return MissingNode.getInstance();
        }
    }

    /** {@code title}, {@code author} and {@code lang} describe the course. Other keys are the dialect's own. */
    public void note(String fact, String value) {
        if (!value.isBlank()) {
            share.count(Footprint.of(fact) + Footprint.of(value), 0);
            facts.merge(fact, value.replace('\0', '\uFFFD'), (first, next) -> {
                share.count(first.length(), 0);
                return first + ", " + next;
            });
        }
    }

    public Optional<String> fact(String key) {
        return Optional.ofNullable(facts.get(key));
    }

    /** Where the pages are. */
    public void pagesIn(String path) {
        folder = Names.resolve("", path);
    }

    /** Names the file that lists the pages, and says whether those that it does not list follow them. */
    public void contentsIn(String file, boolean unlistedFollow) {
        contentsFile = file;
        keepsUnlisted = unlistedFollow;
    }

    /** {@code address} leads from the folder of pages. */
    public void list(String address, String title, List<String> modules, int line) {
        count(modules);
        listed.add(new Book.Chapter(
                address,
                title.replace('\0', '\uFFFD'),
                modules.stream().map(module -> module.replace('\0', '\uFFFD')).toList(),
                line));
    }

    /** Leaves out the pages that a pattern matches, or whose folder it does. It leads from the folder of pages. */
    public void ignore(String glob) {
        countPattern(glob);
        ignored.add(CharMatcher.is('/').trimFrom(glob.replaceFirst("^\\./", "")));
    }

    /** Each is tried on every page, so they are limited. */
    public void countPattern(String glob) {
        if (glob.length() > LONGEST_PATTERN || ++patterns > MOST_PATTERNS) {
            throw new Budget.Spent(
                    "A site's settings may name pages by %d patterns of %d characters. Use fewer.",
                    MOST_PATTERNS, LONGEST_PATTERN);
        }
    }

    /** Counts titles that are kept. */
    public void count(List<String> titles) {
        share.count(Footprint.of(titles), 0);
    }

    public String folder() {
        return folder;
    }

    public String contentsFile() {
        return contentsFile;
    }

    public List<Book.Chapter> listed() {
        return listed;
    }

    public Book book(String dialect, String contents, Map<String, Book.Chapter> chapters) {
        return new Book(dialect, folder, facts, keepsUnlisted, contents, chapters, List.copyOf(ignored));
    }

    private static JsonFactory format(String file) {
        if (file.endsWith(".toml")) {
            return new TomlFactory();
        }
        return file.endsWith(".json") ? new JsonFactory() : new YAMLFactory();
    }

    private void reportSyntax(String file, IOException e) {

        problems.in(file)
                .error(
                        Tokens.lineOf(e),
                        "This is not valid %s from here on. Check its quotes, brackets and indentation."
                                .formatted(format(file).getFormatName().toUpperCase(Locale.ROOT)));
    }
}
