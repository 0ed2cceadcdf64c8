package onbai.authoring.exchange.decks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import onbai.authoring.exchange.anki.Apkg;
import onbai.authoring.exchange.anki.TextDeck;
import onbai.authoring.exchange.bank.BadInput;
import onbai.authoring.exchange.bank.Bank;
import onbai.authoring.exchange.bank.Input;
import onbai.authoring.exchange.bank.Learner;
import onbai.authoring.exchange.decks.DeckUploads.Stopped;
import onbai.learning.cards.Cards;
import onbai.people.files.PersonalFile;
import onbai.people.files.PersonalFiles;
import onbai.platform.jobs.JobHandler;
import onbai.platform.jobs.JobKind;
import onbai.platform.scratch.Scratch;
import onbai.platform.web.Refusal;

/** Reads an uploaded deck into its learner's cards. What it has added stays if it stops, and a second run adds only the rest. */
@Singleton
@JobKind("deck")
record ReadDeck(DeckUploads uploads, PersonalFiles files, Cards cards, StoreNotes store, Clock clock)
        implements JobHandler<ReadDeck.Order> {

    public record Order(long upload, long account, String zone) {}

    @Override
    public int mostTries() {
        return 3;
    }

    @Override
    public void run(Order order) throws IOException {
        DeckUpload upload = underWay(order).orElse(null);
        if (upload == null) {
            return;
        }
        var remarks = new Remarks();
        Path folder = Scratch.folder("deck");
        try {
            int read = read(upload, ZoneId.of(order.zone()), folder, remarks);
            uploads.end(upload, remarks, read > 0 ? null : new Stopped("cards.noCards", ""));
        } catch (BadInput bad) {
            uploads.end(
                    upload,
                    remarks,
                    new Stopped("cards.unreadable", Remarks.storable(String.valueOf(bad.getMessage()))));
        } catch (Refusal refusal) {
            uploads.end(
                    upload,
                    remarks,
                    new Stopped(refusal.key(), String.valueOf(Iterables.getFirst(refusal.arguments(), ""))));
        } finally {
            Scratch.discard(folder);
        }
    }

    @Override
    public void gaveUp(Order order) {
        underWay(order).ifPresent(upload -> uploads.end(upload, new Remarks(), new Stopped("cards.uploadFailed", "")));
    }

    private Optional<DeckUpload> underWay(Order order) {
        return uploads.latest(order.account()).filter(upload -> upload.id() == order.upload() && upload.isUnderWay());
    }

    /** Returns how many cards it holds. */
    private int read(DeckUpload upload, ZoneId zone, Path folder, Remarks remarks) throws IOException {
        // Alone in its folder, since a table may name the files beside it.
        Path file =
                Files.createDirectory(folder.resolve("sent")).resolve("deck." + PersonalFile.extension(upload.name()));
        for (PersonalFile stored : files.find(List.of(requireNonNull(upload.fileId())))) {
            try (InputStream content = files.open(stored)) {
                Files.copy(content, file);
            }
        }
        boolean isPackage = DeckUpload.isPackage(upload.name());
        Charset encoding =
                isPackage ? UTF_8 : Input.unicodeOf(file).orElseThrow(() -> Refusal.invalid("cards.notUnicode"));
        var intake = new Intake(upload, cards.holdings(upload.accountId()), folder, remarks, store, uploads);
        var bank = new Bank(new Learner(zone, clock.instant(), intake::take));
        try (var input = new Input(file, encoding, upload.header() ? true : null)) {
            (isPackage ? new Apkg() : new TextDeck()).read(input, bank);
        }
        bank.warnings().forEach(remark -> remarks.add(remark.where(), remark.reason()));
        return intake.flush();
    }
}
