package onbai.teaching.report;

import com.google.common.primitives.ImmutableLongArray;
import java.time.Instant;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import onbai.teaching.report.LessonStates.Stage;
import onbai.teaching.sums.PartialSums;
import org.jspecify.annotations.Nullable;

/** The totals of some students, added up. A {@link ClassSummary} shows those of a whole class. */
final class ClassSums implements PartialSums.Sum<ClassSums> {
    /** Mostly the shortlists. */
    private static final int FIXED_BYTES = 5_000;

    private static final int COLUMN_BYTES = 150;

    static final class Lesson {
        final Mean recall = new Mean();
        long done;
        long faded;
        long stopped;

        private void addAll(Lesson other) {
            recall.addAll(other.recall);
            done += other.done;
            faded += other.faded;
            stopped += other.stopped;
        }
    }

    final List<Lesson> lessons;
    final List<Spread> work;
    final Spread grades = new Spread();
    final Mean lessonsDone = new Mean();
    final Mean soFar = new Mean();
    final Mean firstTry = new Mean();
    final Mean recall = new Mean();
    final Map<Need, Integer> needs = new EnumMap<>(Need.class);
    final HelpList helpList = new HelpList();
    final Shortlist latest = new Shortlist(Shortlist.LATEST);
    int students;
    int finished;
    int beingMarked;

    private final Instant activeSince;
    private Instant holdUntil = Instant.MAX;

    /** In microseconds. How long each student has been idle changes by the second, so it cannot be added up ahead. */
    private final ImmutableLongArray.Builder activeTimes = ImmutableLongArray.builder();

    ClassSums(Syllabus syllabus, Instant activeSince) {
        this.activeSince = activeSince;
        lessons = Stream.generate(Lesson::new).limit(syllabus.lessons().size()).toList();
        work = Stream.generate(Spread::new).limit(syllabus.graded().size()).toList();
    }

    void add(long student, Instant activeAt, Totals totals, @Nullable Instant totalsHoldUntil) {
        shortenTo(totalsHoldUntil);
        students++;
        finished += totals.lessonsDone() == lessons.size() ? 1 : 0;
        beingMarked += totals.pending().isEmpty() ? 0 : 1;
        activeTimes.add(micros(activeAt));
        latest.add(new Shortlist.Candidate(student, activeAt, 0));
        lessonsDone.add(totals.lessonsDone());
        grades.add(totals.grade());
        soFar.add(totals.soFar());
        firstTry.add(totals.firstTry());
        recall.add(totals.recall());
        for (Concern concern : totals.concerns().all()) {
            needs.merge(concern.need(), 1, Integer::sum);
            helpList.add(student, activeAt, concern.need(), concern.amount());
        }
        LessonStates states = totals.lessons();
        if (totals.lessonsDone() < lessons.size() && activeAt.isBefore(activeSince)) {
            lessons.get(states.place()).stopped++;
        }
        for (int i = 0; i < lessons.size(); i++) {
            Lesson lesson = lessons.get(i);
            Integer percent = states.recall(i);
            lesson.recall.add(percent);
            if (states.stage(i) == Stage.DONE) {
                lesson.done++;
                lesson.faded += percent != null && percent < PercentCell.KNOWS ? 1 : 0;
            }
        }
        for (int i = 0; i < work.size(); i++) {
            work.get(i).add(totals.scores().get(i));
        }
    }

    @Override
    public void addAll(ClassSums later) {
        shortenTo(later.holdUntil);
        students += later.students;
        finished += later.finished;
        beingMarked += later.beingMarked;
        activeTimes.addAll(later.activeTimes.build());
        latest.addAll(later.latest);
        lessonsDone.addAll(later.lessonsDone);
        grades.addAll(later.grades);
        soFar.addAll(later.soFar);
        firstTry.addAll(later.firstTry);
        recall.addAll(later.recall);
        later.needs.forEach((need, count) -> needs.merge(need, count, Integer::sum));
        helpList.addAll(later.helpList);
        for (int i = 0; i < lessons.size(); i++) {
            lessons.get(i).addAll(later.lessons.get(i));
        }
        for (int i = 0; i < work.size(); i++) {
            work.get(i).addAll(later.work.get(i));
        }
    }

    @Override
    public int bytes() {
        return FIXED_BYTES + COLUMN_BYTES * (lessons.size() + work.size()) + Long.BYTES * students;
    }

    /** Whether none of the students' dates has passed since they were counted. */
    boolean holdAt(Instant now) {
        return now.isBefore(holdUntil);
    }

    /** How many have done nothing at that time or after. */
    long silentSince(Instant time) {
        long end = micros(time);
        return activeTimes.build().stream().filter(at -> at < end).count();
    }

    private void shortenTo(@Nullable Instant end) {
        if (end != null && end.isBefore(holdUntil)) {
            holdUntil = end;
        }
    }

    private static long micros(Instant time) {
        return TimeUnit.SECONDS.toMicros(time.getEpochSecond()) + TimeUnit.NANOSECONDS.toMicros(time.getNano());
    }
}
