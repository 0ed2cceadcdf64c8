package onbai.authoring.exchange.qti;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import onbai.authoring.exchange.bank.Media;
import onbai.authoring.exchange.bank.Text;
import onbai.authoring.exchange.bank.Unfit;
import onbai.authoring.exchange.bank.Weighted;
import onbai.authoring.exchange.bank.Xml;

/** What a question's {@code <resprocessing>} gives marks for, and the feedback that it shows. */
final class Scoring {
    private static final String FOR_ANY_WRONG = "general_incorrect_fb";
    private static final Set<String> FOR_ALL = Set.of("general_fb", "correct_fb");

    /**
     * A {@code <respcondition>}.
     *
     * @param tests the comparisons that must hold, without those under a {@code <not>}
     */
    record Rule(List<Xml> tests, double score, List<String> feedback) {
        List<String> values() {
            return tests.stream()
                    .filter(test -> test.name().equals("varequal"))
                    .map(Xml::value)
                    .toList();
        }
    }

    private final List<Rule> rules;
    private final Map<String, Text> feedback = new LinkedHashMap<>();

    Scoring(Xml item, Media media) {
        rules = item.find("respcondition").stream().map(Scoring::rule).toList();
        item.all("itemfeedback").forEach(remark -> feedback.put(remark.attribute("ident"), QtiText.of(remark, media)));
    }

    /** Those that give marks. */
    List<Rule> rules() {
        return rules.stream()
                .filter(rule -> rule.score() > 0 && !rule.tests().isEmpty())
                .toList();
    }

    /** As {@link #rules}, for a type that cannot do without. */
    List<Rule> requireRules() {
        if (rules().isEmpty()) {
            throw Unfit.noFullMark();
        }
        return rules();
    }

    /** Against the best rule, since a score may be in points or in percent. */
    double percent(Rule rule) {
        return 100
                * rule.score()
                / rules().stream().mapToDouble(Rule::score).max().orElse(1);
    }

    /** For choosing an option in a response. */
    double percent(Xml response, Xml option) {
        List<Rule> own = rules().stream()
                .filter(rule -> rule.tests().stream()
                        .anyMatch(test -> test.attribute("respident").equals(response.attribute("ident"))))
                .toList();
        double best = own.stream().mapToDouble(Rule::score).max().orElse(1);
        return own.stream()
                .filter(rule -> rule.values().contains(option.attribute("ident")))
                .mapToDouble(rule -> 100 * rule.score() / best)
                .max()
                .orElse(0);
    }

    /** Takes the feedback that is shown for this answer alone, which then is no part of the explanation. */
    Text takeFeedback(String value) {
        return rules.stream()
                .filter(rule -> rule.values().equals(List.of(value)))
                .flatMap(rule -> rule.feedback().stream())
                .filter(ident ->
                        feedback.containsKey(ident) && !FOR_ALL.contains(ident) && !ident.equals(FOR_ANY_WRONG))
                .findFirst()
                .map(feedback::remove)
                .orElse(Text.EMPTY);
    }

    /** All the feedback that is left. */
    List<Text> explanations(Consumer<String> warn) {
        if (feedback.remove(FOR_ANY_WRONG) != null) {
            warn.accept("Its message for any wrong answer gives way to Onbai's own.");
        }
        return List.copyOf(feedback.values());
    }

    private static Rule rule(Xml condition) {
        return new Rule(
                condition.find("not", "varequal", "vargte", "vargt", "varlte", "varlt").stream()
                        .filter(test -> !test.name().equals("not"))
                        .toList(),
                condition.all("setvar").stream()
                        .filter(change -> !change.attribute("action").equals("Subtract"))
                        .mapToDouble(change -> Weighted.parsePercent(change.value()))
                        .sum(),
                condition.all("displayfeedback").stream()
                        .map(link -> link.attribute("linkrefid"))
                        .toList());
    }
}
