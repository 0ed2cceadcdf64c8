package onbai.teaching.report;

import com.google.common.collect.Streams;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import onbai.catalog.LiveLesson;
import onbai.learning.grade.GradedWork;

/** What the pages show of a whole class. */
public final class ClassSummary {
    /** The upper ends of the bands of {@link #lastSeen}, in days. One more band takes the rest. */
    static final List<Integer> IDLE_BANDS = List.of(1, 3, 7, 14, 28);

    private static final int WORST_LESSONS = 3;

    private final ClassReport report;
    private final ClassSums sums;
    private final Instant now;
    private final List<LessonLine> lessons;

    /**
     * How many students stand where with one lesson.
     *
     * @param faded done, but with recall below {@link PercentCell#KNOWS}
     */
    public record LessonLine(LiveLesson lesson, long done, long faded, long stopped, PercentCell recall) {
        private static LessonLine of(LiveLesson lesson, ClassSums.Lesson sums) {
            Double percent = sums.recall.value();
            return new LessonLine(
                    lesson,
                    sums.done,
                    sums.faded,
                    sums.stopped,
                    PercentCell.ofRecall(percent == null ? null : percent / 100));
        }

        public int number() {
            return lesson.position() + 1;
        }
    }

    ClassSummary(ClassReport report, ClassSums sums, Instant now) {
        this.report = report;
        this.sums = sums;
        this.now = now;
        lessons = Streams.zip(report.syllabus().lessons().stream(), sums.lessons.stream(), LessonLine::of)
                .toList();
    }

    public ClassReport report() {
        return report;
    }

    public int students() {
        return sums.students;
    }

    /** Those who have not been silent for long enough to be {@link Need#AWAY}. */
    public long active() {
        return sums.students - sums.silentSince(Need.awayIfSilentSince(now));
    }

    public int finished() {
        return sums.finished;
    }

    /** The students whose grades may yet rise by a mark. */
    public int beingMarked() {
        return sums.beingMarked;
    }

    /** A count of students as a share of the class. */
    public double share(Number count) {
        return sums.students == 0 ? 0 : count.doubleValue() / sums.students;
    }

    public Spread grades() {
        return sums.grades;
    }

    public PercentCell soFar() {
        return PercentCell.ofScore(sums.soFar.value());
    }

    public PercentCell recall() {
        return PercentCell.ofRecall(sums.recall.value());
    }

    public Map<Need, Integer> needs() {
        return sums.needs;
    }

    public List<LessonLine> lessons() {
        return lessons;
    }

    public LessonLine lesson(LiveLesson lesson) {
        return lessons.get(lesson.position());
    }

    public Spread scores(GradedWork graded) {
        return sums.work.get(graded.number() - 1);
    }

    public List<LessonLine> mostStoppedAt() {
        return worst(LessonLine::stopped);
    }

    public List<LessonLine> mostFaded() {
        return worst(LessonLine::faded);
    }

    long lastSeen(int band) {
        long idle = band == 0 ? sums.students : idleFor(IDLE_BANDS.get(band - 1));
        return idle - (band == IDLE_BANDS.size() ? 0 : idleFor(IDLE_BANDS.get(band)));
    }

    List<Long> needingHelp() {
        return sums.helpList.students();
    }

    /** The most recently active first. */
    List<Long> latest() {
        return sums.latest.stream().map(Shortlist.Candidate::student).toList();
    }

    Gradebook.Averages averages() {
        Double done = sums.lessonsDone.value();
        return new Gradebook.Averages(
                sums.students,
                PercentCell.ofScore(done == null || lessons.isEmpty() ? null : done / lessons.size()),
                sums.grades.mean(),
                soFar(),
                PercentCell.ofScore(sums.firstTry.value()),
                recall(),
                sums.work.stream().map(Spread::mean).toList());
    }

    private long idleFor(int days) {
        return sums.silentSince(now.minus(Duration.ofDays(days)));
    }

    private List<LessonLine> worst(ToLongFunction<LessonLine> count) {
        return lessons.stream()
                .filter(line -> count.applyAsLong(line) > 0)
                .sorted(Comparator.comparingLong(count).reversed())
                .limit(WORST_LESSONS)
                .toList();
    }
}
