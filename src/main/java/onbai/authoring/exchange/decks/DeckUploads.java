package onbai.authoring.exchange.decks;

import com.google.common.io.ByteSource;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.Optional;
import onbai.learning.record.RecordOfWork;
import onbai.people.account.Viewer;
import onbai.people.files.PersonalFile;
import onbai.people.files.PersonalFiles;
import onbai.platform.database.Sql;
import onbai.platform.jobs.Jobs;
import onbai.platform.jobs.NewJob;
import onbai.platform.web.Refusal;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** The table {@code deck_upload}. */
@Singleton
record DeckUploads(Sql sql, RecordOfWork record, PersonalFiles files, Jobs jobs) {

    /**
     * Until it has sampled them, the planner takes a new learner to have no rows, and reads them all for each look-up.
     * It does so by itself only after a minute, and the learner goes straight to their review.
     */
    private static final int CARDS_THAT_CHANGE_PLANS = 1_000;

    /** Of cards, and of the reviews that came with them. */
    public record Counts(int added, int known, int reviews) {
        Counts plus(Counts other) {
            return new Counts(added + other.added, known + other.known, reviews + other.reviews);
        }
    }

    Optional<DeckUpload> latest(long account) {
        return sql.query("select * from deck_upload where account_id = :account")
                .bind("account", account)
                .mapTo(DeckUpload.class)
                .findOne();
    }

    void requireNoneUnderWay(long account) {
        if (latest(account).filter(DeckUpload::isUnderWay).isPresent()) {
            throw new Refusal(409, "cards.uploadUnderWay");
        }
    }

    /** Keeps the file, and has it read in the background. */
    long start(Viewer learner, String name, boolean header, ByteSource content) {
        return record.write(learner.id(), unused -> {
            requireNoneUnderWay(learner.id());
            files.requireRoom(learner.id(), Uncheck.get(content::size));
            PersonalFile file = files.store(learner.id(), name, content);
            sql.update("delete from deck_upload where account_id = :id")
                    .bindMethods(learner)
                    .execute();
            long id = sql.query("""
                            insert into deck_upload (account_id, file_id, name, header)
                            values (:accountId, :id, :name, :header) returning id""")
                    .bindMethods(file)
                    .bind("header", header)
                    .mapTo(Long.class)
                    .one();
            jobs.enqueue(NewJob.of(
                    ReadDeck.class,
                    new ReadDeck.Order(id, learner.id(), learner.zone().getId())));
            return id;
        });
    }

    /** The counts are those of the whole reading so far. */
    void count(DeckUpload upload, Counts counts) {
        sql.update(
                        "update deck_upload set (added, known, reviews) = (:added, greatest(0, :known), :reviews) where id = :id")
                .bindMethods(counts)
                .bind("id", upload.id())
                .execute();
    }

    void end(DeckUpload upload, Remarks remarks, @Nullable Stopped stopped) {
        if (latest(upload.accountId())
                .filter(read -> read.added() >= CARDS_THAT_CHANGE_PLANS)
                .isPresent()) {
            sql.update("analyze (skip_locked) card, item_state").execute();
        }
        record.writeIfPresent(upload.accountId(), unused -> {
            sql.update("""
                            update deck_upload set (skipped, remarks, failure, failure_detail) = (:skipped, :remarks, :failure, :detail)
                            where id = :id""")
                    .bindMap(Map.of("id", upload.id(), "skipped", remarks.skipped()))
                    .bindArray("remarks", String.class, remarks.lines())
                    .bind("failure", stopped == null ? null : stopped.key())
                    .bind("detail", stopped == null ? "" : stopped.detail())
                    .execute();
            files.delete(Optional.ofNullable(upload.fileId()).stream().toList());
        });
    }

    /** Why a reading ended early: the key of a message, and what that takes. */
    record Stopped(String key, String detail) {}
}
