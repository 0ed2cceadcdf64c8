package onbai.teaching.report;

import java.util.List;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import onbai.platform.web.Chart;
import onbai.platform.web.Chart.Bar;
import onbai.platform.web.Language;
import onbai.teaching.report.ClassSummary.LessonLine;

/** A class's summary as charts. */
public record Charts(ClassSummary summary, Language language) {

    public Chart dropOut() {
        return byLesson(
                "report.finishedIt",
                "report.stoppedHere",
                lines -> List.of(mean(lines, LessonLine::done), sum(lines, LessonLine::stopped)));
    }

    public Chart memory() {
        return byLesson(
                "report.stillKnowIt",
                "report.haveFaded",
                lines -> List.of(mean(lines, line -> line.done() - line.faded()), mean(lines, LessonLine::faded)));
    }

    public Chart lastSeen() {
        List<Integer> ends = ClassSummary.IDLE_BANDS;
        List<Bar> bars = IntStream.rangeClosed(0, ends.size())
                .mapToObj(band -> Bar.of(
                        band == 0
                                ? "< " + ends.get(0)
                                : ends.get(band - 1) + (band == ends.size() ? "+" : "–" + (ends.get(band) - 1)),
                        summary.lastSeen(band)))
                .toList();
        return ofStudents("report.daysSinceActive", bars);
    }

    public Chart spread(Spread scores) {
        int last = scores.bands.length - 1;
        List<Bar> bars = IntStream.rangeClosed(0, last)
                .mapToObj(band -> new Bar(
                        Integer.toString(10 * band),
                        10 * band + "–" + (band == last ? 100 : 10 * band + 9) + "%",
                        List.of(scores.bands[band])))
                .toList();
        return ofStudents("report.score", bars);
    }

    private Chart ofStudents(String axis, List<Bar> bars) {
        return new Chart(language.text(axis), List.of(language.text("report.students")), bars);
    }

    private Chart byLesson(String lower, String upper, Function<List<LessonLine>, List<Long>> values) {
        List<Bar> bars = LessonRange.bars(summary.lessons().size()).stream()
                .map(range -> {
                    List<LessonLine> lines = range.lines(summary);
                    String label = lines.size() > 1
                            ? range.label()
                            : range.first() + ". " + lines.get(0).lesson().title();
                    return new Bar(Integer.toString(range.first()), label, values.apply(lines));
                })
                .toList();
        return new Chart(language.text("report.lesson"), List.of(language.text(lower), language.text(upper)), bars);
    }

    private static long sum(List<LessonLine> lines, ToLongFunction<LessonLine> count) {
        return lines.stream().mapToLong(count).sum();
    }

    private static long mean(List<LessonLine> lines, ToLongFunction<LessonLine> count) {
        return Math.round((double) sum(lines, count) / lines.size());
    }
}
