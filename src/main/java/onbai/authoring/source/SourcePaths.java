package onbai.authoring.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.base.Utf8;
import java.net.URI;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Set;
import onbai.core.markdown.source.CourseFiles;
import onbai.core.markdown.source.Names;
import onbai.platform.web.Refusal;

/** Paths inside a course, with forward slashes. None of them can lead out of it. */
public final class SourcePaths {
    private static final int LONGEST = 1_000;
    private static final int DEEPEST = 24;
    private static final int LONGEST_NAME_BYTES = 255;
    private static final CharMatcher FORBIDDEN = CharMatcher.javaIsoControl().or(CharMatcher.is('\\'));

    private SourcePaths() {}

    /** For a file that an author names. Hidden files are refused, since git and editors obey some of them. */
    public static String checked(String typed) {
        String path = Normalizer.normalize(typed.strip(), Normalizer.Form.NFC);
        if (!isPlain(path) || isHidden(path)) {
            throw Refusal.invalid("editor.badPath", printable(path));
        }
        return path;
    }

    /** Whether a source can hold it, and any disk that it is pulled to. */
    public static boolean isPlain(String path) {
        return staysInside(path)
                && UTF_8.newEncoder().canEncode(path)
                && Splitter.on('/')
                        .splitToStream(path)
                        .allMatch(step ->
                                !step.equalsIgnoreCase(".git") && Utf8.encodedLength(step) <= LONGEST_NAME_BYTES);
    }

    /** Whether it leads only downwards, and not very far. */
    public static boolean staysInside(String path) {
        List<String> steps = Splitter.on('/').splitToList(path);
        return path.length() <= LONGEST
                && steps.size() <= DEEPEST
                && FORBIDDEN.matchesNoneOf(path)
                && steps.stream().noneMatch(Set.of("", ".", "..")::contains);
    }

    /** Whether the file is the entry itself, or lies in it. */
    public static boolean isUnder(String entry, String file) {
        return file.equals(entry) || file.startsWith(entry + "/");
    }

    /** The folder of the exercise that the file belongs to, or empty. */
    static String exerciseOf(String path) {
        List<String> steps = Splitter.on('/').limit(3).splitToList(path);
        return steps.size() == 3 && steps.get(0).equals(CourseFiles.EXERCISES) ? steps.get(0) + "/" + steps.get(1) : "";
    }

    /** The reader does not list these. */
    public static boolean isHidden(String path) {
        return Splitter.on('/')
                .splitToStream(path)
                .anyMatch(step -> step.startsWith(".") || step.equals("node_modules"));
    }

    public static String printable(String path) {
        return Ascii.truncate(FORBIDDEN.replaceFrom(path, '?'), 200, "…");
    }

    /** Going by a URI writes the name as UTF-8 whatever the system's locale. */
    public static Path inside(Path folder, String path) {
        if (!isPlain(path)) {
            throw Refusal.invalid("editor.badPath", printable(path));
        }
        String root = CharMatcher.is('/').trimTrailingFrom(folder.toUri().toString());
        return Path.of(URI.create(root + "/" + encode(path)));
    }

    /** As it stands in a link. */
    public static String encode(String path) {
        return Splitter.on('/').splitToStream(path).map(Names::encode).collect(joining("/"));
    }
}
