package onbai.authoring.publishing;

import com.google.common.collect.Maps;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import onbai.catalog.Parts;
import onbai.catalog.Revision;
import onbai.catalog.Revision.ItemVersion;
import onbai.core.course.Prose;
import onbai.platform.database.Database;

/** Gives each lesson and item of a draft the identity that it continues, or else a new one. It writes no row. */
@Singleton
class AssignIdentities {
    private final Database database;
    private final Parts parts;

    AssignIdentities(Database database, Parts parts) {
        this.database = database;
        this.parts = parts;
    }

    Revision run(Digested draft, Past past) {
        List<ItemLineage.Drafted> all =
                draft.pages().stream().flatMap(page -> page.items().stream()).toList();
        Pairing<ItemLineage.Drafted, KnownItem> items =
                ItemLineage.trace(all, past.items(), ids -> Past.versions(ids, database));
        List<LessonLineage.Drafted> drafted = draft.pages().stream()
                .map(page -> new LessonLineage.Drafted(
                        page.lesson(),
                        page.body(),
                        page.items().stream()
                                .flatMap(item -> items.partner(item).stream())
                                .toList()))
                .toList();
        Pairing<LessonLineage.Drafted, KnownLesson> lessons = LessonLineage.trace(drafted, past.lessons(), this::texts);

        Iterator<Long> newLessons = reserve("lesson", lessons.draftsLeft().size());
        Iterator<Long> newItems = reserve("item", items.draftsLeft().size());
        Iterator<Long> newVersions = reserve(
                "item_version",
                all.stream().filter(item -> version(item, items).isEmpty()).count());
        List<Revision.Entry> entries = new ArrayList<>();
        for (int i = 0; i < drafted.size(); i++) {
            Digested.Page page = draft.pages().get(i);
            List<ItemVersion> versions = page.items().stream()
                    .map(item -> new ItemVersion(
                            items.partner(item).map(KnownItem::id).orElseGet(newItems::next),
                            version(item, items).orElseGet(newVersions::next)))
                    .toList();
            long id = lessons.partner(drafted.get(i)).map(KnownLesson::id).orElseGet(newLessons::next);
            entries.add(new Revision.Entry(id, page.head(), page.body(), versions));
        }
        return new Revision(draft.front(), entries);
    }

    /** An item that goes back to an earlier text goes back to that version. */
    private static Optional<Long> version(ItemLineage.Drafted item, Pairing<ItemLineage.Drafted, KnownItem> items) {
        return items.partner(item)
                .map(known -> known.sourceDigest().equals(item.digest())
                        ? Long.valueOf(known.version())
                        : known.otherVersions().get(item.digest()));
    }

    private Map<String, String> texts(List<String> digests) {
        return Maps.transformValues(
                parts.load(digests), packed -> Parts.unpack(packed, Prose.class).text());
    }

    private Iterator<Long> reserve(String table, long count) {
        return database.list(
                        "select nextval((select pg_get_serial_sequence(?, 'id')::regclass)) as id from generate_series(1, ?)",
                        row -> row.asLong("id"),
                        table,
                        count)
                .iterator();
    }
}
