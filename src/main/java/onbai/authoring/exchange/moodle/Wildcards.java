package onbai.authoring.exchange.moodle;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.CharMatcher;
import com.google.common.primitives.Ints;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import onbai.authoring.exchange.bank.DrawnNumbers;
import onbai.authoring.exchange.bank.Remark;
import onbai.authoring.exchange.bank.SourceItem;
import onbai.authoring.exchange.bank.SourceNumber;
import onbai.authoring.exchange.bank.Text;
import onbai.authoring.exchange.bank.Unfit;
import onbai.authoring.exchange.bank.Xml;

/** The {@code {a}} and {@code {={a} + 1}} of a calculated question. Other questions have none, and keep their braces. */
final class Wildcards {
    private static final Pattern NAME = Pattern.compile("\\{([^{}=][^{}]*+)}");
    private static final Pattern USE = Pattern.compile("\\{=((?:[^{}]|\\{[^{}]++})++)}|" + NAME.pattern());
    private static final String RELATIVE = "1";
    private static final String NOMINAL = "2";

    private final DrawnNumbers numbers = new DrawnNumbers();
    private final SourceItem entry;
    private final boolean calculated;

    Wildcards(Xml question, SourceItem entry) {
        this.entry = entry;
        calculated = question.attribute("type").startsWith("calculated");
        Map<String, List<BigDecimal>> columns = new LinkedHashMap<>();
        for (Xml dataset : question.find("dataset_definition")) {
            List<BigDecimal> values = dataset.find("dataset_item").stream()
                    .sorted(Comparator.comparing(item -> SourceNumber.number("0" + item.value("number"))))
                    .map(item -> SourceNumber.number(item.value("value")))
                    .toList();
            if (values.isEmpty()) {
                numbers.range(
                        dataset.value("name"),
                        SourceNumber.number(dataset.value("minimum")),
                        SourceNumber.number(dataset.value("maximum")),
                        digits(dataset.value("decimals")));
            } else {
                columns.put(dataset.value("name"), values);
            }
        }
        numbers.table(columns);
        if (question.value("synchronize").matches("[12]")) {
            entry.warn("It shared its numbers with other questions. Here each draws its own.");
        }
    }

    List<String> givens() {
        return numbers.lines();
    }

    Text fill(Text text) {
        return fill(text, formula -> formula);
    }

    /** An option shows its results to the decimals or the figures that it asks for. */
    Text option(Xml answer) {
        return fill(MoodleText.of(answer), formula -> {
            int digits = digits(answer.value("correctanswerlength"));
            if (answer.value("correctanswerlength").isEmpty()) {
                return formula;
            } else if (!answer.value("correctanswerformat").equals("2")) {
                return "round(" + formula + ", " + digits + ")";
            }
            String exact = numbers.formula("exact", formula);
            return "round(%1$s, %2$d - floor(log10(max(abs(%1$s), 1e-99))))".formatted(exact, digits - 1);
        });
    }

    /** An answer's formula as its value, to stand before the feedback on it. */
    Text shown(String formula) {
        return Text.plain(formula.equals("*") ? formula : "{" + result(formula) + "}");
    }

    SourceNumber key(Xml answer, double percent) {
        BigDecimal tolerance =
                SourceNumber.number(answer.value("tolerance").isEmpty() ? "0" : answer.value("tolerance"));
        String type = answer.value("tolerancetype");
        if (!Set.of("", RELATIVE, NOMINAL).contains(type)) {
            entry.warn("Its geometric tolerance became a relative one, which reaches a little lower.");
        }
        boolean relative = !type.equals(NOMINAL);
        return SourceNumber.drawn(
                result(answer.value()), relative ? tolerance.movePointRight(2) : tolerance, relative, percent);
    }

    private String result(String formula) {
        return numbers.formula("answer", translate(formula.replaceFirst("^\\{=(.*)}$", "$1")));
    }

    private Text fill(Text text, UnaryOperator<String> rounding) {
        if (!calculated) {
            return text;
        }
        return text.with(USE.matcher(text.source()).replaceAll(use -> {
            Optional<String> name = use.group(1) == null
                    ? numbers.nameOf(use.group(2))
                    : Optional.of(numbers.formula(
                            "result",
                            rounding.apply(translate(text.with(use.group(1)).words()))));
            return name.map(known -> "{" + known + "}").orElse("$0");
        }));
    }

    /** {@code Given:} has PHP's functions under their own names. PHP's {@code ^} is no power. */
    private String translate(String php) {
        String formula = NAME.matcher(CharMatcher.whitespace().trimAndCollapseFrom(php, ' '))
                .replaceAll(name -> numbers.nameOf(name.group(1))
                        .orElseThrow(() -> new Unfit("Its wildcard " + name.group() + " has no dataset.")));
        if (!formula.matches("[-+*/%\\w .,()]++")) {
            throw new Unfit("Its formula \"" + Remark.excerpt(php) + "\" has no equivalent.");
        } else if (formula.contains("%")) {
            entry.warn("The % of a formula dropped the decimals of both sides. Here it keeps them.");
        }
        return formula.replace("**", "^").replaceAll("\\blog(?= ?\\((?:[^(),]|\\([^()]*+\\))*+\\))", "ln");
    }

    private static int digits(String count) {
        return Ints.constrainToRange(requireNonNullElse(Ints.tryParse(count), 0), 0, 15);
    }
}
