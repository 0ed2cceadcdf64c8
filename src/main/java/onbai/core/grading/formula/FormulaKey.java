package onbai.core.grading.formula;

import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import onbai.core.grading.arithmetic.Arithmetic;
import onbai.core.grading.arithmetic.Expression;
import onbai.core.grading.arithmetic.Keyboards;
import onbai.core.grading.arithmetic.Misread;
import onbai.core.grading.arithmetic.Numerals;
import onbai.core.grading.arithmetic.Operation;
import onbai.core.grading.arithmetic.Real;
import onbai.core.grading.formula.Comparison.Sameness;
import onbai.core.grading.gap.Fit;

/**
 * One accepted formula.
 *
 * @param statement with the drawn numbers in place; empty where they give no result
 * @param letters the variables that the author wrote, though a drawn 0 may have removed one
 */
record FormulaKey(String source, Optional<Statement> statement, Set<String> letters, Conditions conditions) {
    private static final Set<String> CONSTANTS = Set.of("C", "c", "K", "k", "C_1", "c_1");

    /** {@code 2e-1} is read as 0.2. */
    private static final Pattern E_OR_EXPONENT = Pattern.compile("\\de[-+][12](?!\\d)");

    static FormulaKey read(String source, Numerals numerals, Map<String, Real> numbers) {
        try {
            List<String> clauses =
                    List.of(Keyboards.even(source, Arithmetic.MAX_LENGTH).split(" ?(?<!\\\\); ?", -1));
            Statement written = Statement.read(clauses.get(0), numerals, numbers.keySet());
            Set<String> letters = Set.copyOf(Sets.difference(written.letters(), numbers.keySet()));
            var conditions = new Conditions(clauses.subList(1, clauses.size()), numerals, numbers);
            return new FormulaKey(clauses.get(0), withNumbers(written, numbers), letters, conditions);
        } catch (Misread misread) {
            throw misread.inKey(source, "Write it as a student would, as in [[2x + 3]], with abs(x) for bars.");
        }
    }

    private static Optional<Statement> withNumbers(Statement written, Map<String, Real> numbers) {
        try {
            Statement folded = written.map(side -> side.folded(numbers));
            return Optional.of(
                            Collections.disjoint(written.letters(), numbers.keySet())
                                    ? written
                                    : folded.map(side -> Tidying.of(fold(Tidying.of(side)))))
                    .filter(filled -> filled.difference().numbers().allMatch(Real::exists));
        } catch (Misread noValue) {
            return Optional.empty();
        }
    }

    Fit judge(Statement read, AskedFormulas asked) {
        if (statement.isEmpty()) {
            return Fit.WRONG;
        }
        Statement key = statement.get();
        Statement typed = key.isExpression() ? withoutLabel(read) : withSubject(read, key);
        if (key.isExpression() != typed.isExpression()) {
            return Fit.unreadable(key.isExpression() ? "maths.expressionWanted" : "maths.relationWanted");
        }
        Optional<String> unknown = typed.letters().stream()
                .filter(letter ->
                        !letters.contains(letter) && !(conditions.upToAConstant() && CONSTANTS.contains(letter)))
                .findFirst();
        if (unknown.isPresent()) {
            return Fit.wrong("maths.unknownLetter", unknown.get());
        } else if (!key.relation().equals(typed.relation()) || !isSame(key, typed)) {
            return Fit.WRONG;
        }
        // A key such as x = 3 is a solution, which the equation that it solves is not.
        boolean solution = key.letters().size() == 1 && !key.subjects().isEmpty();
        return Stream.concat(conditions.forms().stream(), solution ? Stream.of(RequiredForm.SOLVED) : Stream.empty())
                .filter(form -> !form.fits(typed, key))
                .findFirst()
                .map(form -> Fit.wrong(form.remark()))
                .orElseGet(() -> asked.isCopiedBy(typed, key) ? Fit.wrong("maths.copied") : Fit.RIGHT);
    }

