package onbai.authoring.draft;

import static java.util.Objects.requireNonNull;
import static onbai.authoring.source.Source.NO_FILE;

import com.google.common.collect.Maps;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import onbai.authoring.source.Versions;
import onbai.core.merge.LineDifference;
import onbai.core.merge.Merge;

/**
 * A file that has changed on the site since the draft's change of it began. Either side may have renamed it.
 *
 * @param target the path that it ends up at
 * @param mine the draft's digest, as {@code theirs} is the site's
 * @param merge empty unless both sides have it, as text
 */
public record Overlap(DraftFile file, String target, String mine, String theirs, Optional<Merge> merge) {

    public static List<Overlap> in(EditorDraft draft) {
        return draft.changes().stream()
                .filter(file -> draft.isChangedOnSite(file.path()))
                .map(file -> of(draft, file))
                .toList();
    }

    /** The draft with all of the site's changes that need no choice. */
    static EditorDraft merged(EditorDraft draft) {
        EditorDraft merged = draft;
        for (Overlap overlap : in(draft)) {
            merged = overlap.isConflict() ? merged : overlap.settle(merged, true);
        }
        return merged;
    }

    public boolean isConflict() {
        return !mine.equals(theirs)
                && !theirs.equals(file.base())
                && !mine.equals(file.base())
                && merge.filter(Merge::isClean).isEmpty();
    }

    public boolean isRemovedHere() {
        return mine.equals(NO_FILE);
    }

    public boolean isRemovedThere() {
        return theirs.equals(NO_FILE);
    }

    /** From the site's side to the draft's, where they clash. For a removed file, what the other side did to it. */
    public LineDifference difference(Versions versions) {
        return merge.map(both -> LineDifference.of(both.favouringTheirs(), both.favouringMine()))
                .orElseGet(() -> versions.difference(file.base(), isRemovedHere() ? theirs : mine));
    }

    /** {@code keepMine} decides only where the two sides clash. */
    EditorDraft settle(EditorDraft draft, boolean keepMine) {
        boolean takesMine = theirs.equals(file.base()) || (keepMine && !mine.equals(file.base()));
        EditorDraft settled = merge.map(
                        both -> draft.withText(target, keepMine ? both.favouringMine() : both.favouringTheirs()))
                .orElseGet(() -> draft.withVersions(Map.of(target, takesMine ? mine : theirs)));
        DraftFile own = target.equals(file.path())
                ? requireNonNull(settled.rows().get(target))
                : new DraftFile(file.path(), file.base(), NO_FILE, null, "", "");
        return settled.with(List.of(own.basedOn(draft.site().version(file.path()))));
    }

    private static Overlap of(EditorDraft draft, DraftFile file) {
        String onSite = draft.site().version(file.path());
        String here = file.isRemoved() && !onSite.equals(NO_FILE) ? renamedHere(draft, file) : file.path();
        String there = onSite.equals(NO_FILE) && !file.isRemoved() ? renamedThere(draft, file) : file.path();
        String mine = draft.version(here);
        String theirs = draft.site().version(there);
        Optional<Merge> merge = mine.equals(NO_FILE) || theirs.equals(NO_FILE)
                ? Optional.empty()
                : draft.text(file.base())
                        .flatMap(base -> draft.text(mine)
                                .flatMap(own -> draft.text(theirs).map(other -> Merge.of(base, own, other))));
        return new Overlap(file, here.equals(file.path()) ? there : here, mine, theirs, merge);
    }

    private static String renamedHere(EditorDraft draft, DraftFile file) {
        return draft.changes().stream()
                .filter(other -> other.origin().equals(file.path()) && !other.isRemoved())
                .map(DraftFile::path)
                .findFirst()
                .orElse(file.path());
    }

    /** Only if the site has the same bytes under exactly one other name. */
    private static String renamedThere(EditorDraft draft, DraftFile file) {
        List<String> same = Maps.filterValues(draft.site().files(), file.base()::equals).keySet().stream()
                .filter(path -> draft.change(path).isEmpty())
                .toList();
        return same.size() == 1 ? same.get(0) : file.path();
    }
}
