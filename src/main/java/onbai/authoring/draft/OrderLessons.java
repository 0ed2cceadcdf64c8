package onbai.authoring.draft;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import com.google.common.collect.Comparators;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import onbai.core.course.Lesson;
import onbai.core.markdown.source.Names;
import onbai.core.merge.Lines;
import onbai.people.account.Viewer;
import onbai.platform.web.Refusal;

/** Moves a lesson or a module past its neighbour: in the file that lists both, or else by the numbers in their names. */
@Singleton
public record OrderLessons(EditorDrafts drafts, Checkouts checkouts) {
    private static final Pattern CONTENTS = Pattern.compile("(?i)(?!exercises/)(.*/)?(SUMMARY\\.md|[^/]*\\.ya?ml)");

    /** Returns the entry's path, which may be a new one. */
    public String move(Viewer author, String slug, String entry, boolean up) {
        EditorDraft draft = drafts.open(author, slug);
        List<String> order = siblings(draft, Names.parent(entry));
        int from = order.indexOf(entry);
        int to = from + (up ? -1 : 1);
        if (from < 0 || to < 0 || to >= order.size()) {
            throw new Refusal(409, "editor.cannotMove");
        }
        List<String> wanted = new ArrayList<>(order);
        Collections.swap(wanted, from, to);
        Optional<EditorDraft> listed = swapInContents(draft, entry, order.get(to));
        Map<String, String> names = listed.isPresent() ? Maps.toMap(order, same -> same) : numbered(order, wanted);
        EditorDraft moved = listed.orElseGet(() -> Renames.apply(draft, names));
        if (!siblings(moved, Names.parent(entry))
                .equals(wanted.stream().map(names::get).toList())) {
            throw new Refusal(409, "editor.orderedElsewhere");
        }
        drafts.replace(author, draft, moved);
        return requireNonNull(names.get(entry));
    }

    /** The lessons and modules in a folder, in reading order. Its own page comes first in any case, and is left out. */
    List<String> siblings(EditorDraft draft, String folder) {
        String prefix = folder.isEmpty() ? "" : folder + "/";
        return checkouts.read(draft).course().lessons().stream()
                .map(Lesson::file)
                .filter(file -> file.startsWith(prefix))
                .map(file -> prefix
                        + Splitter.on('/')
                                .splitToList(file.substring(prefix.length()))
                                .get(0))
                .filter(entry -> !Names.isIndex(entry))
                .distinct()
                .toList();
    }

    /** Whether another tool's file names the lessons, so that a new name would have to be written there too. */
    static boolean hasContents(EditorDraft draft) {
        return draft.files().keySet().stream().anyMatch(CONTENTS.asMatchPredicate());
    }

    /** Each place keeps its number, if all have one and they rise. Else all are numbered anew. */
    static Map<String, String> numbered(List<String> order, List<String> wanted) {
        List<Integer> numbers =
                order.stream().map(entry -> FileNames.number(entry).orElse(-1)).toList();
        boolean holds = !numbers.contains(-1) && Comparators.isInStrictOrder(numbers, Comparator.naturalOrder());
        Map<String, String> names = new HashMap<>();
        for (int i = 0; i < wanted.size(); i++) {
            names.put(wanted.get(i), FileNames.numbered(wanted.get(i), holds ? numbers.get(i) : i + 1));
        }
        return names;
    }

    private static Optional<EditorDraft> swapInContents(EditorDraft draft, String one, String other) {
        for (String file : Sets.filter(draft.files().keySet(), CONTENTS.asMatchPredicate()::test)) {
            String text = draft.textAt(file);
            List<String> lines = new ArrayList<>(Lines.of(text));
            int first = onlyLineWith(lines, one);
            int second = onlyLineWith(lines, other);
            if (first >= 0 && second >= 0 && isLeafLike(lines, first, second) && isLeafLike(lines, second, first)) {
                Collections.swap(lines, first, second);
                return Optional.of(draft.withText(file, Lines.writtenLike(text, lines)));
            }
        }
        return Optional.empty();
    }

    private static int onlyLineWith(List<String> lines, String path) {
        Pattern name = Pattern.compile("(?<![\\w-])" + Pattern.quote(Names.last(path)) + "(?![\\w/-])");
        int[] found = IntStream.range(0, lines.size())
                .filter(i -> name.matcher(Names.decode(lines.get(i))).find())
                .toArray();
        return found.length == 1 ? found[0] : -1;
    }

    /** It stands as deep as the other, and has no entries below it that would stay behind. */
    private static boolean isLeafLike(List<String> lines, int at, int other) {
        int depth = indent(lines.get(at));
        return depth == indent(lines.get(other)) && (at + 1 == lines.size() || indent(lines.get(at + 1)) <= depth);
    }

    private static int indent(String line) {
        return line.length() - line.stripLeading().length();
    }
}
