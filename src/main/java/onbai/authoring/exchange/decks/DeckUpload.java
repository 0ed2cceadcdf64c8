package onbai.authoring.exchange.decks;

import com.google.common.primitives.Longs;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import onbai.people.files.PersonalFile;
import onbai.platform.web.Language;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/** A row of {@code deck_upload}, whose migration explains the columns. */
public record DeckUpload(
        long id,
        long accountId,
        @Nullable Long fileId,
        String name,
        boolean header,
        int added,
        int known,
        int reviews,
        int skipped,
        List<String> remarks,
        @Nullable String failure,
        String failureDetail) {

    static final int MOST_PACKAGE_MEGABYTES = 250;
    static final int MOST_TABLE_MEGABYTES = 20;

    public boolean isUnderWay() {
        return fileId != null;
    }

    /** Empty if the whole file was read. */
    public String reason(Language language) {
        return failure == null
                ? ""
                : language.text(
                        failure, Objects.<Object>requireNonNullElse(Longs.tryParse(failureDetail), failureDetail));
    }

    static boolean isPackage(String name) {
        return Set.of("apkg", "colpkg").contains(PersonalFile.extension(name));
    }

    /** Refuses a file of any other kind. */
    static int mostMegabytes(String name) {
        if (!isPackage(name) && !Set.of("csv", "tsv", "tab", "txt").contains(PersonalFile.extension(name))) {
            throw Refusal.invalid("cards.wrongFile");
        }
        return isPackage(name) ? MOST_PACKAGE_MEGABYTES : MOST_TABLE_MEGABYTES;
    }
}