    List<String> faults() {
        List<String> faults = new ArrayList<>();
        Sets.difference(new TreeSet<>(Sets.union(conditions.bounds().keySet(), conditions.varying())), letters)
                .forEach(letter -> faults.add(
                        "A condition names " + letter + ", which is not in \"" + source + "\". Correct one of them."));
        statement.ifPresent(key -> {
            if (key.doubtful() || E_OR_EXPONENT.matcher(source).find()) {
                faults.add("\"" + source + "\" can be read in two ways. Write " + key.text()
                        + " if you mean that, or else add brackets or spaces.");
            }
            if (conditions.upToAConstant() && !key.isExpression()) {
                faults.add(
                        "\"up to a constant\" is for an expression. Write only the right side of \"" + source + "\".");
            }
            if (!Comparison.canSample(fold(key.difference()), conditions.bounds())) {
                faults.add(
                        "\"" + source
                                + "\" has a real value at too few points to be compared. Give its domain, as in \"; 0 < x < 1\".");
            }
            conditions.forms().stream()
                    .filter(form -> !form.describes(key))
                    .forEach(form -> faults.add("\"" + source + "\" is not " + form.label()
                            + ". Write the key in the form that it asks for."));
        });
        return faults;
    }

    /** Where a letter is to be solved for, the other side alone is an answer. */
    private Statement withSubject(Statement typed, Statement key) {
        return typed.isExpression()
                        && key.sign().equals("=")
                        && conditions.forms().contains(RequiredForm.SOLVED)
                        && !key.subjects().isEmpty()
                ? new Statement(
                        List.of(new Expression.Name(key.subjects().get(0)), typed.difference()), "=", typed.doubtful())
                : typed;
    }

    /** {@code y = 2x + 3} or {@code rate = 2x + 3} answers a question that asks only for the right side. */
    private Statement withoutLabel(Statement typed) {
        return typed.sign().equals("=") && isLabel(typed.sides().get(0))
                ? new Statement(typed.sides().subList(1, 2), "", typed.doubtful())
                : typed;
    }

    private boolean isLabel(Expression side) {
        return side.parts()
                .allMatch(part -> part instanceof Expression.Name name
                        ? !letters.contains(name.name())
                        : part.is(Operation.MULTIPLY) || part.is(Operation.E));
    }

    private boolean isSame(Statement key, Statement typed) {
        Expression wanted = fold(key.difference());
        Expression given = fold(typed.difference());
        if (key.sign().equals("=")) {
            return isSameEquation(wanted, given);
        } else if (key.sign().equals("≠")) {
            return holds(wanted, given, Sameness.UP_TO_A_FACTOR, Set.of());
        } else if (!key.isExpression()) {
            return holds(wanted, given, Sameness.UP_TO_A_POSITIVE_FACTOR, Set.of());
        } else if (!conditions.upToAConstant()) {
            return holds(wanted, given, Sameness.EQUAL, Set.of());
        }
        Set<String> added = Set.copyOf(Terms.of(wanted).stream()
                .flatMap(term -> term instanceof Expression.Name name && CONSTANTS.contains(name.name())
                        ? Stream.of(name.name())
                        : Stream.empty())
                .toList());
        Set<String> varying = conditions.varying().isEmpty() ? Sets.difference(letters, added) : conditions.varying();
        return holds(
                wanted,
                given,
                Sameness.UP_TO_A_CONSTANT,
                Set.copyOf(Sets.difference(Sets.union(letters, typed.letters()), varying)));
    }

    /** An equation may be multiplied by its own denominators, since none of them is zero where it holds. */
    private boolean isSameEquation(Expression key, Expression typed) {
        return holds(key, typed, Sameness.UP_TO_A_FACTOR, Set.of())
                || Denominators.clear(key, typed, (one, other) -> holds(one, other, Sameness.UP_TO_A_FACTOR, Set.of()));
    }

    private boolean holds(Expression key, Expression typed, Sameness sameness, Set<String> held) {
        return new Comparison(key, typed, sameness, conditions.bounds(), held).holds();
    }

    private static Expression fold(Expression expression) {
        return expression.folded(Map.of());
    }
}
