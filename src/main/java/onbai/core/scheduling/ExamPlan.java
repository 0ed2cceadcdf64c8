package onbai.core.scheduling;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The mean recall on the day of an exam, and the extra reviews that raise each item to a target. Days are counted from
 * today. It takes every review that the cap allows to be done and recalled, and none to be done on the day of the exam.
 *
 * @param extraByDay the ids of the items, for each day before the exam
 */
public record ExamPlan(double ifStopped, double withUsual, double withExtra, List<List<Long>> extraByDay) {

    /** An earlier review would do little for the day. */
    private static final int MOST_DAYS_BEFORE = 30;

    /**
     * One item that the exam covers.
     *
     * @param note as in {@link Turns}
     * @param reviewedOn 0 or less
     * @param dueOn null if it is suspended
     */
    public record Studied(
            long id,
            Object note,
            Memory memory,
            boolean missed,
            int reviewedOn,
            @Nullable Integer dueOn) {}

    /**
     * What the learner asks for.
     *
     * @param retention at which their usual reviews fall due
     * @param mostADay the daily cap, which holds for the usual reviews and again for the extra ones
     * @param today the extra reviews that were chosen for today, or null to choose them
     */
    public record Goal(
            int day,
            double target,
            double retention,
            int mostADay,
            @Nullable Set<Long> today) {}

    /** An item as its last usual review before the exam leaves it. */
    private record Outlook(Studied item, Memory memory, int reviewedOn, double recall) {}

    /** A review on any day from {@code from} on would do, or else comes closest. */
    private record Need(Outlook outlook, int from) {}

    private record Turn(Object note, int day) {}

    /** A usual review that has fallen due. Within one model, recall falls as {@code faded} grows. */
    private record Due(Outlook outlook, double faded) {}

    public static ExamPlan of(List<Studied> items, Fsrs model, Goal goal) {
        double ifStopped = 0;
        double withUsual = 0;
        List<Need> needs = new ArrayList<>();
        for (Outlook outlook : afterUsualReviews(items, model, goal)) {
            Studied item = outlook.item();
            ifStopped += recallAsItIs(item, model, goal);
            withUsual += outlook.recall();
            if (item.dueOn() != null && outlook.recall() < goal.target() && outlook.reviewedOn() < goal.day() - 1) {
                needs.add(new Need(outlook, firstDayThatServes(outlook, model, goal)));
            }
        }
        List<List<Long>> byDay = IntStream.range(0, goal.day())
                .<List<Long>>mapToObj(day -> new ArrayList<>())
                .toList();
        double gain = spread(needs, byDay, model, goal);
        int count = Math.max(1, items.size());
        return new ExamPlan(ifStopped / count, withUsual / count, (withUsual + gain) / count, byDay);
    }

    public int extra() {
        return extraByDay.stream().mapToInt(List::size).sum();
    }

    private static double recallAsItIs(Studied item, Fsrs model, Goal goal) {
        return Recall.after(goal.day() - item.reviewedOn(), model, item.memory().stability(), item.missed());
    }

    /** Plays the queue ahead: each day takes the best remembered, up to the cap, and the rest wait. */
    private static Collection<Outlook> afterUsualReviews(List<Studied> items, Fsrs model, Goal goal) {
        Map<Long, Outlook> latest = new LinkedHashMap<>();
        ListMultimap<Integer, Outlook> fallingDue = ArrayListMultimap.create();
        for (Studied item : items) {
            var outlook = new Outlook(item, item.memory(), item.reviewedOn(), recallAsItIs(item, model, goal));
            latest.put(item.id(), outlook);
            fallingDue.put(item.dueOn() == null ? goal.day() : Math.max(0, item.dueOn()), outlook);
        }
        long doneToday = items.stream().filter(item -> item.reviewedOn() == 0).count();
        Queue<Due> waiting = new PriorityQueue<>(Comparator.comparingDouble(Due::faded));
        for (int day = 0; day < goal.day(); day++) {
            for (Outlook due : fallingDue.removeAll(day)) {
                waiting.add(new Due(due, (day - due.reviewedOn()) / due.memory().stability()));
            }
            for (long room = goal.mostADay() - (day == 0 ? doneToday : 0); room > 0 && !waiting.isEmpty(); room--) {
                Outlook after = reviewed(waiting.remove().outlook(), day, model, goal);
                latest.put(after.item().id(), after);
                fallingDue.put(day + model.interval(after.memory(), goal.retention()), after);
            }
        }
        return latest.values();
    }

    private static Outlook reviewed(Outlook before, int day, Fsrs model, Goal goal) {
        Memory memory = model.next(before.memory(), day - before.reviewedOn(), Rating.GOOD);
        return new Outlook(before.item(), memory, day, model.recall(memory, goal.day() - day));
    }

    private static int earliestDay(Outlook outlook, Goal goal) {
        return Math.max(Math.max(0, outlook.reviewedOn() + 1), goal.day() - MOST_DAYS_BEFORE);
    }

    /** The later a review, the more is left of it on the day. */
    private static int firstDayThatServes(Outlook outlook, Fsrs model, Goal goal) {
        int earliest = earliestDay(outlook, goal);
        int day = goal.day() - 1;
        while (day > earliest && reviewed(outlook, day - 1, model, goal).recall() >= goal.target()) {
            day--;
        }
        return day;
    }

    /**
     * Those with the fewest days to choose from choose first, the weakest among them. One that finds its days full takes
     * what is left of the earlier ones. Returns the sum of the gains.
     */
    private static double spread(List<Need> needs, List<List<Long>> byDay, Fsrs model, Goal goal) {
        needs.sort(Comparator.comparingInt(Need::from)
                .reversed()
                .thenComparingDouble(need -> need.outlook().recall()));
        Set<Turn> taken = new HashSet<>();
        double gain = 0;
        for (Queue<Need> open = new ArrayDeque<>(needs); !open.isEmpty(); ) {
            Need need = open.remove();
            Outlook outlook = need.outlook();
            int day = lightestDay(need, byDay, taken, goal);
            if (day >= 0) {
                byDay.get(day).add(outlook.item().id());
                taken.add(new Turn(outlook.item().note(), day));
                gain += reviewed(outlook, day, model, goal).recall() - outlook.recall();
            } else if (need.from() > earliestDay(outlook, goal)) {
                open.add(new Need(outlook, earliestDay(outlook, goal)));
            }
        }
        return gain;
    }

    /** Of equal ones the latest, and -1 if none has room. */
    private static int lightestDay(Need need, List<List<Long>> byDay, Set<Turn> taken, Goal goal) {
        Studied item = need.outlook().item();
        if (goal.today() != null && goal.today().contains(item.id()) && need.from() == 0) {
            return 0;
        }
        int lightest = -1;
        int load = goal.mostADay();
        for (int day = goal.day() - 1; day >= Math.max(need.from(), goal.today() == null ? 0 : 1); day--) {
            if (byDay.get(day).size() < load && !taken.contains(new Turn(item.note(), day))) {
                lightest = day;
                load = byDay.get(day).size();
            }
        }
        return lightest;
    }
}
