package onbai.learning.exam;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Functions;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntFunction;
import onbai.core.scheduling.ExamPlan;
import onbai.core.scheduling.Memory;
import onbai.core.scheduling.StudyDay;
import onbai.learning.review.ExtraReviews;
import onbai.learning.review.MemoryModels;
import onbai.learning.review.ReviewSettings;
import onbai.learning.review.Reviewable;
import onbai.learning.review.ReviewableItems;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;
import org.jdbi.v3.core.mapper.Nested;

/** Plans each exam anew every day, from the learner's memory as it is then. */
@Singleton
public record PlanExams(Sql sql, Exams exams, MemoryModels models, ReviewSettings settings) implements ExtraReviews {

    /** {@code met} are the items that it covers and that are in review. */
    public record Foreseen(Exam exam, Map<Long, Reviewable> met, ExamPlan plan) {}

    private record State(
            @Nested Reviewable.Ref ref,
            @Nested Memory memory,
            boolean missed,
            boolean suspended,
            Instant reviewedAt,
            Instant due) {}

    @Override
    public List<Long> today(Viewer learner, ReviewableItems reviewable) {
        List<Long> ids = new ArrayList<>();
        for (Exam exam : exams.of(learner, reviewable)) {
            List<Long> chosen = exam.chosenToday();
            if (chosen == null) {
                chosen = Iterables.getFirst(
                        foresee(learner, reviewable, exam).plan().extraByDay(), List.of());
                exams.keepChoice(learner, exam.subject(), requireNonNull(chosen));
            }
            ids.addAll(chosen);
        }
        return ids;
    }

    @Override
    public List<List<Reviewable>> byDay(Viewer learner, ReviewableItems reviewable) {
        List<List<Reviewable>> byDay = new ArrayList<>();
        for (Exam exam : exams.of(learner, reviewable)) {
            Foreseen foreseen = foresee(learner, reviewable, exam);
            List<List<Long>> own = foreseen.plan().extraByDay();
            for (int day = 0; day < own.size(); day++) {
                if (day == byDay.size()) {
                    byDay.add(new ArrayList<>());
                }
                byDay.get(day).addAll(Lists.transform(own.get(day), Functions.forMap(foreseen.met())));
            }
        }
        return byDay;
    }

    Foreseen foresee(Viewer learner, ReviewableItems reviewable, Exam exam) {
        LocalDate today = exams.today(learner);
        ToIntFunction<Instant> dayOf = time -> (int) ChronoUnit.DAYS.between(today, StudyDay.of(time, learner.zone()));
        Map<Long, Reviewable> met = new HashMap<>();
        List<ExamPlan.Studied> items = new ArrayList<>();
        for (State state : states(learner, exam.subject())) {
            Reviewable item = reviewable.find(state.ref()).filter(exam::covers).orElse(null);
            if (item != null) {
                met.put(item.id(), item);
                items.add(new ExamPlan.Studied(
                        item.id(),
                        item.note(),
                        state.memory(),
                        state.missed(),
                        Math.min(0, dayOf.applyAsInt(state.reviewedAt())),
                        state.suspended() ? null : dayOf.applyAsInt(state.due())));
            }
        }
        ReviewSettings.Choice pace = settings.of(learner);
        var goal = new ExamPlan.Goal(
                (int) ChronoUnit.DAYS.between(today, exam.day()),
                exam.target() / 100.0,
                pace.retention(),
                pace.dailyCap(),
                exam.chosenToday() == null ? null : Set.copyOf(exam.chosenToday()));
        return new Foreseen(
                exam, met, ExamPlan.of(items, models.of(exam.subject().courseId(), learner.id()), goal));
    }

    private List<State> states(Viewer learner, Subject subject) {
        return sql.report("""
                        select item_id, course_id, deck_id, note_id,
                               stability, difficulty, missed, reviewed_at, due,
                               item_id in (select item_id from suspended_item where account_id = :learner) as suspended
                        from item_memory state left join card on (card.account_id, card.id) = (:learner, item_id)
                        where state.account_id = :learner and due is not null and (course_id = :courseId or deck_id = :deckId)
                        order by item_id""")
                .bindMethods(subject)
                .bind("learner", learner.id())
                .mapTo(State.class)
                .list();
    }
}
