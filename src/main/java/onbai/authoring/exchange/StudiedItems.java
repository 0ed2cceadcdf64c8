package onbai.authoring.exchange;

import static java.util.stream.Collectors.toMap;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import onbai.authoring.exchange.anki.ApkgExport;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveItem;
import onbai.learning.access.Gate;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;
import org.jdbi.v3.core.mapper.Nested;

/** The items whose keys a student has been shown, and that they may still read. */
@Singleton
record StudiedItems(Sql sql, Gate gate) {
    /** A key that was corrected after the student saw it is one that they have not seen. A card's back is no secret. */
    private static final String STUDIED = """
            select learner.*, coalesce(shown.seed, 0) as seed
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
    private record Studied(long itemId, long seed, @Nested ApkgExport.Memory memory) {}

    /** In reading order. A checkpoint's questions are shown only inside an attempt, so none is among them. */
    List<ApkgExport.Card> of(Viewer student, LiveCourse course) {
        Map<Long, Studied> studied = sql.query(STUDIED)
                .bindMap(Map.of("student", student.id(), "course", course.id()))
                .mapTo(Studied.class)
                .collect(toMap(Studied::itemId, found -> found));
        Gate.Pass pass = gate.pass(Optional.of(student), course);
        return course.lessons().stream()
                .filter(lesson -> !studied.isEmpty() && !lesson.isCheckpoint() && pass.allows(lesson))
                .flatMap(lesson -> lesson.practice().stream())
                .flatMap(item -> Stream.ofNullable(studied.get(item.id())).map(found -> card(item, found)))
                .toList();
    }

    private static ApkgExport.Card card(LiveItem item, Studied studied) {
        LiveCourse course = item.course();
        List<String> deck = Stream.of(
                        List.of(course.title()),
                        item.lesson().content().modules(),
                        List.of(item.lesson().title()))
                .flatMap(List::stream)
                .toList();
        return new ApkgExport.Card(
                "onbai:" + course.slug() + ":" + item.id(), deck, item.showing(studied.seed()), studied.memory());
    }
}
