package onbai.core.grading.arithmetic;

import static onbai.core.grading.arithmetic.Cursor.CLOSING;
import static onbai.core.grading.arithmetic.Cursor.OPENING;
import static onbai.core.grading.arithmetic.Operation.ABS;
import static onbai.core.grading.arithmetic.Operation.ADD;
import static onbai.core.grading.arithmetic.Operation.CBRT;
import static onbai.core.grading.arithmetic.Operation.DEGREES;
import static onbai.core.grading.arithmetic.Operation.DIVIDE;
import static onbai.core.grading.arithmetic.Operation.E;
import static onbai.core.grading.arithmetic.Operation.FACTORIAL;
import static onbai.core.grading.arithmetic.Operation.MULTIPLY;
import static onbai.core.grading.arithmetic.Operation.NEGATE;
import static onbai.core.grading.arithmetic.Operation.POWER;
import static onbai.core.grading.arithmetic.Operation.REMAINDER;
import static onbai.core.grading.arithmetic.Operation.SQRT;
import static onbai.core.grading.arithmetic.Operation.SUBTRACT;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import onbai.core.grading.arithmetic.Expression.Numeral;
import onbai.core.grading.arithmetic.Misread.Reason;

/** Reads one text, {@linkplain Keyboards#even evened out}, by recursive descent. It throws only {@link Misread}. */
public final class Parser {

    private static final int MAX_DEPTH = 50;

    private static final Pattern RAISED = Pattern.compile("[" + Keyboards.RAISED + "]++");
    private static final Pattern BASE = Pattern.compile("[₀-₉]++");
    private static final Pattern TIMES = Pattern.compile("\\*(?!\\*)|[×·]");
    private static final Pattern DOT_FOR_TIMES = Pattern.compile("\\.(?!\\d)");

    private static final Pattern X_FOR_TIMES = Pattern.compile("[xX](?= ?\\d)");
    private static final Pattern POWER_OF_E = Pattern.compile("e ?\\^");
    private static final Pattern SIGNED = Pattern.compile("[/%] ?[-+]?");

    private final Cursor text;
    private final Syntax syntax;
    private final Numerals numerals;
    private final Set<String> given;
    private final NameReader names;
    private int depth;
    private int calls;
    private boolean inBars;
    private boolean inList;
    private boolean doubtful;

    /** The {@code given} names stand for drawn numbers. */
    public Parser(String text, Syntax syntax, Numerals numerals, Set<String> given) {
        this.text = new Cursor(text);
        this.syntax = syntax;
        this.numerals = numerals;
        this.given = given;
        this.names = new NameReader(this.text, syntax, given);
    }

    public Expression whole() {
        Expression whole = sum();
        if (!text.rest().isBlank()) {
            throw text.unexpected();
        }
        return whole;
    }

    /** As much as is an expression. A unit may follow, in {@link #rest}. */
    public Expression start() {
        return sum();
    }

    public String rest() {
        return text.rest();
    }

    /** Whether it held something like {@code 1/2x} or {@code e^2x}, which people read in two ways. */
    public boolean wasDoubtful() {
        return doubtful;
    }

    private Expression sum() {
        Expression sum = product();
        while (text.sees("+-")) {
            Operation sign = text.peek() == '+' ? ADD : SUBTRACT;
            text.skip(1);
            sum = Expression.of(sign, sum, product());
        }
        return sum;
    }

    private Expression product() {
        Expression product = signed();
        boolean divided = false;
        for (Expression factor = product; ; ) {
            Operation operation = MULTIPLY;
            if (text.sees("/%") && dividesHere()) {
                operation = text.peek() == '/' ? DIVIDE : REMAINDER;
                text.skip(1);
            } else if (!takeTimes()) {
                if (!multipliesUnwritten()) {
                    return product;
                }
                doubtful |= divided ? !(text.atSpace() && product.names().isEmpty()) : mayRunOn(factor);
            }
            divided = operation == DIVIDE;
            factor = signed();
            product = Expression.of(operation, product, factor);
        }
    }

    private boolean takeTimes() {
        return text.take(TIMES).isPresent()
                || (syntax == Syntax.NUMBER && text.take(X_FOR_TIMES).isPresent())
                || (syntax == Syntax.FORMULA
                        && (text.take(DOT_FOR_TIMES).isPresent()
                                || (numerals.point() == ',' && !text.atSpace() && text.take("."))));
    }

    /** Otherwise the sign starts a unit, as in {@code 300/s} and {@code 50%}. */
    private boolean dividesHere() {
        boolean slash = text.peek() == '/';
        if (syntax != (slash ? Syntax.NUMBER : Syntax.ARITHMETIC)) {
            return slash;
        }
        String after = text.rest()
                .stripLeading()
                .substring(text.sees(SIGNED).orElseThrow().group().length());
        return new Parser(after, syntax, numerals, given).startsOperand();
    }

    private boolean multipliesUnwritten() {
        boolean digit = Character.isDigit(text.peek()) || text.peek() == '.';
        return switch (syntax) {
            case ARITHMETIC -> false;
            case NUMBER ->
                !digit
                        && text.peek() != 'e'
                        && startsOperand()
                        && text.sees(NumeralReader.START).isEmpty();
            case FORMULA -> !(digit && text.afterDigit()) && !(inBars && text.peek() == '|') && startsOperand();
        };
    }

