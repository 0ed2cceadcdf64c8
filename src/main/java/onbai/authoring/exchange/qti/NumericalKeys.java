package onbai.authoring.exchange.qti;

import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import onbai.authoring.exchange.bank.SourceGap;
import onbai.authoring.exchange.bank.SourceNumber;
import onbai.authoring.exchange.bank.Unfit;

/** Reads the keys of a question that takes a number. */
record NumericalKeys(Scoring scoring, Consumer<String> warn) {
    /** Canvas's form starts each answer at 0, and one that the author left so is no key to show. */
    SourceGap gap() {
        Predicate<SourceNumber> untouched =
                key -> key.value().signum() == 0 && key.tolerance().signum() == 0;
        List<SourceNumber> keys = scoring.requireRules().stream()
                .map(this::quantity)
                .distinct()
                .sorted(Comparator.comparing(untouched::test))
                .toList();
        if (keys.size() > 1 && keys.stream().anyMatch(untouched)) {
            warn.accept(
                    "It takes 0 beside its other answers, as it did in Canvas. That may be an answer that was left empty.");
        }
        return new SourceGap.Numbers(keys);
    }

    /** Canvas gives a value, the ends of a range, or both. */
    private SourceNumber quantity(Scoring.Rule rule) {
        Function<String, Optional<BigDecimal>> bound = name -> rule.tests().stream()
                .filter(test -> test.name().startsWith(name))
                .findFirst()
                .map(test -> SourceNumber.number(test.value()));
        Optional<BigDecimal> low = bound.apply("vargt");
        Optional<BigDecimal> high = bound.apply("varlt");
        if (low.isPresent() && high.isPresent()) {
            return SourceNumber.between(low.get(), high.get(), scoring.percent(rule));
        } else if (low.isPresent() || high.isPresent()) {
            throw new Unfit("Its answer is a range with one end.");
        }
        return SourceNumber.around(bound.apply("varequal").orElseThrow(), BigDecimal.ZERO, scoring.percent(rule));
    }
}
