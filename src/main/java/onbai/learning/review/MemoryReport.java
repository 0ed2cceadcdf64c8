package onbai.learning.review;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveItem;
import onbai.catalog.LiveLesson;
import onbai.core.scheduling.Forecast;
import onbai.learning.cards.Deck;
import onbai.platform.web.Chart;
import onbai.platform.web.Language;

/**
 * A learner's own memory.
 *
 * @param forecast what the queue will hand out on each day from today
 */
public record MemoryReport(
        LocalDate today,
        List<CourseRecall> courses,
        List<DeckRecall> decks,
        List<Forecast.Day<Reviewable>> forecast,
        ReviewTallies.Log log,
        List<LiveItem> suspended) {

    private static final int LESSONS_SHOWN = 100;
    private static final int CALENDAR_WEEKS = 20;

    /** Fewer reviews than this say little about a share. */
    private static final int FEWEST_TO_COMPARE = 5;

    /** {@code recall} is the mean predicted chance of recalling its answered items today. */
    public record LessonRecall(LiveLesson lesson, int items, double recall) {}

    public record DeckRecall(Deck deck, int items, double recall) {}

    public record CourseRecall(LiveCourse course, List<LessonRecall> lessons) {
        public double recall() {
            return lessons.stream()
                            .mapToDouble(one -> one.recall() * one.items())
                            .sum()
                    / Math.max(1, lessons.stream().mapToInt(LessonRecall::items).sum());
        }

        /** In reading order. Of a long course, only the weakest. */
        public List<LessonRecall> shown() {
            return lessons.stream()
                    .sorted(Comparator.comparingDouble(LessonRecall::recall))
                    .limit(LESSONS_SHOWN)
                    .sorted(Comparator.comparingInt(one -> one.lesson().position()))
                    .toList();
        }
    }

    /** {@code level} runs from 0, for no review, to 3. */
    public record Day(LocalDate date, int reviews, int level) {}

    public int items() {
        return lessons().mapToInt(LessonRecall::items).sum()
                + decks.stream().mapToInt(DeckRecall::items).sum();
    }

    public double recall() {
        return (lessons().mapToDouble(one -> one.recall() * one.items()).sum()
                        + decks.stream()
                                .mapToDouble(one -> one.recall() * one.items())
                                .sum())
                / Math.max(1, items());
    }

    public int streak() {
        return log.streak(today);
    }

    /** Whole weeks from a Monday, up to today. */
    public List<Day> calendar() {
        return today.minusWeeks(CALENDAR_WEEKS - 1)
                .with(DayOfWeek.MONDAY)
                .datesUntil(today.plusDays(1))
                .map(date -> {
                    int reviews = log.on(date).reviews();
                    return new Day(date, reviews, reviews == 0 ? 0 : reviews < 10 ? 1 : reviews < 40 ? 2 : 3);
                })
                .toList();
    }

    public long activeDays() {
        return calendar().stream().filter(day -> day.reviews() > 0).count();
    }

    public Chart forecastChart(Language language) {
        int series = forecast.stream().anyMatch(day -> !day.fresh().isEmpty()) ? 2 : 1;
        return DayChart.of(
                today,
                forecast.stream()
                        .map(day -> List.of((long) day.reviews().size(), (long)
                                        day.fresh().size())
                                .subList(0, series))
                        .toList(),
                List.of(language.text("review.dueItems"), language.text("cards.new"))
                        .subList(0, series),
                language);
    }

    /** Reviews grouped by what the model predicted, from the least likely up. A thin group joins the next. */
    public List<ReviewTallies.Sum> calibration() {
        List<ReviewTallies.Sum> groups = new ArrayList<>();
        ReviewTallies.Sum open = ReviewTallies.Sum.NONE;
        for (ReviewTallies.Sum tenth : log.byTenth().values()) {
            open = open.plus(tenth);
            if (open.reviews() >= FEWEST_TO_COMPARE) {
                groups.add(open);
                open = ReviewTallies.Sum.NONE;
            }
        }
        if (!groups.isEmpty()) {
            groups.add(groups.remove(groups.size() - 1).plus(open));
        }
        return groups;
    }

    private Stream<LessonRecall> lessons() {
        return courses.stream().flatMap(course -> course.lessons().stream());
    }
}
