package onbai.authoring.exchange;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import com.google.common.collect.Lists;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import onbai.authoring.exchange.anki.AnkiNote;
import onbai.authoring.exchange.anki.ItemNote;
import onbai.authoring.exchange.bank.Outbound;
import onbai.authoring.exchange.decks.Studies;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveItem;
import onbai.learning.access.Gate;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;

/** The items whose keys a student has been shown, and that they may still read. */
@Singleton
record StudiedItems(Sql sql, Gate gate, Studies studies) {
    private static final int ITEMS_AT_ONCE = 500;

    /** A key that was corrected after the student saw it is one that they have not seen. A card's back is no secret. */
    private static final String STUDIED = """
            select learner.item_id, coalesce(shown.seed, 0) as seed
            from scheduled_item learner
            join item on item.id = learner.item_id
            join item_version latest on latest.id = item.version_id
            left join lateral (
                select tried.seed from item_try tried join judged_answer using (account_id, item_id, number)
                join item_version asked on asked.id = tried.item_version_id
                where (tried.account_id, tried.item_id) = (learner.account_id, learner.item_id)
                  and item.type <> 'card' and (tried.revealed or verdict in ('correct', 'close'))
                  and asked.key_digest = latest.key_digest
                order by number desc limit 1) shown on true
            where account_id = :student and learner.course_id = :course and (item.type = 'card' or shown.seed is not null)""";

    /** The seed draws the numbers that the key was shown for. */
    private record Studied(long itemId, long seed) {}

    /** In reading order. A checkpoint's questions are shown only inside an attempt, so none is among them. */
    Stream<AnkiNote> of(Viewer student, LiveCourse course, Outbound outbound) {
        Map<Long, Studied> studied = sql.query(STUDIED)
                .bindMap(Map.of("student", student.id(), "course", course.id()))
                .mapTo(Studied.class)
                .collect(toMap(Studied::itemId, found -> found));
        Gate.Pass pass = gate.pass(Optional.of(student), course);
        List<LiveItem> items = course.lessons().stream()
                .filter(lesson -> !studied.isEmpty() && !lesson.isCheckpoint() && pass.allows(lesson))
                .flatMap(lesson -> lesson.practice().stream())
                .filter(item -> studied.containsKey(item.id()))
                .toList();
        return Lists.partition(items, ITEMS_AT_ONCE).stream().flatMap(batch -> {
            Function<Long, AnkiNote.Study> logs = studies.of(student.id(), Lists.transform(batch, LiveItem::id));
            return batch.stream()
                    .map(item -> ItemNote.of(
                                    item.showing(requireNonNull(studied.get(item.id()))
                                            .seed()),
                                    outbound)
                            .in("onbai:" + course.slug() + ":" + item.id(), deck(item), logs.apply(item.id())));
        });
    }

    private static List<String> deck(LiveItem item) {
        return Stream.of(
                        List.of(item.course().title()),
                        item.lesson().content().modules(),
                        List.of(item.lesson().title()))
                .flatMap(List::stream)
                .toList();
    }
}
