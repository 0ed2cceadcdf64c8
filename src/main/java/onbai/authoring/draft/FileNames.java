package onbai.authoring.draft;

import java.util.Locale;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import onbai.authoring.source.SourcePaths;
import onbai.core.markdown.source.CourseFiles;
import onbai.core.markdown.source.Names;
import onbai.platform.web.Refusal;

/** Chooses and checks the paths of a draft's new files. */
final class FileNames {
    private static final Pattern NUMBERED = Pattern.compile("([0-9]{1,6})[-_. )]+(?!(?i:mdx?|markdown)$)(.+)");
    private static final int LONGEST_STEM = 60;

    private FileNames() {}

    /** Case does not tell two names apart, since the source may be pulled to a disk where it does not. */
    static void requireFree(EditorDraft draft, String path) {
        if (!isFree(draft, path)) {
            throw new Refusal(409, "editor.pathTaken", path);
        } else if (path.endsWith("/" + CourseFiles.COURSE)) {
            throw Refusal.invalid("editor.secondCourse");
        }
    }

    /** The path itself if it is free, else with a number before its extension. */
    static String free(EditorDraft draft, String folder, String stem, String extension) {
        return IntStream.rangeClosed(1, 1_000)
                .mapToObj(number ->
                        SourcePaths.checked(Names.join(folder, stem + (number == 1 ? "" : "-" + number) + extension)))
                .filter(path -> isFree(draft, path))
                .findFirst()
                .orElseThrow(() -> new Refusal(409, "editor.pathTaken", Names.join(folder, stem + extension)));
    }

    /** A title as a name that is safe in a link and on any disk. */
    static String stem(String title) {
        String slug = Names.slug(title.toLowerCase(Locale.ROOT).replace('.', ' '));
        return slug.substring(
                0, slug.offsetByCodePoints(0, Math.min(LONGEST_STEM, slug.codePointCount(0, slug.length()))));
    }

    /** The number that a file's or a folder's name starts with. */
    static OptionalInt number(String path) {
        Matcher name = NUMBERED.matcher(Names.last(path));
        return name.matches() ? OptionalInt.of(Integer.parseInt(name.group(1))) : OptionalInt.empty();
    }

    static String numbered(String path, int number) {
        if (number(path).equals(OptionalInt.of(number))) {
            return path;
        }
        Matcher name = NUMBERED.matcher(Names.last(path));
        return Names.join(
                Names.parent(path), "%02d-%s".formatted(number, name.matches() ? name.group(2) : Names.last(path)));
    }

    private static boolean isFree(EditorDraft draft, String path) {
        String wanted = path.toLowerCase(Locale.ROOT);
        return draft.files().keySet().stream()
                .map(file -> file.toLowerCase(Locale.ROOT))
                .noneMatch(file -> SourcePaths.isUnder(wanted, file) || SourcePaths.isUnder(file, wanted));
    }
}
