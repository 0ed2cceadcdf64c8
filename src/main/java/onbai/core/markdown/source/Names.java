package onbai.core.markdown.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What the names of files and folders mean: order, address and title. */
public final class Names {
    private static final Pattern NUMBER = Pattern.compile("0*([0-9]+)");
    private static final Pattern NUMBER_PREFIX = Pattern.compile("^[0-9]+(?:[._-][0-9]+){0,5}[-_. )]+(?=.)");
    private static final Pattern MARKDOWN = Pattern.compile("(?i)\\.(mdx?|markdown)$");
    private static final Pattern PAGE = Pattern.compile("(?i)\\.(mdx?|markdown|ipynb)$");

    /** Hugo may put a language after the name. */
    private static final Pattern INDEX = Pattern.compile("(?i:readme|index)|_index(?:\\.[a-z]{2}(?:-[a-zA-Z]{2,4})?)?");

    private static final Pattern URL_SAFE = Pattern.compile("[A-Za-z0-9][A-Za-z0-9._-]*");
    private static final Pattern LATIN_ACCENTS = Pattern.compile("[\\u0300-\\u036f]");
    private static final Pattern SEPARATORS = Pattern.compile("[^\\p{L}\\p{M}\\p{N}_]+");

    private Names() {}

    /** The last part of a path, composed. Going by its URI reads the name as UTF-8 whatever the system's locale. */
    public static String of(Path path) {
        String plain = String.valueOf(path.getFileName());
        if (URL_SAFE.matcher(plain).matches()) {
            return plain;
        }
        String whole = CharMatcher.is('/').trimTrailingFrom(path.toUri().getPath());
        return Normalizer.normalize(last(whole), Normalizer.Form.NFC);
    }

    public static String last(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** The folder of a path inside a course; the course's own is empty. */
    public static String parent(String path) {
        return path.substring(0, Math.max(0, path.lastIndexOf('/')));
    }

    /** Innermost first, and without the course's own. */
    public static List<String> foldersAbove(String path) {
        return Stream.iterate(parent(path), folder -> !folder.isEmpty(), Names::parent)
                .toList();
    }

    public static String join(String folder, String name) {
        return folder.isEmpty() ? name : folder + "/" + name;
    }

    /** A path that leaves the course keeps its leading {@code ..}, and so matches no file. */
    public static String resolve(String folder, String path) {
        String simple =
                com.google.common.io.Files.simplifyPath(join(folder, path).replace('\\', '/'));
        return simple.equals(".") ? "" : simple;
    }

    /** As {@link #resolve}, for a path that may start with a slash and still leads from the folder. */
    public static String resolveBelow(String folder, String path) {
        return resolve(folder, CharMatcher.is('/').trimLeadingFrom(path));
    }

    /** A part of an address, as a composed name. */
    public static String decode(String part) {
        try {
            return Normalizer.normalize(URLDecoder.decode(part.replace("+", "%2B"), UTF_8), Normalizer.Form.NFC);
        } catch (IllegalArgumentException e) {
            return part; // A bare percent sign, as in "100%.png".
        }
    }

    public static String encode(String name) {
        return URLEncoder.encode(name, UTF_8).replace("+", "%20");
    }

    public static boolean isMarkdown(String name) {
        return name.endsWith(".md") || MARKDOWN.matcher(name).find();
    }

    public static boolean isNotebook(String name) {
        return name.regionMatches(true, name.length() - ".ipynb".length(), ".ipynb", 0, ".ipynb".length());
    }

    /** Whether a file of this kind can be a lesson. */
    public static boolean isPage(String name) {
        return isMarkdown(name) || isNotebook(name);
    }

    public static boolean isIndex(String path) {
        return isPage(path) && INDEX.matcher(withoutExtension(last(path))).matches();
    }

    /** The name without number prefix and extension. */
    static String stem(String name) {
        return NUMBER_PREFIX.matcher(withoutExtension(name)).replaceFirst("");
    }

    /** A name that is safe in a URL stays as it is; any other loses its case, accents and punctuation. */
    public static String slug(String name) {
        if (URL_SAFE.matcher(name).matches() && !isMarkdown(name)) {
            return name;
        }
        String slug =
                CharMatcher.is('-').trimFrom(SEPARATORS.matcher(fold(name)).replaceAll("-"));
        return slug.isEmpty() ? "untitled" : slug;
    }

    public static String title(String name) {
        String words = CharMatcher.anyOf("-_ ").trimAndCollapseFrom(stem(name), ' ');
        return words.isEmpty() ? name : words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1);
    }

    private static String withoutExtension(String name) {
        return PAGE.matcher(name).replaceFirst("");
    }

    private static String fold(String name) {
        String decomposed = Normalizer.normalize(name.toLowerCase(Locale.ROOT), Normalizer.Form.NFD);
        String bare = LATIN_ACCENTS.matcher(decomposed).replaceAll("").replace('đ', 'd');
        return Normalizer.normalize(bare, Normalizer.Form.NFC);
    }

    /** Orders names blind to case and accents, with 2 before 10. */
    static String sortKey(String name) {
        return NUMBER.matcher(fold(withoutExtension(name)))
                        .replaceAll(number -> Strings.padStart(number.group(1), 20, '0'))
                + '\0'
                + name;
    }
}
