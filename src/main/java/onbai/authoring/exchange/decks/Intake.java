package onbai.authoring.exchange.decks;

import com.google.common.io.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import onbai.authoring.exchange.bank.SourceItem;
import onbai.authoring.exchange.bank.Unfit;
import onbai.learning.cards.Cards;
import onbai.platform.web.Refusal;

/** Takes the notes of one upload as they are read, and stores them in batches, so that no deck is ever whole in memory. */
final class Intake {

    /** Of one learner's cards. */
    static final int MOST_TEXT_MEGABYTES = 200;

    static final int MOST_REVIEWS = 2_000_000;

    /** A batch holds the learner's lock. Its weight is about the bytes that it writes. */
    private static final long BATCH_WEIGHT = 2_000_000;

    private static final int CARD_WEIGHT = 2_000;
    private static final int REVIEW_WEIGHT = 300;

    /** Files are written in slices, and take no memory. */
    private static final int FILE_BYTES_PER_WEIGHT = 10;

    private final DeckUpload upload;
    private final Path staged;
    private final Remarks remarks;
    private final StoreNotes store;
    private final DeckUploads uploads;
    private final List<UploadedNote> batch = new ArrayList<>();
    private long weight;
    private long textBytes;
    private long reviews;
    private DeckUploads.Counts total;

    /** {@code held} is what the learner had before. */
    Intake(
            DeckUpload upload,
            Cards.Holdings held,
            Path staged,
            Remarks remarks,
            StoreNotes store,
            DeckUploads uploads) {
        this.upload = upload;
        this.staged = staged;
        this.remarks = remarks;
        this.store = store;
        this.uploads = uploads;
        textBytes = held.textBytes();
        reviews = held.reviews();
        // What an earlier try added will be found again, and was not here before the upload.
        total = new DeckUploads.Counts(upload.added(), -upload.added(), upload.reviews());
    }

    void take(SourceItem entry) {
        try {
            if (entry.skipReason().isEmpty()) {
                UploadedNote note = UploadedNote.of(entry, decks(entry), staged);
                batch.add(note);
                weight += note.cards().stream().mapToLong(this::weight).sum();
            }
        } catch (Unfit unfit) {
            entry.skip(unfit.reason());
        }
        entry.skipReason().ifPresent(reason -> remarks.skip(entry.where(), reason));
        entry.warnings().forEach(reason -> remarks.add(entry.where(), reason));
        if (weight >= BATCH_WEIGHT) {
            flush();
        }
    }

    /** Returns how many cards the file has had so far. */
    int flush() {
        if (batch.isEmpty()) {
            return total.added() + total.known();
        } else if (textBytes > (long) MOST_TEXT_MEGABYTES << 20) {
            throw Refusal.invalid("cards.tooMuchText", MOST_TEXT_MEGABYTES);
        } else if (reviews > MOST_REVIEWS
                && batch.stream().flatMap(note -> note.cards().stream()).anyMatch(card -> card.reviews() > 0)) {
            throw Refusal.invalid("cards.tooManyReviews", MOST_REVIEWS);
        }
        StoreNotes.Stored stored = store.run(upload.accountId(), batch, staged.resolve("media"));
        textBytes += stored.textBytes();
        reviews += stored.counts().reviews();
        total = total.plus(stored.counts());
        uploads.count(upload, total);
        batch.clear();
        weight = 0;
        return total.added() + total.known();
    }

    /** A package keeps its top decks. A table is one deck, named after its file, as is Anki's "Default". */
    private List<String> decks(SourceItem entry) {
        List<String> path = new ArrayList<>(entry.deck());
        String file = Files.getNameWithoutExtension(upload.name());
        if (!DeckUpload.isPackage(upload.name()) || path.isEmpty()) {
            path.add(0, file);
        } else if (path.get(0).equals("Default")) {
            path.set(0, file);
        }
        return path;
    }

    private long weight(UploadedNote.Face card) {
        long fileBytes = card.text().files().stream()
                .mapToLong(
                        name -> staged.resolve("media").resolve(name).toFile().length())
                .sum();
        return CARD_WEIGHT
                + card.text().bytes()
                + (long) REVIEW_WEIGHT * card.reviews()
                + fileBytes / FILE_BYTES_PER_WEIGHT;
    }
}
