package onbai.teaching.report;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import onbai.catalog.LiveItem;
import onbai.catalog.LiveLesson;
import onbai.core.scheduling.Fsrs;
import onbai.core.scheduling.Memory;
import onbai.learning.record.Ids;
import onbai.learning.record.Standing;
import onbai.learning.record.Work;
import org.jspecify.annotations.Nullable;

/** Adds up what one student has done. What is no longer in the course still counts in the grade, and only there. */
final class Tally {
    private record Concern(Need need, long subject, double amount) {}

    private final Syllabus syllabus;
    private final Fsrs model;
    private final Instant now;
    private final List<Long> doneItems = new ArrayList<>();
    private final List<Long> passedLessons = new ArrayList<>();
    private final List<Long> passedCheckpoints = new ArrayList<>();
    private final Map<Work, Double> scores = new HashMap<>();
    private final Mean grade = new Mean();
    private final Mean firstTry = new Mean();
    private final Mean recall = new Mean();
    private final List<Mean> lessonRecall;
    private final boolean[] begun;
    private @Nullable Concern concern;

    Tally(Syllabus syllabus, Fsrs model, Instant now) {
        this.model = model;
        this.syllabus = syllabus;
        this.now = now;
        this.begun = new boolean[syllabus.lessons().size()];
        this.lessonRecall = Stream.generate(Mean::new).limit(begun.length).toList();
    }

    void item(long id, boolean done, int tries, @Nullable Double firstScore, Memory memory, Instant reviewedAt) {
        firstTry.add(firstScore);
        LiveLesson lesson = begin(id, done);
        if (lesson == null) {
            return;
        }
        // On the day of a review the model gives 100%, even after a miss.
        long days = Math.max(1, Duration.between(reviewedAt, now).toDays());
        double chance = model.recall(memory, days);
        recall.add(chance);
        lessonRecall.get(lesson.position()).add(chance);
        if (!done && tries >= Need.STUCK_AFTER_TRIES && !lesson.isCheckpoint()) {
            note(Need.STUCK, id, tries);
        }
    }

    void passage(long lesson) {
        passedLessons.add(lesson);
    }

    void mark(String kind, long subject, double score, boolean passed) {
        var work = new Work(syllabus.course(), kind, subject);
        boolean checkpoint = kind.equals(Work.CHECKPOINT);
        if (!checkpoint) {
            begin(subject, passed);
        } else if (passed) {
            passedCheckpoints.add(subject);
        }
        if (work.isGraded()) {
            grade.add(score);
            scores.put(work, score);
            syllabus.find(kind, subject).ifPresent(graded -> {
                begun[graded.lesson().position()] = true;
                if (!passed) {
                    note(checkpoint ? Need.CHECKPOINT : Need.CODE, subject, score);
                }
            });
        }
    }

    Totals totals(Instant activeAt) {
        var standing = new Standing(Ids.of(doneItems), Ids.of(passedLessons), Ids.of(passedCheckpoints), List.of());
        LessonStates lessons = LessonStates.allNew(begun.length);
        int done = 0;
        for (LiveLesson lesson : syllabus.lessons()) {
            Stage stage = standing.hasDone(lesson) ? Stage.DONE : begun[lesson.position()] ? Stage.BEGUN : Stage.NEW;
            done += stage == Stage.DONE ? 1 : 0;
            lessons.set(
                    lesson.position(),
                    stage,
                    lessonRecall.get(lesson.position()).value());
        }
        List<@Nullable Double> columns = new ArrayList<>();
        syllabus.graded().forEach(graded -> columns.add(scores.get(graded.work())));
        noteIfLow(Need.GUESSING, firstTry, Need.LOW_ACCURACY);
        noteIfLow(Need.FORGETTING, recall, Need.LOW_RECALL);
        if (done < begun.length && activeAt.isBefore(Need.awayIfSilentSince(now))) {
            concern = new Concern(Need.AWAY, 0, 0);
        }
        return new Totals(
                done,
                (grade.count() == 0 && syllabus.graded().isEmpty() ? firstTry : grade).value(),
                firstTry.value(),
                recall.value(),
                concern == null ? null : concern.need(),
                concern == null ? 0 : concern.subject(),
                concern == null ? 0 : concern.amount(),
                lessons,
                columns);
    }

    /** Returns the item's lesson, or null if students cannot see it now. */
    private @Nullable LiveLesson begin(long item, boolean done) {
        LiveLesson lesson =
                syllabus.course().findItem(item).map(LiveItem::lesson).orElse(null);
        if (lesson == null || !lesson.isListed()) {
            return null;
        }
        begun[lesson.position()] = true;
        if (done) {
            doneItems.add(item);
        }
        return lesson;
    }

    private void noteIfLow(Need need, Mean mean, double low) {
        Double value = mean.value();
        if (value != null && value < low && mean.count() >= Need.FEWEST_ANSWERS_TO_JUDGE) {
            note(need, 0, value);
        }
    }

    /** Keeps the need that is declared first. */
    private void note(Need need, long subject, double amount) {
        if (concern == null || need.compareTo(concern.need()) < 0) {
            concern = new Concern(need, subject, amount);
        }
    }
}
