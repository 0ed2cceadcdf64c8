package onbai.authoring.draft;

import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import onbai.authoring.source.Source;
import onbai.authoring.source.SourcePaths;
import onbai.core.markdown.source.Names;

/** Moves files and folders of a draft, and keeps the links between its files whole. */
final class Renames {
    /** After the opening of a Markdown link, a link's definition or an HTML attribute, up to any anchor or title. */
    private static final Pattern LINK =
            Pattern.compile("(?m)(?<=]\\(<)[^>#?\\r\\n]++|(?:(?<=]\\()|(?<=]: )|(?<=(?:href|src)=\"))[^\\s()<>\"#?]++");

    private Renames() {}

    /** Takes new paths by old ones, of files or folders. */
    static EditorDraft apply(EditorDraft draft, Map<String, String> entries) {
        Map<String, String> moves = new HashMap<>();
        entries.forEach((from, to) ->
                draft.under(from).forEach(file -> moves.put(file, to + file.substring(from.length()))));
        moves.entrySet().removeIf(move -> move.getKey().equals(move.getValue()));
        EditorDraft cleared = draft.withVersions(Maps.transformValues(moves, unused -> Source.NO_FILE));
        moves.values().forEach(to -> FileNames.requireFree(cleared, SourcePaths.checked(to)));

        EditorDraft moved = draft.withMoves(moves);
        for (String file : Sets.filter(draft.files().keySet(), Names::isMarkdown)) {
            String text = draft.textAt(file);
            String relinked = LINK.matcher(text)
                    .replaceAll(link -> Matcher.quoteReplacement(relinked(link.group(), file, moves, draft)));
            if (!relinked.equals(text)) {
                moved = moved.withText(moves.getOrDefault(file, file), relinked);
            }
        }
        return moved;
    }

    private static String relinked(String link, String file, Map<String, String> moves, EditorDraft draft) {
        boolean isRooted = link.startsWith("/");
        String path = Names.decode(isRooted ? link.substring(1) : link);
        String written = Names.resolve(isRooted ? "" : Names.parent(file), path);
        String extension = draft.has(written) ? "" : ".md";
        if (!draft.has(written + extension)) {
            return link;
        }
        String target = moves.getOrDefault(written + extension, written + extension);
        String folder = isRooted ? "" : Names.parent(moves.getOrDefault(file, file));
        if ((Names.resolve(folder, path) + extension).equals(target)) {
            return link;
        }
        String relative = relative(folder, target);
        return (isRooted ? "/" : "")
                + SourcePaths.encode(
                        relative.endsWith(extension)
                                ? relative.substring(0, relative.length() - extension.length())
                                : relative);
    }

    static String relative(String folder, String target) {
        return folder.isEmpty()
                ? target
                : target.startsWith(folder + "/")
                        ? target.substring(folder.length() + 1)
                        : "../" + relative(Names.parent(folder), target);
    }
}
