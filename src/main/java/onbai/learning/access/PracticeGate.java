package onbai.learning.access;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.SetMultimap;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import onbai.catalog.LiveItem;
import onbai.core.standing.Answer;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;
import onbai.platform.web.Refusal;
import org.jdbi.v3.core.mapper.Nested;

/** Who may practise an item: whoever may read its lesson, but a checkpoint's only once it has shown them the key, and its code and written work never. */
@Singleton
public record PracticeGate(Gate gate, Sql sql) {
    /** The key of an item that a checkpoint has shown. */
    public record ShownKey(long lessonId, long itemId) {}

    private record Shown(long accountId, @Nested ShownKey key) {}

    /** For someone who may read its lesson, and has been shown these keys. */
    public static boolean isPractised(LiveItem item, Set<ShownKey> keys) {
        return !item.lesson().isCheckpoint()
                || (!item.kind().isWork()
                        && keys.contains(new ShownKey(item.lesson().id(), item.id())));
    }

    public LiveItem admit(Optional<Viewer> viewer, LiveItem item) {
        gate.pass(viewer, item.course()).admit(item.lesson());
        Set<ShownKey> keys = viewer.filter(unused -> item.lesson().isCheckpoint())
                .map(learner ->
                        shownKeys(List.of(learner.id()), List.of(item.id())).get(learner.id()))
                .orElse(Set.of());
        if (!isPractised(item, keys)) {
            throw new Refusal(409, item.kind().isWork() ? "checkpoint.codeInAttempt" : "practice.inCheckpoint");
        }
        return item;
    }

    /** As {@link #admit}, for a route that only items of this kind have. */
    public LiveItem admit(Optional<Viewer> viewer, LiveItem item, Answer.Kind kind) {
        if (admit(viewer, item).kind() != kind) {
            throw Refusal.notFound();
        }
        return item;
    }

    public Set<ShownKey> shownKeys(long account) {
        return sql.query("select * from shown_key where account_id = :account")
                .bind("account", account)
                .mapTo(ShownKey.class)
                .set();
    }

    /** By account. Having answered an item does not do: it may have stood in a lesson, or in another checkpoint. */
    public SetMultimap<Long, ShownKey> shownKeys(List<Long> accounts, List<Long> items) {
        SetMultimap<Long, ShownKey> keys = HashMultimap.create();
        if (!items.isEmpty()) {
            sql.query("select * from shown_key where account_id = any (:accounts) and item_id = any (:items)")
                    .bindArray("accounts", Long.class, accounts)
                    .bindArray("items", Long.class, items)
                    .mapTo(Shown.class)
                    .forEach(shown -> keys.put(shown.accountId(), shown.key()));
        }
        return keys;
    }
}
