package onbai.core.scheduling;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The mean recall on the day of an exam, and the extra reviews that raise each item to a target. Days are counted from
 * today. It takes every review to be done on its day and recalled, and none to be done on the day of the exam.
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
     * @param mostADay extra reviews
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

    public static ExamPlan of(List<Studied> items, Fsrs model, Goal goal) {
        double ifStopped = 0;
        double withUsual = 0;
        List<Need> needs = new ArrayList<>();
        for (Studied item : items) {
            Outlook outlook = outlook(item, model, goal);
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

    private static Outlook outlook(Studied item, Fsrs model, Goal goal) {
        var outlook = new Outlook(item, item.memory(), item.reviewedOn(), recallAsItIs(item, model, goal));
        int day = item.dueOn() == null ? goal.day() : Math.max(0, item.dueOn());
        while (day < goal.day()) {
            outlook = reviewed(outlook, day, model, goal);
            day += model.interval(outlook.memory(), goal.retention());
        }
        return outlook;
    }

    private static Outlook reviewed(Outlook before, int day, Fsrs model, Goal goal) {
        Memory memory = model.next(before.memory(), day - before.reviewedOn(), Rating.GOOD);
        return new Outlook(before.item(), memory, day, model.recall(memory, goal.day() - day));
    }

    /** The later a review, the more is left of it on the day. */
    private static int firstDayThatServes(Outlook outlook, Fsrs model, Goal goal) {
        int earliest = Math.max(Math.max(0, outlook.reviewedOn() + 1), goal.day() - MOST_DAYS_BEFORE);
        int day = goal.day() - 1;
        while (day > earliest && reviewed(outlook, day - 1, model, goal).recall() >= goal.target()) {
            day--;
        }
        return day;
    }

    /** Those with the fewest days to choose from choose first, the weakest among them. Returns the sum of the gains. */
    private static double spread(List<Need> needs, List<List<Long>> byDay, Fsrs model, Goal goal) {
        needs.sort(Comparator.comparingInt(Need::from)
                .reversed()
                .thenComparingDouble(need -> need.outlook().recall()));
        Set<Turn> taken = new HashSet<>();
        double gain = 0;
        for (Need need : needs) {
            Outlook outlook = need.outlook();
            int day = lightestDay(need, byDay, taken, goal);
            if (day >= 0) {
                byDay.get(day).add(outlook.item().id());
                taken.add(new Turn(outlook.item().note(), day));
                gain += reviewed(outlook, day, model, goal).recall() - outlook.recall();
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
