package onbai.learning.record;

import com.google.common.collect.Lists;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveItem;
import onbai.catalog.LiveLesson;
import onbai.core.scheduling.Rating;
import onbai.core.scheduling.Schedule;
import onbai.core.standing.Answer;
import onbai.core.standing.ItemState;
import onbai.core.standing.JudgedAnswer;
import onbai.core.standing.Judgement;
import onbai.core.standing.PastStudy;
import onbai.core.standing.Review;
import onbai.core.standing.ScoreOverride;
import onbai.learning.record.NewRows.AnswerRow;
import onbai.learning.record.NewRows.JudgementRow;
import onbai.learning.record.NewRows.OverrideRow;
import onbai.learning.record.NewRows.PassageRow;
import onbai.learning.record.NewRows.ReviewRow;
import onbai.learning.record.NewRows.UndoRow;
import org.jspecify.annotations.Nullable;

/**
 * Gathers what one transaction adds to the record of its learners, whom it has to itself. A new answer or review moves
 * its item's state on by one step. Whatever changes the past has the item or the work replayed from the logs.
 */
public final class Recording {

    final NewRows rows = new NewRows();
    final Map<ItemKey, ItemState> advanced = new HashMap<>();
    final Set<ItemKey> itemsToReplay = new HashSet<>();
    final Set<WorkKey> workToReplay = new HashSet<>();
    final Map<List<Long>, WorkChanged.Learner> changed = new HashMap<>();

    private final ItemStates states;
    private final Replay replay;
    private final Map<ItemKey, History> histories = new HashMap<>();
    private final Map<ItemKey, List<Review>> logged = new HashMap<>();
    private boolean learnersAreNew;

    Recording(ItemStates states, Replay replay) {
        this.states = states;
        this.replay = replay;
    }

    /** Reads many histories in one statement, ahead of their use. */
    public void load(Collection<ItemKey> keys) {
        read(keys.stream()
                .distinct()
                .filter(key -> !histories.containsKey(key))
                .map(key -> new ItemStates.Wanted(key, null))
                .toList());
    }

    /** For accounts that were just made, which have no history to read. */
    public void learnersAreNew() {
        learnersAreNew = true;
    }

    public History history(ItemKey key) {
        if (!learnersAreNew && !histories.containsKey(key)) {
            load(List.of(key));
        }
        return histories.computeIfAbsent(key, History::none);
    }

    /** Returns the answer's number. Without a judgement, it is pending. */
    public int answer(long account, LiveItem item, Answer answer, @Nullable Judgement judgement) {
        var key = ItemKey.of(account, item);
        Answer.Kind kind = item.kind();
        if (kind.isWork()) {
            workToReplay.add(key.in(Work.of(item)));
        }
        boolean firstTry = kind == Answer.Kind.QUESTION
                && !item.lesson().isCheckpoint()
                && history(key).state().tries() == 0;
        return add(new AnswerRow(key, history(key).answers() + 1, kind, firstTry, null, answer), judgement);
    }

    /** An answer of a checkpoint attempt that this transaction submits. Returns its number. */
    public int answerInAttempt(
            ItemKey key,
            long checkpoint,
            long attempt,
            boolean firstAttempt,
            Answer answer,
            @Nullable Judgement judgement) {
        workToReplay.add(key.in(Work.checkpoint(checkpoint)));
        return add(
                new AnswerRow(key, history(key).answers() + 1, Answer.Kind.QUESTION, firstAttempt, attempt, answer),
                judgement);
    }

    /** It takes the place of any earlier judgement of that answer. */
    public void judge(ItemKey key, int answerNumber, Judgement judgement) {
        rows.judgements.add(new JudgementRow(key, answerNumber, judgement));
        itemsToReplay.add(key);
        note(key, null);
    }

