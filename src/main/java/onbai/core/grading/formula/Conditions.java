package onbai.core.grading.formula;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import onbai.core.grading.arithmetic.Expression;
import onbai.core.grading.arithmetic.Malformed;
import onbai.core.grading.arithmetic.Numerals;
import onbai.core.grading.arithmetic.Parser;
import onbai.core.grading.arithmetic.Real;
import onbai.core.grading.arithmetic.Syntax;

/** What follows a formula's key, each after a {@code ;}: a form, a domain, or "up to a constant". */
final class Conditions {
    private static final Pattern CONSTANT = Pattern.compile("up to a constant(?: in (.+))?");
    private static final Pattern WHOLE = Pattern.compile("(.+) (?:whole|integer)");
    private static final Pattern ORDER = Pattern.compile("[<>]=?|[≤≥]");

    private final Numerals numerals;
    private final Map<String, Real> numbers;
    private final List<RequiredForm> forms = new ArrayList<>();
    private final Map<String, Bounds> bounds = new HashMap<>();
    private final Set<String> varying = new HashSet<>();
    private boolean upToAConstant;

    Conditions(List<String> clauses, Numerals numerals, Map<String, Real> numbers) {
        this.numerals = numerals;
        this.numbers = numbers;
        clauses.forEach(this::read);
    }

    List<RequiredForm> forms() {
        return forms;
    }

    Map<String, Bounds> bounds() {
        return bounds;
    }

    boolean upToAConstant() {
        return upToAConstant;
    }

    /** The letters on which the constant may not depend. Empty for all of the key's. */
    Set<String> varying() {
        return varying;
    }

    private void read(String clause) {
        Optional<RequiredForm> form = Stream.of(RequiredForm.values())
                .filter(one -> one.label().equals(clause))
                .findFirst();
        Matcher constant = CONSTANT.matcher(clause);
        Matcher whole = WHOLE.matcher(clause);
        if (form.isPresent()) {
            forms.add(form.get());
        } else if (constant.matches()) {
            upToAConstant = true;
            varying.addAll(constant.group(1) == null ? List.of() : letters(constant.group(1), clause));
        } else if (whole.matches()) {
            limit(letters(whole.group(1), clause), new Bounds(Bounds.ANY.low(), Bounds.ANY.high(), true));
        } else {
            readOrder(clause);
        }
    }

    private void readOrder(String clause) {
        List<String> sides = List.of(ORDER.split(clause, -1));
        List<String> signs =
                ORDER.matcher(clause).results().map(MatchResult::group).toList();
        if (signs.isEmpty()) {
            throw unknown(clause);
        }
        for (int i = 0; i < signs.size(); i++) {
            Real before = value(sides.get(i));
            double edge = (before.exists() ? before : value(sides.get(i + 1))).toDouble();
            if (Double.isNaN(edge)) {
                throw unknown(clause);
            }
            boolean above = signs.get(i).matches("[<≤].?") == before.exists();
            boolean strict = signs.get(i).matches("[<>]");
            limit(
                    letters(sides.get(before.exists() ? i + 1 : i), clause),
                    above
                            ? new Bounds(strict ? Math.nextUp(edge) : edge, Bounds.ANY.high(), false)
                            : new Bounds(Bounds.ANY.low(), strict ? Math.nextDown(edge) : edge, false));
        }
    }

    private void limit(List<String> letters, Bounds limit) {
        for (String letter : letters) {
            Bounds both = bounds.merge(letter, limit, Bounds::and);
            if (both.low() >= both.high()) {
                throw new Malformed("The conditions leave no values for " + letter + ". Go from low to high.");
            }
        }
    }

    private Real value(String side) {
        return side.matches(".*\\D,.*|.*\\d, .*") ? Real.NONE : parse(side).value(numbers);
    }

    private List<String> letters(String list, String clause) {
        return Stream.of(list.split(",", -1))
                .map(this::parse)
                .map(letter -> {
                    if (letter instanceof Expression.Name name) {
                        return name.name();
                    }
                    throw unknown(clause);
                })
                .toList();
    }

    private Expression parse(String text) {
        return new Parser(text.strip(), Syntax.FORMULA, numerals, numbers.keySet()).whole();
    }

    private static Malformed unknown(String clause) {
        return new Malformed("\"" + clause + "\" is no condition of a formula. Write \"factored\", \"expanded\","
                + " \"simplified\", \"solved\", \"up to a constant\", a domain such as \"x > 0\", or \"n whole\".");
    }
}
