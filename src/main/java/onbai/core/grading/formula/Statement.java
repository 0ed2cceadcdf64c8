package onbai.core.grading.formula;

import static onbai.core.grading.arithmetic.Operation.SUBTRACT;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import onbai.core.grading.arithmetic.Expression;
import onbai.core.grading.arithmetic.Keyboards;
import onbai.core.grading.arithmetic.Misread;
import onbai.core.grading.arithmetic.Numerals;
import onbai.core.grading.arithmetic.Operation;
import onbai.core.grading.arithmetic.Parser;
import onbai.core.grading.arithmetic.Printer;
import onbai.core.grading.arithmetic.Syntax;

/**
 * An expression, an equation or an inequality, as it was read.
 *
 * @param sides one, or two with the sign between them
 * @param sign one of {@code = ≠ < > ≤ ≥}, or empty
 * @param doubtful people read it in two ways, as {@code 1/2x}
 */
public record Statement(List<Expression> sides, String sign, boolean doubtful) {
    private static final int MAX_LENGTH = 200;
    private static final Pattern SIGN = Pattern.compile("[=≠<>≤≥]");

    /** {@code f(x)} and {@code dy/dx} name what is on the other side, and are no products. */
    private static final Pattern LABEL = Pattern.compile("[A-Za-z]'*\\([a-z](?:, ?[a-z])*\\)|d[A-Za-z]/d[a-z]");

    /** Braces with up to two more levels inside. */
    private static final String GROUP = "(\\{(?:[^{}]|\\{(?:[^{}]|\\{[^{}]*+})*+})*+})";

    private static final Pattern TEX_FRACTION = Pattern.compile("\\\\d?frac ?" + GROUP + GROUP);
    private static final Pattern TEX_ROOT = Pattern.compile("\\\\sqrt ?\\[([^\\]]++)] ?" + GROUP);
    private static final Pattern TEX_MARKUP = Pattern.compile("\\\\(?:left|right|[,;! ])|\\$|\\\\(?=[A-Za-z])");

    /**
     * What a student typed. No key has a say in this, so the reading can be shown at any time.
     *
     * @throws Misread if it is none, or has a part with no value
     */
    public static Statement typed(String text, Numerals numerals) {
        Statement read = read(Keyboards.even(text, MAX_LENGTH), numerals, Set.of());
        read.sides.forEach(side -> side.folded(Map.of()));
        return read;
    }

    static Statement read(String evened, Numerals numerals, Set<String> given) {
        String text = withoutTex(evened)
                .replace("<=", "≤")
                .replace(">=", "≥")
                .replace(" !=", "≠")
                .replaceFirst("^=|\\.$", "");
        Matcher sign = SIGN.matcher(text);
        if (!sign.find()) {
            var parser = new Parser(text.strip(), Syntax.FORMULA, numerals, given);
            return new Statement(List.of(parser.whole()), "", parser.wasDoubtful());
        }
        String before = text.substring(0, sign.start()).strip();
        var left = new Parser(before, Syntax.FORMULA, numerals, given);
        var right = new Parser(text.substring(sign.end()).strip(), Syntax.FORMULA, numerals, given);
        Expression first =
                LABEL.matcher(before).matches() ? new Expression.Name(before.replace(" ", "")) : left.whole();
        return new Statement(List.of(first, right.whole()), sign.group(), left.wasDoubtful() || right.wasDoubtful());
    }

    public String text() {
        return print(Printer.TEXT, sign);
    }

    public String tex(Numerals numerals) {
        return print(
                Printer.tex(numerals),
                sign.replace("≤", "\\le").replace("≥", "\\ge").replace("≠", "\\ne"));
    }

    boolean isExpression() {
        return sign.isEmpty();
    }

    /** Its sign, were the smaller side first. */
    String relation() {
        return sign.replace('>', '<').replace('≥', '≤');
    }

    /** The expression itself, or what the relation says is zero or below zero. */
    Expression difference() {
        if (isExpression()) {
            return sides.get(0);
        }
        int smaller = relation().equals(sign) ? 0 : 1;
        return Expression.of(SUBTRACT, sides.get(smaller), sides.get(1 - smaller));
    }

    /** The letters that stand alone on one side, and not on the other. */
    List<String> subjects() {
        return IntStream.range(0, isExpression() ? 0 : 2)
                .boxed()
                .flatMap(side -> sides.get(side) instanceof Expression.Name letter
                                && !sides.get(1 - side).names().contains(letter.name())
                        ? Stream.of(letter.name())
                        : Stream.empty())
                .toList();
    }

    boolean uses(Operation operation) {
        return difference().parts().anyMatch(part -> part.is(operation));
    }

    SortedSet<String> letters() {
        return difference().names();
    }

    Statement map(UnaryOperator<Expression> change) {
        return new Statement(sides.stream().map(change).toList(), sign, doubtful);
    }

    private String print(Printer printer, String between) {
        return String.join(
                " " + between + " ", sides.stream().map(printer::print).toList());
    }

    /** Takes the little TeX that people type or paste. */
    private static String withoutTex(String text) {
        if (text.indexOf('\\') < 0 && text.indexOf('$') < 0) {
            return text;
        }
        String plain = text.replace("\\cdot", "*")
                .replace("\\times", "*")
                .replaceAll("\\\\neq?\\b", "≠")
                .replaceAll("\\\\leq?\\b", "≤")
                .replaceAll("\\\\geq?\\b", "≥");
        for (String before = ""; !before.equals(plain); ) {
            before = plain;
            plain = TEX_FRACTION.matcher(plain).replaceAll("($1/$2)");
            plain = TEX_ROOT.matcher(plain).replaceAll("($2^(1/($1)))");
        }
        if (plain.contains("frac") || plain.contains("\\sqrt[")) {
            throw new Misread(Misread.Reason.UNEXPECTED, plain.contains("frac") ? "\\frac" : "[");
        }
        return TEX_MARKUP.matcher(plain).replaceAll(" ").replaceAll(" +", " ");
    }
}
