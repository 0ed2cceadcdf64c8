package onbai.authoring.draft;

import onbai.authoring.source.Source;
import org.jspecify.annotations.Nullable;

/**
 * One file as an author's draft has it. A digest may be {@link Source#NO_FILE}.
 *
 * @param base the digest of the site's file that the change began from
 * @param typed its text, unless the stored files have it
 * @param origin for a renamed file, the path that the site has it under; else empty
 * @param tab the open editor that saved it last, or empty
 */
public record DraftFile(
        String path, String base, String sha256, @Nullable String typed, String origin, String tab) {
    /** One that was typed back to what it was stays on record, for its tab's next save. */
    public boolean isChange() {
        return !base.equals(sha256);
    }

    public boolean isNew() {
        return base.equals(Source.NO_FILE);
    }

    public boolean isRemoved() {
        return sha256.equals(Source.NO_FILE);
    }

    DraftFile basedOn(String newBase) {
        return new DraftFile(path, newBase, sha256, typed, origin, tab);
    }
}
