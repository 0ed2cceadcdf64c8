package onbai.lab.experiments;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import onbai.platform.web.Chart;
import onbai.platform.web.Language;

/**
 * One chart with its table, under the message {@code lab.chart.NAME}. Its arms have the same measures.
 *
 * @param ticks what the spreads of its two arms are counted over; with none, the chart shows one measure of each arm
 */
public record Comparison(String name, List<Arm> arms, List<String> ticks) {

    static Comparison of(String name, Arm... arms) {
        return new Comparison(name, List.of(arms), List.of());
    }

    public String titleKey() {
        return charted() == 0 ? "lab.chart." + name : columns().get(charted()).labelKey();
    }

    public List<Arm.Count> columns() {
        return arms.get(0).counts();
    }

    /** The first measure that is not 0 throughout: on one replica, no strategy signs anybody out. */
    private int charted() {
        return IntStream.range(0, columns().size())
                .filter(i -> arms.stream().anyMatch(arm -> arm.counts().get(i).value() != 0))
                .findFirst()
                .orElse(0);
    }

    public Chart chart(Language language) {
        List<String> strategies =
                arms.stream().map(arm -> language.text(arm.labelKey())).toList();
        List<Chart.Bar> bars = new ArrayList<>();
        if (ticks.isEmpty()) {
            for (int i = 0; i < arms.size(); i++) {
                bars.add(Chart.Bar.of(
                        strategies.get(i), arms.get(i).counts().get(charted()).value()));
            }
            return new Chart(
                    language.text("lab.strategy"),
                    List.of(language.text(columns().get(charted()).labelKey())),
                    bars);
        }
        // Side by side on one scale, each in its own colour.
        for (int side = 0; side < 2; side++) {
            for (int i = 0; i < ticks.size(); i++) {
                long value = arms.get(side).spread().get(i);
                List<Long> values = side == 0 ? List.of(value, 0L) : List.of(0L, value);
                bars.add(new Chart.Bar(ticks.get(i), strategies.get(side) + ", " + ticks.get(i), values));
            }
        }
        return new Chart(language.text(titleKey()), strategies, bars);
    }
}
