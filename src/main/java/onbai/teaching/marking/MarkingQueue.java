package onbai.teaching.marking;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import onbai.platform.database.Sql;
import org.jspecify.annotations.Nullable;

/** Hands out answers so that no two markers have the same one. A claim covers all that are the same after folding. */
@Singleton
record MarkingQueue(Sql sql, Clock clock) {
    /** A marker's page renews its claims every minute. */
    private static final Duration CLAIM = Duration.ofMinutes(5);

    private static final String SAMENESS = "select sameness_hash from written_answer where id = any (:answers)";

    public record Next(long id, String samenessHash) {}

    /**
     * What the marker had before a reload comes first, then second looks, then the answer most like the last.
     *
     * @param passed answers that they have already, or have skipped
     */
    Optional<Long> claimNext(MarkedItem item, @Nullable Long near, List<Long> passed) {
        return sql.inTransaction(() -> {
            sql.lock("marking " + item.id());
            Optional<Next> next = item.room()
                    .bindRunning(
                            sql.report("select id, sameness_hash from" + ClassAnswers.IN_VIEW + ClassAnswers.TO_MARK
                                    + """
                    and item_id = :item and sameness_hash not in (%s)
                    and sameness_hash not in (select sameness_hash from marking_claim where item_id = :item and marker_id <> :marker and held_until > :now)
                    order by array_position(array(select sameness_hash from marking_claim where (item_id, marker_id) = (:item, :marker) and held_until > :now
                                                  order by claimed_at), sameness_hash),
                             queried desc, bit_count(likeness_hash # (select likeness_hash from written_answer where id = :near)), id
                    limit 1""".formatted(SAMENESS)))
                    .bindMap(arguments(item))
                    .bind("near", near)
                    .bindArray("answers", Long.class, passed)
                    .mapTo(Next.class)
                    .findOne();
            next.ifPresent(found ->
                    sql.update("""
                    insert into marking_claim as claim values (:item, :samenessHash, :marker, :now, :until)
                    on conflict (item_id, sameness_hash) do update set (marker_id, held_until) = (:marker, :until),
                        claimed_at = case claim.marker_id when :marker then claim.claimed_at else :now end""").bindMap(arguments(item)).bindMethods(found).execute());
            return next.map(Next::id);
        });
    }

    void renew(MarkedItem item, List<Long> answers) {
        own("update marking_claim set held_until = :until", item, answers);
    }

    void giveUp(MarkedItem item, List<Long> answers) {
        own("delete from marking_claim", item, answers);
    }

    private void own(String change, MarkedItem item, List<Long> answers) {
        sql.update(change + " where (item_id, marker_id) = (:item, :marker) and sameness_hash in (" + SAMENESS + ")")
                .bindMap(arguments(item))
                .bindArray("answers", Long.class, answers)
                .execute();
    }

    private Map<String, Object> arguments(MarkedItem item) {
        Instant now = clock.instant();
        return Map.of("item", item.id(), "marker", item.room().viewer().id(), "now", now, "until", now.plus(CLAIM));
    }
}
