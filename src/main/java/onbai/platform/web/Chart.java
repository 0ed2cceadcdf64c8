package onbai.platform.web;

import java.util.List;

/**
 * What the {@code barChart} tag draws. Its page loads {@code charts.css}.
 *
 * @param axis what the bars are, such as "Lesson"
 * @param series one name, or two for stacked bars
 */
public record Chart(String axis, List<String> series, List<Bar> bars) {
    private static final int MOST_TICKS = 12;

    /**
     * One column.
     *
     * @param tick a few characters under the bar
     * @param values one for each series, from the bottom up, none negative
     */
    public record Bar(String tick, String label, List<Long> values) {
        public static Bar of(String label, long value) {
            return new Bar(label, label, List.of(value));
        }

        long total() {
            return values.stream().mapToLong(Long::longValue).sum();
        }
    }

    /** The top of the scale: an even, round number that no bar exceeds. */
    public long top() {
        long highest = Math.max(2, bars.stream().mapToLong(Bar::total).max().orElse(0));
        long step = highest < 20 ? 2 : (long) Math.pow(10, Math.floor(Math.log10(highest / 2.0)));
        return (highest + step - 1) / step * step;
    }

    public long middle() {
        return top() / 2;
    }

    /** Whether the bar at this index has room for its tick. */
    public boolean ticks(int index) {
        return index % ((bars.size() + MOST_TICKS - 1) / MOST_TICKS) == 0;
    }

    public String number(long value, Language language) {
        return String.format(language.locale(), "%,d", value);
    }
}
