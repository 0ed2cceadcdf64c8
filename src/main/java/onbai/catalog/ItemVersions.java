package onbai.catalog;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.google.common.collect.Maps;
import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import onbai.core.course.Item;
import onbai.core.grading.QuestionTypes;
import onbai.platform.database.Sql;
import onbai.platform.database.StoredJson;

/** Items as they stood at any time. A version never changes, so a replica may keep it. */
@Singleton
public class ItemVersions {

    /** In characters of stored text. */
    private static final long MOST_KEPT = 2L << 20;

    private record Stored(long id, String content) {}

    private record Kept(Item item, int size) {}

    private final Sql sql;
    private final com.github.benmanes.caffeine.cache.Cache<Long, Kept> kept = Caffeine.newBuilder()
            .maximumWeight(MOST_KEPT)
            .<Long, Kept>weigher((id, version) -> version.size())
            .executor(Runnable::run)
            .build();

    ItemVersions(Sql sql) {
        this.sql = sql;
    }

    /** Differs between two versions exactly when some answer may be graded differently. */
    public static String keyDigest(Item item) {
        return Parts.digest(List.of(item.type(), QuestionTypes.of(item).keyFingerprint(item)));
    }

    public Item get(long version) {
        return requireNonNull(get(List.of(version)).get(version));
    }

    /** By their ids, in at most one statement. */
    public Map<Long, Item> get(Collection<Long> versions) {
        return Maps.transformValues(kept.getAll(versions, this::load), Kept::item);
    }

    /** Every version that these items have had, by the version's id. */
    public Map<Long, Item> ofItems(Collection<Long> items) {
        return get(sql.query("select id from item_version where item_id = any (:items)")
                .bindArray("items", Long.class, items)
                .mapTo(Long.class)
                .list());
    }

    private Map<Long, Kept> load(Set<? extends Long> versions) {
        return sql.query("select id, content from item_version where id = any (:versions)")
                .bindArray("versions", Long.class, versions)
                .mapTo(Stored.class)
                .collect(toMap(
                        Stored::id,
                        row -> new Kept(
                                StoredJson.read(row.content(), Item.class),
                                row.content().length())));
    }
}
