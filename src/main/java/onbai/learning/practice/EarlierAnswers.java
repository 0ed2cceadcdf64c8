package onbai.learning.practice;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import onbai.catalog.LiveItem;
import onbai.core.grading.Verdict;
import onbai.learning.record.ItemKey;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;
import org.jspecify.annotations.Nullable;

/** A learner's own answers in practice, as the grader first judged them. */
@Singleton
record EarlierAnswers(Sql sql) {

    record Earlier(
            long itemVersionId, long seed, List<String> parts, Verdict verdict, double score, boolean revealed) {}

    int tries(Viewer learner, LiveItem item) {
        return sql.query("select count(*) from item_try where (account_id, item_id) = (:accountId, :itemId)")
                .bindMethods(ItemKey.of(learner.id(), item))
                .mapTo(Integer.class)
                .one();
    }

    /** The latest, if it was to the item's present version. */
    Optional<Earlier> latest(Viewer learner, LiveItem item) {
        return withKey(learner, item, null).filter(answer -> answer.itemVersionId() == item.version());
    }

    /** The latest with this idempotency key, or with null the latest of all. */
    Optional<Earlier> withKey(Viewer learner, LiveItem item, @Nullable String key) {
        return sql.query("""
                select item_version_id, seed, parts, verdict, score, revealed from answer join judgement using (account_id, item_id)
                where (account_id, item_id) = (:account, :item) and attempt_id is null and answer_number = number
                  and source = 'grader' and (idempotency_key = :key or :key::text is null)
                order by number desc limit 1""")
                .bindMap(Map.of("account", learner.id(), "item", item.id()))
                .bind("key", key)
                .mapTo(Earlier.class)
                .findOne();
    }
}
