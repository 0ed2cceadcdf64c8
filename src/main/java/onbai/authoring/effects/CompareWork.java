package onbai.authoring.effects;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Table;
import jakarta.inject.Singleton;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import onbai.authoring.effects.BeforeAndAfter.Kept;
import onbai.authoring.effects.Effect.Kind;
import onbai.catalog.LiveItem;
import onbai.catalog.LiveLesson;
import onbai.core.course.WorkRules;
import onbai.core.grading.CheckpointRules;
import onbai.core.standing.Answer;
import onbai.core.standing.WorkResult;
import onbai.learning.checkpoint.CheckpointStatus;
import onbai.learning.checkpoint.CheckpointStatuses;
import onbai.learning.exercise.Solutions;
import onbai.learning.record.Work;
import onbai.learning.record.WorkResults;
import onbai.learning.schedule.Schedules;
import onbai.learning.schedule.StudentDates;
import onbai.learning.schedule.Terms;
import onbai.learning.written.ShowWriting;
import onbai.learning.written.WritingTurn;
import org.jspecify.annotations.Nullable;

/** Where each learner stands with the checkpoints, exercises and written work that are in both revisions. */
@Singleton
record CompareWork(
        CheckpointStatuses checkpoints,
        Solutions solutions,
        ShowWriting writings,
        Schedules schedules,
        WorkResults results) {
    /**
     * What one learner can still do with one piece of work.
     *
     * @param tries how many more they may hand in
     * @param rules those that their next try would meet
     */
    private record Chance(int tries, Object rules, Terms terms, boolean keys, boolean verdicts) {
        static Chance of(CheckpointStatus status, Object rules) {
            return new Chance(
                    tries(status.mayStart(), status.attemptsLeft()),
                    rules,
                    status.terms(),
                    status.keysWaiting(),
                    status.showsVerdicts());
        }

        static Chance of(Solutions.Status status) {
            return new Chance(
                    tries(!status.terms().isClosed(), status.triesLeft()),
                    List.of(),
                    status.terms(),
                    status.shown() || status.offered(),
                    true);
        }

        static Chance of(WritingTurn turn) {
            return new Chance(tries(turn.mayHandIn(), null), List.of(), turn.terms(), turn.showsModel(), true);
        }

        private static int tries(boolean open, @Nullable Integer left) {
            return open ? requireNonNullElse(left, Integer.MAX_VALUE) : 0;
        }
    }

    void run(BeforeAndAfter course, Set<Long> reshaped, List<Long> learners, Findings findings) {
        List<Kept<LiveLesson>> sat = course.lessons().stream()
                .filter(kept -> reshaped.contains(kept.after().id()))
                .filter(kept -> kept.before().isCheckpoint() && kept.after().isCheckpoint())
                .toList();
        List<Kept<LiveItem>> tasks = course.items().stream()
                .filter(kept -> reshaped.contains(kept.after().lesson().id()))
                .filter(kept -> isTask(kept.before()) && isTask(kept.after()))
                .toList();
        if (sat.isEmpty() && tasks.isEmpty()) {
            return;
        }
        for (List<Long> batch : Lists.partition(learners, CompareLearners.BATCH)) {
            Map<Long, StudentDates> dates = schedules.of(batch, course.before().id());
            Table<Long, Work, WorkResult> earned = results.of(batch, course.before());
            for (Kept<LiveLesson> kept : sat) {
                Function<LiveLesson, Map<Long, CheckpointStatus>> statuses =
                        checkpoints.ofEach(dates, earned, kept.before());
                Map<Long, CheckpointStatus> after = statuses.apply(kept.after());
                Kept<Object> rules = new Kept<>(rules(kept.before()), rules(kept.after()));
                statuses.apply(kept.before())
                        .forEach((account, before) -> compare(
                                Chance.of(before, rules.before()),
                                Chance.of(requireNonNull(after.get(account)), rules.after()),
                                kept.after(),
                                account,
                                findings));
            }
            for (Kept<LiveItem> kept : tasks) {
                Map<Long, Chance> after = chances(kept.after(), dates, earned);
                chances(kept.before(), dates, earned)
                        .forEach((account, before) -> compare(
                                before,
                                requireNonNull(after.get(account)),
                                kept.after().lesson(),
                                account,
                                findings));
            }
        }
    }

    private static boolean isTask(LiveItem item) {
        return item.kind().isGraded() && !item.lesson().isCheckpoint();
    }

    private Map<Long, Chance> chances(
            LiveItem task, Map<Long, StudentDates> dates, Table<Long, Work, WorkResult> earned) {
        return task.kind() == Answer.Kind.WRITTEN
                ? Maps.transformValues(writings.turns(dates, task), Chance::of)
                : Maps.transformValues(solutions.statuses(dates, earned, task), Chance::of);
    }

    /** All that an attempt takes from its checkpoint as it begins. */
    private static Object rules(LiveLesson checkpoint) {
        CheckpointRules rules = CheckpointRules.of(checkpoint.content());
        return Arrays.asList(
                rules.pass(),
                rules.minutes(),
                rules.draw(),
                checkpoint.items().stream()
                        .collect(toMap(
                                LiveItem::id,
                                item -> WorkRules.of(item.content()).points())));
    }

    private static void compare(Chance before, Chance after, LiveLesson lesson, long account, Findings findings) {
        if (after.tries() > before.tries()) {
            findings.add(Kind.MORE_TRIES, lesson, account);
        } else if (after.tries() < before.tries()) {
            findings.add(after.tries() == 0 ? Kind.NO_TRIES_LEFT : Kind.FEWER_TRIES, lesson, account);
        }
        if (after.tries() > 0
                && (!before.rules().equals(after.rules())
                        || before.terms().keys() != after.terms().keys())) {
            findings.add(Kind.OTHER_TERMS, lesson, account);
        }
        if (!before.terms().dates().equals(after.terms().dates())) {
            findings.add(Kind.OTHER_DATES, lesson, account);
        }
        findings.addIfChanged(before.keys(), after.keys(), Kind.KEYS_HELD, Kind.KEYS_OPENED, lesson, account);
        findings.addIfChanged(
                before.verdicts(), after.verdicts(), Kind.VERDICTS_HELD, Kind.VERDICTS_OPENED, lesson, account);
    }
}
