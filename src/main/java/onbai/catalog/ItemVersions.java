package onbai.catalog;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import io.quarkus.logging.Log;
import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import onbai.core.course.Item;
import onbai.core.course.Prose;
import onbai.core.grading.QuestionTypes;
import onbai.platform.database.Batches;
import onbai.platform.database.Sql;
import org.jdbi.v3.core.result.ResultIterable;
import org.jspecify.annotations.Nullable;

/**
 * Items as they stood at any time. A version never changes, so a replica may keep it. Identities and accepted answers
 * hang on its two digests, so a later field of an item may count in them only where it differs from its default.
 */
@Singleton
public class ItemVersions {

    /** In characters of stored text. */
    private static final long MOST_KEPT = 2L << 20;

    private record Stored(long id, long itemId, String content) {
        Item read() {
            return StoredFormat.CURRENT.read(content, Item.class);
        }

        Optional<Item> readIfSound() {
            try {
                return Optional.of(read());
            } catch (UnreadableContent failure) {
                Log.warnf("Item version %d cannot be read. %s", id, failure.getMessage());
                return Optional.empty();
            }
        }
    }

    private record Sized(long id, int bytes) {}

    private record Kept(Item item, int size) {}

    /** What the source digest takes of an item's texts and options, whatever fields those gain. */
    private record Text(String markdown, String html, String text, List<String> files) {}

    private record Option(
            Text label, boolean marked, @Nullable Text partner, Text feedback) {}

    private final Sql sql;
    private final com.github.benmanes.caffeine.cache.Cache<Long, Kept> kept = Caffeine.newBuilder()
            .maximumWeight(MOST_KEPT)
            .<Long, Kept>weigher((id, version) -> version.size())
            .executor(Runnable::run)
            .build();

    ItemVersions(Sql sql) {
        this.sql = sql;
    }

    /** Covers what a student sees or is graded by, and neither the id nor the place. */
    public static String sourceDigest(Item item) {
        return Parts.digest(List.of(
                item.type(),
                item.attributes(),
                text(item.prompt()),
                item.blanks(),
                Lists.transform(item.options(), ItemVersions::option),
                Maps.transformValues(item.fields(), ItemVersions::text),
                item.attachments()));
    }

    /** Differs between two versions exactly when some answer may be graded differently. */
    public static String keyDigest(Item item) {
        return Parts.digest(List.of(item.type(), QuestionTypes.of(item).keyFingerprint(item)));
    }

    public Item get(long version) {
        return requireNonNull(get(List.of(version)).get(version));
    }

    /** By their ids, in at most one statement. Fails with {@link UnreadableContent} if one is damaged. */
    public Map<Long, Item> get(Collection<Long> versions) {
        return Maps.transformValues(kept.getAll(versions, this::load), Kept::item);
    }

    /** What {@code summary} makes of every version that an item has had, by id. Fails if one is damaged. */
    public <T> Map<Long, T> summariesOfItem(long item, Function<Item, T> summary) {
        Map<Long, T> summaries = new HashMap<>();
        forEach(idsOf(List.of(item)), row -> summaries.put(row.id(), summary.apply(row.read())));
        return summaries;
    }

    /** As they are stored now, without those that are missing or damaged, which must not stop a publish. */
    public Map<Long, Item> readable(Collection<Long> versions) {
        return readable(versions, item -> item);
    }

    /** Keeps only what {@code summary} makes of each, so that there may be any number of them. */
    public <T> Map<Long, T> readable(Collection<Long> versions, Function<Item, T> summary) {
        Map<Long, T> readable = new HashMap<>();
        forEach(versions, row -> row.readIfSound().ifPresent(item -> readable.put(row.id(), summary.apply(item))));
        return readable;
    }

    /** Those of these items for which {@link #summariesOfItem} would fail. */
    public Set<Long> withDamagedVersions(Collection<Long> items) {
        Set<Long> damaged = new HashSet<>();
        forEach(idsOf(items), row -> {
            if (row.readIfSound().isEmpty()) {
                damaged.add(row.itemId());
            }
        });
        return damaged;
    }

    /** In order, and cut into lists whose items fit in memory together. */
    public List<List<Long>> inBatches(Collection<Long> versions) {
        List<Sized> sizes = sql.query(
                        "select id, octet_length(content) as bytes from item_version where id = any (:versions) order by id")
                .bindArray("versions", Long.class, versions)
                .mapTo(Sized.class)
                .list();
        return Lists.transform(Batches.of(sizes, Sized::bytes), batch -> Lists.transform(batch, Sized::id));
    }

    private List<Long> idsOf(Collection<Long> items) {
        return sql.query("select id from item_version where item_id = any (:items)")
                .bindArray("items", Long.class, items)
                .mapTo(Long.class)
                .list();
    }

    private void forEach(Collection<Long> versions, Consumer<Stored> action) {
        inBatches(versions).forEach(batch -> rows(batch).forEach(action));
    }

    private Map<Long, Kept> load(Set<? extends Long> versions) {
        return rows(versions)
                .collect(toMap(
                        Stored::id, row -> new Kept(row.read(), row.content().length())));
    }

    private ResultIterable<Stored> rows(Collection<? extends Long> versions) {
        return sql.query("select id, item_id, content from item_version where id = any (:versions)")
                .bindArray("versions", Long.class, versions)
                .mapTo(Stored.class);
    }

    private static Option option(Item.Option option) {
        Prose partner = option.partner();
        return new Option(
                text(option.label()), option.marked(), partner == null ? null : text(partner), text(option.feedback()));
    }

    private static Text text(Prose prose) {
        return new Text(prose.markdown(), prose.html(), prose.text(), prose.files());
    }
}
