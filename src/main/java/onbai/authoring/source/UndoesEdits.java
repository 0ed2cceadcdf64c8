package onbai.authoring.source;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import onbai.core.merge.LineDifference;

/** Stops a folder's publish that would undo what was edited in the browser. Its message is for a terminal. */
public final class UndoesEdits extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int FILES_SHOWN = 20;

    /** {@code difference} leads from the site's version to the folder's, and is empty unless both are text. */
    public record Undone(String path, Kind kind, LineDifference difference) {}

    public enum Kind {
        CHANGED("was changed"),
        ADDED("is not in the folder, and was written"),
        REMOVED("was removed or renamed");

        private final String words;

        Kind(String words) {
            this.words = words;
        }
    }

    UndoesEdits(String course, List<Undone> files) {
        super(text(course, files), null, false, false);
    }

    public String text() {
        return String.valueOf(getMessage());
    }

    static Undone undone(EditedFile file, String copy, Versions versions) {
        Kind kind = copy.equals(Source.NO_FILE)
                ? Kind.ADDED
                : file.onSite().equals(Source.NO_FILE) ? Kind.REMOVED : Kind.CHANGED;
        return new Undone(
                file.path(),
                kind,
                kind == Kind.CHANGED ? versions.difference(file.onSite(), copy) : LineDifference.NONE);
    }

    static List<String> lines(List<Undone> files) {
        List<String> lines = new ArrayList<>();
        for (Undone file : Iterables.limit(files, FILES_SHOWN)) {
            lines.add("  " + SourcePaths.printable(file.path) + " " + file.kind.words + " in the browser"
                    + (file.difference.rows().isEmpty() ? "" : " (- on the site, + in the folder)"));
            lines.addAll(file.difference.lines());
        }
        if (files.size() > FILES_SHOWN) {
            lines.add("  and " + (files.size() - FILES_SHOWN) + " more files");
        }
        return lines;
    }

    private static String text(String course, List<Undone> files) {
        return course + " was not published, since that would undo edits made in the browser.\n"
                + String.join("\n", lines(files))
                + "\nBring them into the folder with `onbai pull`, or drop them with `onbai publish --overwrite`.";
    }
}