    /** It may be older than reviews that are there already, and come from no answer. Returns the schedule that it gave. */
    public Schedule review(ItemKey key, @Nullable Integer answerNumber, Rating rating, Instant at) {
        History history = history(key);
        Schedule before = history.state().schedule();
        if (before != null && !at.isAfter(before.reviewedAt())) {
            before = Review.replay(
                    reviews(key).filter(review -> review.precedes(rating, at)).toList(), history.planner());
            itemsToReplay.add(key);
        }
        Review review = Review.of(history.lastReview() + 1, rating, at, before, history.planner());
        rows.reviews.add(new ReviewRow(key, answerNumber, review));
        Schedule after = review.after(before);
        Schedule latest =
                itemsToReplay.contains(key) ? Review.replay(reviews(key).toList(), history.planner()) : after;
        remember(key, history.answers(), review.number(), history.state().scheduled(latest));
        advanced.put(key, history(key).state());
        note(key, at);
        return after;
    }

    /** Adds what an own card's study in another program has beyond its reviews here. Returns how many that is. */
    public int adopt(ItemKey key, PastStudy study) {
        History history = history(key);
        Schedule schedule = history.state().schedule();
        List<Review> reviews = study.reviewsAfter(schedule, history.lastReview(), history.planner());
        for (Review review : reviews) {
            rows.reviews.add(new ReviewRow(key, null, review));
            schedule = review.after(schedule);
        }
        if (!reviews.isEmpty()) {
            remember(
                    key,
                    history.answers(),
                    history.lastReview() + reviews.size(),
                    history.state().scheduled(schedule));
            advanced.put(key, history(key).state());
        }
        return reviews.size();
    }

    /** Takes back the item's latest review, of which it must have one. */
    public void undoReview(ItemKey key, Instant at) {
        Review latest = Lists.reverse(replay.reviews(Set.of(key)).get(key)).get(0);
        rows.undos.add(new UndoRow(key, latest.number(), at));
        itemsToReplay.add(key);
        note(key, null);
    }

    void override(long account, LiveCourse course, Work work, ScoreOverride override) {
        var key = WorkKey.of(account, course.id(), work);
        rows.judgements.add(new OverrideRow(key, "override", override));
        workToReplay.add(key);
        note(account, course.id(), null);
    }

    /** The learner has moved on from a lesson that has no items. */
    public void passage(long account, LiveLesson lesson, Instant at) {
        rows.passages.add(new PassageRow(account, lesson.course().id(), lesson.id(), at));
        note(account, lesson.course().id(), at);
    }

    void read(List<ItemStates.Wanted> wanted) {
        if (!wanted.isEmpty() && !learnersAreNew) {
            histories.putAll(states.histories(wanted));
        }
    }

    private int add(AnswerRow row, @Nullable Judgement judgement) {
        ItemKey key = row.key();
        Answer answer = row.answer();
        rows.answers.add(row);
        if (judgement != null) {
            rows.judgements.add(new JudgementRow(key, row.number(), judgement));
        }
        var judged = new JudgedAnswer(
                row.kind(),
                row.firstTry(),
                row.attemptId(),
                answer.answeredAt(),
                answer.parts(),
                judgement == null ? null : judgement.verdict(),
                judgement == null ? null : judgement.score());
        History history = history(key);
        remember(key, row.number(), history.lastReview(), history.state().after(judged));
        if (!row.kind().isWork()) {
            advanced.put(key, history(key).state());
        }

        note(key, answer.answeredAt());
        return row.number();
    }

    private Stream<Review> reviews(ItemKey key) {
        return Stream.concat(
                logged
                        .computeIfAbsent(
                                key, unused -> replay.reviews(Set.of(key)).get(key))
                        .stream(),
                rows.reviews.stream().filter(row -> row.key().equals(key)).map(ReviewRow::review));
    }

    private void remember(ItemKey key, int answers, int lastReview, ItemState state) {
        History before = history(key);
        histories.put(key, new History(state, answers, lastReview, before.planner(), before.keyUsed()));
    }

    private void note(ItemKey key, @Nullable Instant ownWorkAt) {
        Optional.ofNullable(key.courseId()).ifPresent(course -> note(key.accountId(), course, ownWorkAt));
    }

    private void note(long account, long course, @Nullable Instant ownWorkAt) {
        changed.merge(
                List.of(account, course),
                new WorkChanged.Learner(account, course, ownWorkAt, ownWorkAt),
                WorkChanged.Learner::and);
    }
}
