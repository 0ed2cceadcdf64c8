package onbai.authoring.exchange.qti;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import onbai.authoring.exchange.bank.Xml;

/** The type of an {@code <item>}: by Canvas's name for it, or else by its shape. */
final class QtiType {
    private QtiType() {}

    static String of(Xml item, List<Xml> responses, Scoring scoring) {
        String named = QtiItem.field(item, "question_type");
        return named.isEmpty() ? byShape(responses, scoring) : named;
    }

    private static String byShape(List<Xml> responses, Scoring scoring) {
        if (responses.isEmpty()) {
            return "text_only";
        }
        Xml first = responses.get(0);
        String cardinality = first.attribute("rcardinality").toLowerCase(Locale.ROOT);
        boolean numeric = first.name().equals("response_num")
                || first.find("render_fib").stream()
                        .anyMatch(blank -> blank.attribute("fibtype").matches("Decimal|Integer|Scientific"));
        return switch (first.name()) {
            case "response_lid" ->
                responses.size() > 1
                        ? "matching"
                        : Map.of("multiple", "multiple_answers", "ordered", "ordering")
                                .getOrDefault(cardinality, "multiple_choice");
            case "response_str", "response_num" ->
                scoring.rules().isEmpty() ? "essay" : numeric ? "numerical" : "short_answer";
            default -> first.name();
        };
    }
}
