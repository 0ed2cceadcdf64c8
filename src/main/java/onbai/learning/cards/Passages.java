package onbai.learning.cards;

import jakarta.inject.Singleton;
import java.util.Optional;
import onbai.catalog.Catalog;
import onbai.catalog.LiveLesson;
import onbai.platform.database.Sql;

/** Finds a card's passage wherever its lesson has been moved. */
@Singleton
public record Passages(Sql sql, Catalog catalog) {
    public Optional<Passage> of(Card card) {
        return Optional.ofNullable(card.lessonId())
                .flatMap(this::lesson)
                .map(lesson -> Passage.of(lesson, card.section()));
    }

    Optional<LiveLesson> lesson(long id) {
        return sql.query("select course_id from lesson where id = :id")
                .bind("id", id)
                .mapTo(Long.class)
                .findOne()
                .flatMap(catalog::find)
                .flatMap(course -> course.findLesson(id))
                .filter(LiveLesson::isListed);
    }
}
