package onbai.teaching.marking;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import onbai.catalog.ItemVersions;
import onbai.catalog.LiveItem;
import onbai.core.course.Item;
import onbai.core.standing.Answer;
import onbai.core.written.Rubric;
import onbai.learning.written.WrittenAnswers;
import onbai.platform.database.Sql;
import onbai.platform.web.Refusal;
import onbai.teaching.classes.Classroom;

/** Finds a course's written items, with those that have left it and still have answers. */
@Singleton
record MarkedItems(Sql sql, ItemVersions versions, WrittenAnswers answers, RubricChanges changes) {
    MarkedItem get(Classroom room, long id, boolean names) {
        LiveItem live = room.course()
                .findItem(id)
                .filter(item -> item.kind() == Answer.Kind.WRITTEN)
                .orElse(null);
        Item content = live != null ? live.content() : lastAnswered(room, id);
        return new MarkedItem(room, id, content, live, Rubric.of(content).with(changes.of(id)), names);
    }

    /** In reading order, then the others of {@code answered}. */
    List<MarkedItem> all(Classroom room, Set<Long> answered) {
        Stream<Long> live = room.items(Answer.Kind.WRITTEN).map(LiveItem::id);
        return Stream.concat(live, answered.stream().sorted())
                .distinct()
                .map(id -> get(room, id, false))
                .toList();
    }

    private Item lastAnswered(Classroom room, long item) {
        long answer = sql.query(
                        "select id from written_answer where (course_id, item_id) = (:course, :item) order by id desc limit 1")
                .bindMap(Map.of("course", room.course().id(), "item", item))
                .mapTo(Long.class)
                .findOne()
                .orElseThrow(Refusal::notFound);
        return versions.get(answers.get(answer).itemVersionId());
    }
}
