package onbai.teaching.report;

import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import onbai.catalog.LiveLesson;
import onbai.core.standing.Percent;
import onbai.learning.grade.GradedWork;
import org.jspecify.annotations.Nullable;

/** A whole class, added up one student at a time. */
public final class Summary {
    /** The upper ends of the bands of {@link #lastSeen}, in days. One more band takes the rest. */
    static final List<Integer> IDLE_BANDS = List.of(1, 3, 7, 14, 28);

    private static final int WORST_LESSONS = 3;

    private final Instant now;
    private final Instant activeSince;
    private final List<LessonLine> lessons;
    private final List<Scores> work;
    private final Scores grades = new Scores();
    private final Mean soFar = new Mean();
    private final Mean recall = new Mean();
    private final Map<Need, Integer> needs = new EnumMap<>(Need.class);
    private final HelpList helpList = new HelpList();
    private final long[] lastSeen = new long[IDLE_BANDS.size() + 1];
    private int students;
    private int active;
    private int finished;
    private int beingMarked;

    /** How many students stand where with one lesson. */
    public static final class LessonLine {
        public final LiveLesson lesson;
        public long done;
        /** Done, but with recall below {@link Cell#KNOWS}. */
        public long faded;

        public long stopped;
        private final Mean recall = new Mean();

        LessonLine(LiveLesson lesson) {
            this.lesson = lesson;
        }

        public int number() {
            return lesson.position() + 1;
        }

        public Cell recall() {
            Double percent = recall.value();
            return Cell.ofRecall(percent == null ? null : percent / 100);
        }
    }

    /** A spread of scores, in bands of ten points. */
    public static final class Scores {
        final long[] bands = new long[10];
        private final Mean mean = new Mean();

        void add(@Nullable Double score) {
            if (score != null) {
                mean.add(score);
                bands[Math.min(bands.length - 1, Percent.of(score).intValue() / 10)]++;
            }
        }

        public int count() {
            return mean.count();
        }

        public Cell mean() {
            return Cell.ofScore(mean.value());
        }
    }

    Summary(Syllabus syllabus, Instant now) {
        this.now = now;
        activeSince = Need.awayIfSilentSince(now);
        lessons = syllabus.lessons().stream().map(LessonLine::new).toList();
        work = Stream.generate(Scores::new).limit(syllabus.graded().size()).toList();
    }

    void add(long student, Instant activeAt, Totals totals) {
        students++;
        active += activeAt.isBefore(activeSince) ? 0 : 1;
        finished += totals.lessonsDone() == lessons.size() ? 1 : 0;
        lastSeen[idleBand(Duration.between(activeAt, now).toDays())]++;
        beingMarked += totals.pending().isEmpty() ? 0 : 1;
        grades.add(totals.grade());
        soFar.add(totals.soFar());
        recall.add(totals.recall());
        LessonStates states = totals.lessons();
        for (Concern concern : totals.concerns().all()) {
            needs.merge(concern.need(), 1, Integer::sum);
            helpList.add(student, activeAt, concern.need(), concern.amount());
        }
        if (totals.lessonsDone() < lessons.size() && activeAt.isBefore(activeSince)) {
            lessons.get(states.place()).stopped++;
        }
        for (int i = 0; i < lessons.size(); i++) {
            LessonLine line = lessons.get(i);
            Integer percent = states.recall(i);
            line.recall.add(percent);
            if (states.stage(i) == Stage.DONE) {
                line.done++;
                line.faded += percent != null && percent < Cell.KNOWS ? 1 : 0;
            }
        }
        for (int i = 0; i < work.size(); i++) {
            work.get(i).add(totals.scores().get(i));
        }
    }

    public int students() {
        return students;
    }

    public int active() {
        return active;
    }

    public int finished() {
        return finished;
    }

    /** The students whose grades may yet rise by a mark. */
    public int beingMarked() {
        return beingMarked;
    }

    /** A count of students as a share of the class. */
    public double share(Number count) {
        return students == 0 ? 0 : count.doubleValue() / students;
    }

    public Scores grades() {
        return grades;
    }

    public Cell soFar() {
        return Cell.ofScore(soFar.value());
    }

    public Cell recall() {
        return Cell.ofRecall(recall.value());
    }

    public Map<Need, Integer> needs() {
        return needs;
    }

    public List<LessonLine> lessons() {
        return lessons;
    }

    public LessonLine lesson(LiveLesson lesson) {
        return lessons.get(lesson.position());
    }

    public Scores scores(GradedWork graded) {
        return work.get(graded.number() - 1);
    }

    public List<LessonLine> mostStoppedAt() {
        return worst(line -> line.stopped);
    }

    public List<LessonLine> mostFaded() {
        return worst(line -> line.faded);
    }

    long lastSeen(int band) {
        return lastSeen[band];
    }

    List<Long> needingHelp() {
        return helpList.students();
    }

    private static int idleBand(long days) {
        return (int) IDLE_BANDS.stream().filter(end -> days >= end).count();
    }

    private List<LessonLine> worst(ToLongFunction<LessonLine> count) {
        return lessons.stream()
                .filter(line -> count.applyAsLong(line) > 0)
                .sorted(Comparator.comparingLong(count).reversed())
                .limit(WORST_LESSONS)
                .toList();
    }
}
