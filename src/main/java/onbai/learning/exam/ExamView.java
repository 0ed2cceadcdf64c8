package onbai.learning.exam;

import java.time.LocalDate;
import java.time.format.FormatStyle;
import java.util.List;
import onbai.catalog.LiveLesson;
import onbai.learning.review.DayChart;
import onbai.platform.web.Chart;
import onbai.platform.web.Language;
import org.jspecify.annotations.Nullable;

/**
 * What a learner is told about one subject before an exam.
 *
 * @param foreseen of the exam that they have set, or else of the next in the schedule
 * @param preparing they have set it, so its extra reviews are in their queue
 * @param lessons those that can be practised
 * @param unmetCards of a deck
 */
public record ExamView(
        Subject subject,
        LocalDate today,
        PlanExams.@Nullable Foreseen foreseen,
        boolean preparing,
        List<Exam> scheduled,
        List<LiveLesson> lessons,
        List<DeckContents.Subdeck> subdecks,
        int unmetCards,
        int recentMisses) {

    private static final int DAYS_CHARTED = 30;

    public int target() {
        return foreseen == null ? Exam.USUAL_TARGET : foreseen.exam().target();
    }

    /** The checkpoint whose day is the exam's, or 0. */
    public long checkpoint() {
        LiveLesson checkpoint = foreseen == null ? null : foreseen.exam().checkpoint();
        return checkpoint == null ? 0 : checkpoint.id();
    }

    public String ownDay() {
        return foreseen == null || checkpoint() != 0
                ? ""
                : foreseen.exam().day().toString();
    }

    /** As the page rounds it. */
    public boolean fallsShort() {
        return foreseen != null && Math.round(100 * foreseen.plan().withExtra()) < target();
    }

    /** The items that it covers which are not in review, and so not in the figures. */
    public long unmet() {
        if (foreseen == null) {
            return 0;
        }
        return unmetCards
                + lessons.stream()
                        .filter(foreseen.exam()::covers)
                        .flatMap(lesson -> lesson.practice().stream())
                        .filter(item -> !item.kind().isWork() && !foreseen.met().containsKey(item.id()))
                        .count();
    }

    public String date(LocalDate day, Language language) {
        return language.date(day, FormatStyle.FULL);
    }

    public Chart chart(Language language) {
        List<List<Long>> byDay = foreseen == null ? List.of() : foreseen.plan().extraByDay();
        int skipped = Math.max(0, byDay.size() - DAYS_CHARTED);
        return DayChart.of(
                today.plusDays(skipped),
                byDay.stream()
                        .skip(skipped)
                        .map(ids -> List.of((long) ids.size()))
                        .toList(),
                List.of(language.text("exam.extraReviews")),
                language);
    }
}
