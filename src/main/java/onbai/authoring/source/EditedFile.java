package onbai.authoring.source;

import static java.util.stream.Collectors.groupingBy;
import static onbai.authoring.source.Source.NO_FILE;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import onbai.core.merge.Merge;

/**
 * A file that was edited in the browser, and what another copy of it lacks of those edits. A folder carries no note of
 * where it came from, so its copy is taken to descend from the version that it is most like.
 *
 * @param onSite its digest now
 * @param edits oldest first
 */
public record EditedFile(String path, String onSite, List<Edit> edits) {
    /** Of a file's edits, only the first that no folder has taken in and this many of the latest are compared. */
    private static final int MOST_COMPARED = 20;

    private static final Pattern NUMBER = Pattern.compile("(?<=^|/)[0-9]+[-_. )]+");

    public enum Lack {
        NOTHING,
        /** The copy is to become the site's, or to go if the site has none. */
        THE_FILE,
        SOME_LINES,
        /** The copy has changed the same lines in another way. */
        CONFLICT
    }

    /** {@code text} is the copy with the edits, for {@link Lack#SOME_LINES}. */
    public record Update(Lack lack, String text) {
        static Update of(Lack lack) {
            return new Update(lack, "");
        }
    }

    /** By path. */
    public static List<EditedFile> all(Source source, List<Edit> edits) {
        return edits.stream().collect(groupingBy(Edit::path, TreeMap::new, Collectors.toList())).entrySet().stream()
                .map(file -> new EditedFile(file.getKey(), source.version(file.getKey()), file.getValue()))
                .toList();
    }

    /** What the copy with this digest needs. */
    public Update update(String copy, Versions versions) {
        List<String> past = pendingVersions();
        if (copy.equals(onSite)) {
            return Update.of(Lack.NOTHING);
        } else if (copy.equals(NO_FILE)) {
            return Update.of(past.isEmpty() ? Lack.NOTHING : Lack.THE_FILE);
        } else if (past.contains(copy) || wasPulled(copy)) {
            return Update.of(Lack.THE_FILE);
        }
        Optional<String> mine = versions.text(copy);
        Optional<String> theirs = versions.text(onSite);
        if (mine.isPresent() && theirs.isPresent() && !onSite.equals(NO_FILE)) {
            return merge(mine.get(), theirs.get(), past, versions);
        } else if (takenIn().anyMatch(edit -> edit.before().equals(copy))) {
            return Update.of(Lack.THE_FILE);
        }
        return Update.of(past.isEmpty() ? Lack.NOTHING : Lack.CONFLICT);
    }

    /** Whether the browser made it, and no folder has had it. */
    boolean isNew() {
        return pendingVersions().stream().limit(1).anyMatch(NO_FILE::equals);
    }

    /** Whether this was removed, and the other made with its bytes, or with its name under other numbers. */
    boolean mayHaveBecome(EditedFile other) {
        return onSite.equals(NO_FILE)
                && !other.onSite.equals(NO_FILE)
                && other.isNew()
                && (pendingVersions().contains(other.pendingVersions().get(1))
                        || unnumbered(path).equals(unnumbered(other.path)));
    }

    /** The renamed file's text with the changes that a copy has under this, its old name. Empty if they clash. */
    Optional<String> carryOver(String copy, EditedFile renamed, Versions versions) {
        return versions.text(pendingVersions().get(0))
                .flatMap(base -> versions.text(copy)
                        .flatMap(mine -> versions.text(renamed.onSite).map(theirs -> Merge.of(base, mine, theirs))))
                .filter(Merge::isClean)
                .map(Merge::favouringMine);
    }

    /** It counts even if the browser has since taken the edit back, and so come to no change. */
    private boolean wasPulled(String copy) {
        return edits.stream().anyMatch(edit -> !edit.takenIn() && edit.after().equals(copy));
    }

    private static String unnumbered(String path) {
        return NUMBER.matcher(path).replaceAll("");
    }

    private Update merge(String mine, String theirs, List<String> past, Versions versions) {
        String text = mine;
        for (Edit edit : takenIn().toList()) {
            Optional<String> before = versions.text(edit.before());
            Optional<String> after =
                    versions.text(edit.after()).filter(unused -> !edit.after().equals(NO_FILE));
            if (before.isPresent()
                    && after.isPresent()
                    && Merge.of(before.get(), theirs, after.get())
                            .favouringMine()
                            .equals(theirs)) {
                text = Merge.of(before.get(), text, after.get()).favouringMine();
            }
        }
        if (!past.isEmpty()) {
            List<String> texts = past.stream()
                    .map(version -> versions.text(version).orElse(""))
                    .toList();
            Merge merge = Merge.of(likest(text, texts), text, theirs);
            if (!merge.isClean()) {
                return Update.of(Lack.CONFLICT);
            }
            // A copy may be most like the latest version, and still have a few of the first one's lines.
            text = past.get(0).equals(NO_FILE)
                    ? merge.favouringMine()
                    : Merge.of(texts.get(0), merge.favouringMine(), theirs).favouringMine();
        }
        return text.equals(mine) ? Update.of(Lack.NOTHING) : new Update(Lack.SOME_LINES, text);
    }

    /** The version of the last folder, and those that followed. None if they come to no change. */
    private List<String> pendingVersions() {
        List<Edit> pending = edits.stream().filter(edit -> !edit.takenIn()).toList();
        if (pending.isEmpty() || pending.get(0).before().equals(onSite)) {
            return List.of();
        }
        return Stream.concat(Stream.of(pending.get(0).before()), latest(pending).map(Edit::after))
                .toList();
    }

    /** A folder that has had a new file may well remove it. */
    private Stream<Edit> takenIn() {
        return latest(edits.stream()
                .filter(edit -> edit.takenIn() && !edit.before().equals(NO_FILE))
                .toList());
    }

    private static Stream<Edit> latest(List<Edit> edits) {
        return edits.stream().skip(Math.max(0, edits.size() - MOST_COMPARED));
    }

    /** By the words that differ. A tie goes to the older, which errs towards asking. */
    private static String likest(String text, List<String> versions) {
        Multiset<String> words = words(text);
        String likest = "";
        int least = Integer.MAX_VALUE;
        for (String version : versions) {
            Multiset<String> other = words(version);
            int differing = words.size()
                    + other.size()
                    - 2 * Multisets.intersection(words, other).size();
            if (differing < least) {
                least = differing;
                likest = version;
            }
        }
        return likest;
    }

    private static Multiset<String> words(String text) {
        return HashMultiset.create(
                Splitter.on(CharMatcher.whitespace()).omitEmptyStrings().split(text));
    }
}
