package onbai.learning.exercise;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import com.google.common.collect.Table;
import jakarta.inject.Singleton;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Set;
import onbai.catalog.LiveItem;
import onbai.core.course.KeysRule;
import onbai.core.course.WorkRules;
import onbai.core.exercise.Tries;
import onbai.core.standing.Percent;
import onbai.core.standing.WorkResult;
import onbai.learning.record.ShownSolutions;
import onbai.learning.record.Work;
import onbai.learning.record.WorkResults;
import onbai.learning.runs.Runs;
import onbai.learning.schedule.Schedules;
import onbai.learning.schedule.StudentDates;
import onbai.learning.schedule.Terms;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/** Who may see an exercise's solution, by its keys rule. */
@Singleton
public record Solutions(Schedules schedules, WorkResults results, ShownSolutions shownSolutions, Runs runs) {

    /**
     * Where one student stands with one exercise.
     *
     * @param lookedEarly they asked for it without having passed, so what they submit now is practice
     * @param triesLeft null if the author sets no limit
     */
    public record Status(
            Terms terms,
            WorkResult result,
            boolean lookedEarly,
            @Nullable Integer triesLeft) {
        public boolean isOutOfTries() {
            return triesLeft != null && triesLeft == 0;
        }

        /** The score that an instructor has set, in percent. */
        public @Nullable BigDecimal overridden() {
            Double score = result.overrideScore();
            return score == null ? null : Percent.of(score);
        }

        public boolean shown() {
            return lookedEarly || (result.passed() && terms.keysDue(true));
        }

        /** One who has not passed must ask, since an extension could still let them earn more. */
        public boolean offered() {
            return !shown() && terms.keysDue(isOutOfTries() && !result.pending());
        }

        public boolean waitsForClosing() {
            return result.passed() && !shown() && terms.keys() == KeysRule.AFTER_CLOSE;
        }
    }

    Status status(long learner, LiveItem item) {
        List<Long> one = List.of(learner);
        return requireNonNull(statuses(schedules.of(one, item.course().id()), results.of(one, item.course()), item)
                .get(learner));
    }

    /** For each of these students. The number of statements does not grow with them. */
    public Map<Long, Status> statuses(
            Map<Long, StudentDates> students, Table<Long, Work, WorkResult> earned, LiveItem item) {
        List<Long> accounts = List.copyOf(students.keySet());
        Integer tries = Tries.limit(item.content());
        Set<Long> looked = shownSolutions.among(accounts, item);
        Map<Long, Integer> used = tries == null ? Map.of() : runs.triesUsed(accounts, item);
        return Maps.transformEntries(
                schedules.terms(students, item.lesson(), WorkRules.of(item.content())),
                (learner, terms) -> new Status(
                        requireNonNull(terms),
                        earned.row(learner).getOrDefault(Work.of(item), WorkResult.NONE),
                        looked.contains(learner),
                        tries == null ? null : Math.max(0, tries - used.getOrDefault(learner, 0))));
    }

    void show(long learner, LiveItem item) {
        Status status = status(learner, item);
        if (status.offered()) {
            shownSolutions.add(learner, item);
        } else if (!status.shown()) {
            throw new Refusal(409, "exercise.solutionNotDue");
        }
    }
}
