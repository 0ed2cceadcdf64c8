package onbai.learning.review;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveItem;
import onbai.catalog.LiveLesson;
import onbai.core.scheduling.Fsrs;
import onbai.core.scheduling.Recall;
import onbai.learning.cards.Deck;
import onbai.learning.review.MemoryReport.CourseRecall;
import onbai.learning.review.MemoryReport.DeckRecall;
import onbai.learning.review.MemoryReport.LessonRecall;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;
import org.jdbi.v3.core.statement.Query;

/** A learner's recall by lesson, over the same items as in their instructor's reports. */
@Singleton
record ReportRecall(Sql sql, MemoryModels models, Clock clock) {
    /** A learner may have tens of thousands, so only these columns are read. */
    private record State(long itemId, double stability, boolean missed, Instant reviewedAt) {}

    private record CardState(long deckId, double stability, boolean missed, Instant reviewedAt) {}

    /** Leaves out the courses of which they have met no item. */
    List<CourseRecall> of(Viewer learner, List<LiveCourse> courses) {
        return courses.stream()
                .map(course -> new CourseRecall(course, byLesson(learner, course)))
                .filter(recall -> !recall.lessons().isEmpty())
                .toList();
    }

    /** Leaves out the decks of which they have reviewed no card. */
    List<DeckRecall> ofDecks(Viewer learner, List<Deck> decks) {
        if (decks.isEmpty()) {
            return List.of();
        }
        Instant now = clock.instant();
        Fsrs model = models.of(MemoryModels.OWN_CARDS, learner.id());
        Map<Long, DoubleSummaryStatistics> recall = new HashMap<>();
        Query states = sql.query("""
                select deck_id, stability, missed, reviewed_at
                from item_memory state join card on (card.account_id, card.id) = (:id, item_id)
                where state.account_id = :id and due is not null""").bindMethods(learner);
        sql.stream(
                states,
                CardState.class,
                state -> recall.computeIfAbsent(state.deckId(), unused -> new DoubleSummaryStatistics())
                        .accept(Recall.today(model, state.stability(), state.missed(), state.reviewedAt(), now)));
        return decks.stream()
                .flatMap(deck -> Stream.ofNullable(recall.get(deck.id()))
                        .map(cards -> new DeckRecall(deck, (int) cards.getCount(), cards.getAverage())))
                .toList();
    }

    private List<LessonRecall> byLesson(Viewer learner, LiveCourse course) {
        Instant now = clock.instant();
        Fsrs model = models.of(course.id(), learner.id());
        Map<LiveLesson, DoubleSummaryStatistics> recall = new HashMap<>();
        Query states = sql.query("""
                select item_id, stability, missed, reviewed_at from item_memory
                where account_id = :learner and course_id = :course and due is not null""").bindMap(Map.of("learner", learner.id(), "course", course.id()));
        sql.stream(
                states,
                State.class,
                state -> course.findItem(state.itemId())
                        .map(LiveItem::lesson)
                        .filter(LiveLesson::isListed)
                        .ifPresent(lesson -> recall.computeIfAbsent(lesson, unused -> new DoubleSummaryStatistics())
                                .accept(Recall.today(
                                        model, state.stability(), state.missed(), state.reviewedAt(), now))));
        return recall.entrySet().stream()
                .map(lesson -> new LessonRecall(
                        lesson.getKey(),
                        (int) lesson.getValue().getCount(),
                        lesson.getValue().getAverage()))
                .toList();
    }
}