    /** Whether what follows at once might be meant as more of this power's exponent. */
    private boolean mayRunOn(Expression factor) {
        Expression power = factor.is(NEGATE) ? factor.first() : factor;
        return power.is(POWER)
                && !text.atSpace()
                && !text.afterBracket()
                && (power.first().is(E)
                        || power.first() instanceof Numeral
                        || !power.second().names().isEmpty());
    }

    private boolean startsOperand() {
        return text.sees(OPENING + "√∛")
                || text.sees(NumeralReader.START).isPresent()
                || (syntax == Syntax.FORMULA && text.peek() == '|')
                || names.seesName();
    }

    private Expression signed() {
        if (++depth > MAX_DEPTH) {
            throw new Misread(Reason.TOO_DEEP, String.valueOf(MAX_DEPTH));
        }
        Expression signed = text.take("-") ? Expression.of(NEGATE, signed()) : text.take("+") ? signed() : power();
        depth--;
        return signed;
    }

    private Expression power() {
        Expression base = operand();
        while (true) {
            if (text.take("!")) {
                if (text.peek() == '!') {
                    throw text.unexpected();
                }
                base = Expression.of(FACTORIAL, base);
            } else if ((syntax == Syntax.FORMULA || calls > 0) && text.take("°")) {
                base = Expression.of(DEGREES, base);
            } else if (text.take("^") || text.take("**")) {
                return Expression.of(POWER, base, signed());
            } else if (text.sees(Keyboards.RAISED)) {
                base = Expression.of(POWER, base, offLine(RAISED));
            } else {
                return base;
            }
        }
    }

    private Expression offLine(Pattern run) {
        String level = Keyboards.level(text.take(run).orElseThrow().group());
        return new Parser(level, syntax, numerals, given).whole();
    }

    private Expression operand() {
        if (names.seesSpecies()) {
            return names.read();
        } else if (text.sees(OPENING)) {
            return bracketed(false).get(0);
        } else if (text.sees("√∛")) {
            Operation root = text.peek() == '√' ? SQRT : CBRT;
            text.skip(1);
            return Expression.of(root, text.sees(OPENING) ? operand() : signed());
        } else if (syntax == Syntax.FORMULA && text.take("|")) {
            boolean outer = inBars;
            inBars = true;
            Expression inside = sum();
            close("|");
            inBars = outer;
            return Expression.of(ABS, inside);
        } else if (text.sees(NumeralReader.START).isPresent()) {
            return NumeralReader.read(text, syntax, numerals, inList);
        }
        String function = names.function();
        if (!function.isEmpty()) {
            text.skip(function.length());
            calls++;
            Expression call = call(function);
            calls--;
            return call;
        }
        return names.read();
    }

    /** @param list whether a comma between digits parts two values, and so marks no decimals */
    private List<Expression> bracketed(boolean list) {
        String closing = String.valueOf(CLOSING.charAt(OPENING.indexOf(text.peek())));
        text.skip(1);
        boolean outerBars = inBars;
        boolean outerList = inList;
        inBars = false;
        inList = list;
        List<Expression> values = new ArrayList<>(List.of(sum()));
        while (list && text.take(",")) {
            values.add(sum());
        }
        close(closing);
        inBars = outerBars;
        inList = outerList;
        return values;
    }

    private void close(String sign) {
        if (!text.take(sign)) {
            throw text.rest().isBlank() ? new Misread(Reason.UNCLOSED, sign) : text.unexpected();
        }
    }

    private Expression call(String name) {
        Optional<Expression> base = name.equalsIgnoreCase("log") ? base() : Optional.empty();
        Optional<Expression> exponent = text.sees(Keyboards.RAISED)
                ? Optional.of(offLine(RAISED))
                : text.take("^") ? Optional.of(signed()) : Optional.empty();
        Optional<String> inverse = exponent.filter(
                        power -> power.is(NEGATE) && power.first().is(Real.ONE))
                .flatMap(power -> Functions.inverse(name));
        boolean list = Functions.takesSeveral(name) || (name.equals("log") && base.isEmpty() && listsBase());
        List<Expression> values =
                new ArrayList<>(text.sees(OPENING) && !names.seesSpecies() ? bracketed(list) : List.of(bare(name)));
        base.ifPresent(values::add);
        Expression call = Functions.call(inverse.orElse(name), values);
        return exponent.isEmpty() || inverse.isPresent() ? call : Expression.of(POWER, call, exponent.get());
    }

    /** Where decimals take a comma, {@code log(1,5)} has one value and {@code log(8, 2)} two. */
    private boolean listsBase() {
        return syntax == Syntax.ARITHMETIC
                || numerals.point() == '.'
                || text.rest().contains(", ");
    }

    private Optional<Expression> base() {
        if (text.sees(BASE).isPresent()) {
            return Optional.of(offLine(BASE));
        }
        return text.take("_") ? Optional.of(signed()) : Optional.empty();
    }

    /** {@code sin 2x cos x} is sin(2x) cos(x), but a root covers only what comes next. */
    private Expression bare(String function) {
        Expression value = signed();
        while (!function.endsWith("rt")
                && multipliesUnwritten()
                && names.function().isEmpty()) {
            boolean apart = text.sees(OPENING + "√|")
                    || (text.atSpace() && text.sees(POWER_OF_E).isPresent());
            if (apart && !(value instanceof Numeral)) {
                break;
            }
            value = Expression.of(MULTIPLY, value, signed());
        }
        return value;
    }
}
