package onbai.authoring.exchange;

import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import onbai.authoring.exchange.anki.ApkgExport;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveItem;
import onbai.learning.access.Gate;
import onbai.people.account.Viewer;
import onbai.platform.database.Database;
import onbai.platform.database.Row;

/** The items whose keys a student has been shown, and that they may still read. */
@Singleton
class StudiedItems {
    /** A key that was corrected after the student saw it is one that they have not seen. A card's back is no secret. */
    private static final String STUDIED = """
            select learner.*, coalesce(shown.seed, 0) as shown_seed
            from learner_item learner
            join item on item.id = learner.item_id
            join item_version latest on latest.id = item.version_id
            left join lateral (
                select seed from attempt join item_version asked on asked.id = attempt.item_version_id
                where (attempt.account_id, attempt.item_id) = (learner.account_id, learner.item_id)
                  and item.type <> 'card' and (revealed or verdict in ('correct', 'close'))
                  and asked.key_digest = latest.key_digest
                order by number desc limit 1) shown on true
            where account_id = ? and learner.course_id = ? and (item.type = 'card' or shown.seed is not null)""";

    /** The seed draws the numbers that the key was shown for. */
    private record Studied(long item, long seed, ApkgExport.Memory memory) {}

    private final Database database;
    private final Gate gate;

    StudiedItems(Database database, Gate gate) {
        this.database = database;
        this.gate = gate;
    }

    /** In reading order. A checkpoint's questions are shown only inside an attempt, so none is among them. */
    List<ApkgExport.Card> of(Viewer student, LiveCourse course) {
        Map<Long, Studied> studied = new HashMap<>();
        database.list(
                        STUDIED,
                        row -> new Studied(row.asLong("item_id"), row.asLong("shown_seed"), memory(row)),
                        student.id(),
                        course.id())
                .forEach(found -> studied.put(found.item(), found));
        Gate.Pass pass = gate.pass(Optional.of(student), course);
        return course.lessons().stream()
                .filter(lesson -> !studied.isEmpty() && !lesson.isCheckpoint() && pass.allows(lesson))
                .flatMap(lesson -> lesson.practice().stream())
                .flatMap(item -> Stream.ofNullable(studied.get(item.id())).map(found -> card(item, found)))
                .toList();
    }

    private static ApkgExport.Memory memory(Row row) throws SQLException {
        return new ApkgExport.Memory(
                row.asDouble("stability"),
                row.asDouble("difficulty"),
                row.instant("reviewed_at"),
                row.instant("due"),
                row.asInt("reviews"),
                row.asInt("lapses"),
                row.is("suspended"));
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
