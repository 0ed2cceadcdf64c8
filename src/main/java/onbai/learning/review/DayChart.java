package onbai.learning.review;

import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import onbai.platform.web.Chart;
import onbai.platform.web.Language;

/** A chart with a bar for each of some days in a row. */
public final class DayChart {
    private DayChart() {}

    /** Each of the {@code days} has a value for each of the {@code series}. */
    public static Chart of(LocalDate first, List<List<Long>> days, List<String> series, Language language) {
        var format = DateTimeFormatter.ofPattern(language.text("review.dayPattern"), language.locale());
        List<Chart.Bar> bars = new ArrayList<>();
        for (List<Long> values : days) {
            LocalDate date = first.plusDays(bars.size());
            bars.add(new Chart.Bar(Integer.toString(date.getDayOfMonth()), format.format(date), values));
        }
        return new Chart(language.text("review.day"), series, bars);
    }
}
