package onbai.teaching.report;

import com.google.common.collect.Streams;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import onbai.catalog.LiveItem;
import onbai.catalog.LiveLesson;
import onbai.core.scheduling.Fsrs;
import onbai.core.scheduling.Recall;
import onbai.core.standing.Mark;
import onbai.core.standing.WorkResult;
import onbai.learning.grade.GradeSheet;
import onbai.learning.grade.GradedWork;
import onbai.learning.record.Standing;
import onbai.learning.record.Work;
import onbai.teaching.report.LessonStates.Stage;
import org.jspecify.annotations.Nullable;

/** Adds up what one student has done.  */
final class StudentCounter {
    /** It has no {@code reviewedAt} before its first review. */
    record ItemRow(
            long accountId,
            long itemId,
            boolean done,
            int tries,
            @Nullable Double firstScore,
            double stability,
            boolean missed,
            @Nullable Instant reviewedAt) {}

    private final Syllabus syllabus;
    private final Fsrs model;
    private final Instant now;
    private final List<Long> doneItems = new ArrayList<>();
    private final List<Long> passedLessons = new ArrayList<>();
    private final GradeSheet sheet;
    private final Mean firstTry = new Mean();
    private final Mean recall = new Mean();
    private final List<Mean> lessonRecall;
    private final boolean[] begun;
    private final Map<Need, Concern> concerns = new EnumMap<>(Need.class);

    StudentCounter(Syllabus syllabus, GradeSheet sheet, Fsrs model, Instant now) {
        this.sheet = sheet;
        this.model = model;
        this.syllabus = syllabus;
        this.now = now;
        this.begun = new boolean[syllabus.lessons().size()];
        this.lessonRecall = Stream.generate(Mean::new).limit(begun.length).toList();
    }

    void item(ItemRow item) {
        firstTry.add(item.firstScore());
        LiveLesson lesson =
                item.tries() == 0 && item.reviewedAt() == null && !item.done() ? null : begin(item.itemId());
        if (lesson == null) {
            return;
        } else if (item.done()) {
            doneItems.add(item.itemId());
        } else if (item.tries() >= Need.STUCK_AFTER_TRIES && !lesson.isCheckpoint()) {
            note(new Concern(Need.STUCK, item.itemId(), item.tries()));
        }
        if (item.reviewedAt() != null) {
            double chance = Recall.today(model, item.stability(), item.missed(), item.reviewedAt(), now);
            recall.add(chance);
            lessonRecall.get(lesson.position()).add(chance);
        }
    }

    void passage(long lesson) {
        passedLessons.add(lesson);
    }

    private void work(GradedWork graded, Mark mark) {
        Double score = mark.score();
        LiveLesson lesson = graded.lesson();
        Work work = graded.work();
        WorkResult result = sheet.results().getOrDefault(work, WorkResult.NONE);
        if (lesson == null || (score == null && !result.pending())) {
            return;
        }
        begun[lesson.position()] = true;
        if (score != null && !graded.isPractice() && !result.done() && !result.pending()) {
            note(new Concern(graded.isCheckpoint() ? Need.CHECKPOINT : Need.CODE, work.id(), score));
        }
    }

    /** The next time at which a date passes, and changes who is behind and what counts so far. */
    @Nullable
    Instant holdsUntil() {
        return syllabus.lessons().stream()
                .flatMap(lesson -> Stream.ofNullable(sheet.dates().of(lesson).expectedBy()))
                .filter(now::isBefore)
                .min(Comparator.naturalOrder())
                .orElse(null);
    }

    Totals totals(Instant activeAt) {
        Streams.forEachPair(sheet.work().stream(), sheet.marks().stream(), this::work);
        sheet.results().keySet().stream().filter(work -> !work.isGraded()).forEach(lab -> begin(lab.id()));
        Standing standing = Standing.of(doneItems, passedLessons, sheet.results(), List.of());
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
        List<Long> pending = new ArrayList<>();
        Streams.forEachPair(sheet.work().stream(), sheet.marks().stream(), (work, mark) -> {
            if (!work.isPractice()) {
                columns.add(mark.missed() ? Double.valueOf(0) : mark.score());
                if (sheet.isBeingMarked(work)) {
                    pending.add((long) work.number());
                }
            }
        });
        noteIfLow(Need.GUESSING, firstTry, Need.LOW_ACCURACY);
        noteIfLow(Need.FORGETTING, recall, Need.LOW_RECALL);
        if (done < begun.length && activeAt.isBefore(Need.awayIfSilentSince(now))) {
            note(new Concern(Need.AWAY, 0, 0));
        }
        noteIfBehind(standing);
        return new Totals(
                done,
                sheet.grade().value(),
                sheet.soFar().value(),
                firstTry.value(),
                recall.value(),
                Concerns.of(concerns.values()),
                lessons,
                columns,
                pending);
    }

    /** Returns the item's lesson, or null if students cannot see it now. */
    private @Nullable LiveLesson begin(long item) {
        LiveLesson lesson =
                syllabus.course().findItem(item).map(LiveItem::lesson).orElse(null);
        if (lesson == null || !lesson.isListed()) {
            return null;
        }
        begun[lesson.position()] = true;

        return lesson;
    }

    /** A term that is archived has no dates left to meet. */
    private void noteIfBehind(Standing standing) {
        List<LiveLesson> overdue = syllabus.lessons().stream()
                .filter(lesson ->
                        sheet.dates().of(lesson).isOverdue(now) && standing.isOutstanding(lesson, sheet.results()))
                .toList();
        if (!overdue.isEmpty() && sheet.frozenAt() == null) {
            note(new Concern(Need.BEHIND, overdue.get(0).id(), overdue.size()));
        }
    }

    private void noteIfLow(Need need, Mean mean, double low) {
        Double value = mean.value();
        if (value != null && value < low && mean.count() >= Need.FEWEST_ANSWERS_TO_JUDGE) {
            note(new Concern(need, 0, value));
        }
    }

    /** Keeps the first of each need. */
    private void note(Concern found) {
        concerns.putIfAbsent(found.need(), found);
    }
}
