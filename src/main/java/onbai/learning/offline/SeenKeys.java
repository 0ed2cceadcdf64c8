package onbai.learning.offline;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import com.google.common.collect.Lists;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import onbai.catalog.LiveItem;
import onbai.core.grading.Showing;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;

/** Decides which questions a device may hold the key of: those whose key its learner has been shown. */
@Singleton
record SeenKeys(Sql sql) {

    private record Seen(long itemId, long seed) {}

    /** By item, with the numbers that they saw. An edit may have changed the key, so only this version counts. */
    Map<Long, Showing> among(Viewer learner, List<LiveItem> questions) {
        Map<Long, LiveItem> byId = questions.stream().collect(toMap(LiveItem::id, item -> item));
        return sql.query("""
                        select item_id, seed from unnest(:items, :versions) as asked (item_id, version), lateral (
                            select seed from answer
                            where (account_id, item_id, item_version_id) = (:id, asked.item_id, version)
                              and case when attempt_id is not null
                                       then (select keys_shown from checkpoint_attempt where id = attempt_id)
                                       else revealed or exists (
                                           select from judgement
                                           where (account_id, item_id, answer_number) = (:id, asked.item_id, answer.number)
                                             and source = 'grader' and verdict in ('correct', 'close')) end
                            order by number desc limit 1) latest""")
                .bindMethods(learner)
                .bindArray("items", Long.class, Lists.transform(questions, LiveItem::id))
                .bindArray("versions", Long.class, Lists.transform(questions, LiveItem::version))
                .mapTo(Seen.class)
                .collect(toMap(
                        Seen::itemId,
                        seen -> requireNonNull(byId.get(seen.itemId())).showing(seen.seed())));
    }
}
