package onbai.authoring.exchange.qti;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import onbai.authoring.exchange.bank.DrawnNumbers;
import onbai.authoring.exchange.bank.SourceGap;
import onbai.authoring.exchange.bank.SourceNumber;
import onbai.authoring.exchange.bank.Unfit;
import onbai.authoring.exchange.bank.Xml;

/** Reads a formula question. Canvas grades by the answers that it worked out beforehand, one for each set of numbers. */
final class CalculatedKeys {
    private final Xml item;
    private final DrawnNumbers numbers;

    /** The name of the drawn number that is the answer. */
    private final String key;

    /** Adds the sets to {@code numbers}. */
    CalculatedKeys(Xml item, DrawnNumbers numbers) {
        this.item = item;
        this.numbers = numbers;
        String answer = "answer";
        while (item.find("var").stream().map(each -> each.attribute("name")).anyMatch(answer::equals)) {
            answer += "1";
        }
        Map<String, List<BigDecimal>> columns = new LinkedHashMap<>();
        for (Xml set : item.find("var_set")) {
            for (Xml cell : set.find("var", "answer")) {
                String name = cell.name().equals("var") ? cell.attribute("name") : answer;
                columns.computeIfAbsent(name, unused -> new ArrayList<>())
                        .add(SourceNumber.number(cell.value().replace("*10^", "e")));
            }
        }
        numbers.table(columns);
        key = numbers.nameOf(answer)
                .orElseThrow(() -> new Unfit("It has no possible solutions. Generate them in Canvas."));
    }

    /** What shows a variable in the text. Empty for any other name, and for the answer. */
    Optional<String> placeholder(String name) {
        return numbers.nameOf(name).filter(given -> !given.equals(key)).map(given -> "{" + given + "}");
    }

    SourceGap gap() {
        Optional<Xml> margin = item.find("answer_tolerance").stream()
                .filter(each -> !each.value().isEmpty())
                .findFirst();
        String tolerance = margin.map(Xml::value).orElse("0");
        boolean relative = tolerance.endsWith("%")
                || margin.filter(each -> each.attribute("margin_type").equals("percent"))
                        .isPresent();
        return new SourceGap.Numbers(
                List.of(SourceNumber.drawn(key, SourceNumber.number(tolerance.replace("%", "")), relative, 100)));
    }
}
