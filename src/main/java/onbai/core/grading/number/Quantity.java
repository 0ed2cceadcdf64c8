package onbai.core.grading.number;

import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import onbai.core.grading.arithmetic.Expression;
import onbai.core.grading.arithmetic.Keyboards;
import onbai.core.grading.arithmetic.Misread;
import onbai.core.grading.arithmetic.Numerals;
import onbai.core.grading.arithmetic.Parser;
import onbai.core.grading.arithmetic.Real;
import onbai.core.grading.arithmetic.Syntax;
import onbai.core.grading.text.TextForms;
import onbai.core.grading.units.Unit;

/**
 * A number as someone typed it.
 *
 * @param unit may be empty
 * @param written what gave the value
 */
record Quantity(Real value, String unit, Expression written) {
    private static final int MAX_LENGTH = 100;

    private static final String ABOUT = "(?iu:about|around|roughly|approximately|approx\\.?|kho[aả]ng|x[aấ]p x[iỉ]) ";

    /** A number may be called {@code x =} or "about", have a currency before it, and end a sentence. */
    private static final Pattern FORM = Pattern.compile("(?:(?:(?:\\p{L}[\\p{L}\\p{N}_'°]*|\\[[^\\]]*]) ?)?[=≈] ?|~ ?|"
            + ABOUT + ")?(?<sign>-?)(?<currency>\\p{Sc}?)(?<number>.*?)(?<stop>\\.?)");

    /** As in {@code 50 1/s}. */
    private static final Pattern ONE_PER = Pattern.compile("(?<=\\d) 1/(?=\\p{L})");

    /** Where decimals take a comma, a point before a power of ten multiplies: {@code 6,02.10^23}, {@code 3.10⁸}. */
    private static final Pattern POINT_FOR_TIMES =
            Pattern.compile("(?<=\\d) ?\\. ?(?=10 ?[\\^" + Keyboards.RAISED + "])");

    /** As in {@code 2.24 (L)}. */
    private static final Pattern BRACKETED_UNIT = Pattern.compile("(?<=\\p{N}) ?\\(([\\p{L}°%][^()]*)\\)$");

    private static final Pattern UNIT = Pattern.compile("(?:[\\p{L}%‰/°\\p{Sc}].*)?");
    private static final Pattern SMALLER_PART = Pattern.compile("(\\p{L}+)(?: and)? ?(\\d.*\\p{L})");
    private static final Map<String, Integer> MULTIPLES = Map.ofEntries(
            Map.entry("thousand", 3),
            Map.entry("nghin", 3),
            Map.entry("ngan", 3),
            Map.entry("million", 6),
            Map.entry("trieu", 6),
            Map.entry("tr", 6),
            Map.entry("billion", 9),
            Map.entry("bn", 9),
            Map.entry("ty", 9),
            Map.entry("ti", 9),
            Map.entry("trillion", 12),
            Map.entry("lakh", 5),
            Map.entry("crore", 7),
            Map.entry("万", 4),
            Map.entry("億", 8),
            Map.entry("亿", 8));

    /**
     * @param asked tells {@code 300K} kelvins from thousands, and {@code 2M} moles a litre from millions
     * @throws Misread if it is no number
     */
    static Quantity read(String text, Numerals numerals, Unit asked) {
        Matcher form = FORM.matcher(plain(text, numerals));
        if (!form.matches()) {
            throw new Misread(Misread.Reason.UNKNOWN_NAME, text);
        }
        var parser = new Parser(form.group("sign") + form.group("number"), Syntax.NUMBER, numerals, Set.of());
        Expression written = parser.start();
        String rest = parser.rest();
        if (!UNIT.matcher(rest.strip()).matches()) {
            throw new Misread(Misread.Reason.UNEXPECTED, rest.strip());
        } else if (rest.isEmpty() && !form.group("stop").isEmpty() && written instanceof Expression.Numeral numeral) {
            written = new Expression.Numeral(numeral.number(), numeral.figures(), 0);
        }
        Quantity read = of(written.value(Map.of()), rest, written, asked).withSmallerPart(numerals);
        if (!read.value.exists()) {
            throw new Misread(Misread.Reason.NO_VALUE, "");
        }
        return read.in(form.group("currency") + read.unit);
    }

    private static String plain(String text, Numerals numerals) {
        String plain = ONE_PER.matcher(Keyboards.even(text, MAX_LENGTH)).replaceFirst(" /");
        Matcher unit = BRACKETED_UNIT.matcher(plain);
        plain = unit.find() && Unit.of(unit.group(1)).isKnown() ? unit.replaceFirst(" $1") : plain;
        return numerals.point() == ',' ? POINT_FOR_TIMES.matcher(plain).replaceAll("×") : plain;
    }

    /**
     * Takes a word such as "million" out of the unit and into the value.
     *
     * @param rest what follows the number, with its space if it has one
     */
    static Quantity of(Real value, String rest, Expression written, Unit asked) {
        String unit = rest.strip();
        String first = unit.split("[ /]", -1)[0];
        String others = unit.substring(first.length());
        boolean likeMultiple = !rest.startsWith(" ")
                || (others.startsWith(" ") && Unit.of(others.strip()).isCount());
        int zeros = switch (first) {
            case "k" -> 3;
            case "K" -> likeMultiple && !asked.involvesTemperature() ? 3 : 0;
            case "M" -> likeMultiple && asked.isCount() ? 6 : 0;
            default -> MULTIPLES.getOrDefault(TextForms.fold(first), 0);
        };
        return zeros == 0
                ? new Quantity(value, unit, written)
                : of(value.times(Real.of(10).power(zeros)), " " + others.strip(), written, asked);
    }

    /** The same number of another unit. */
    Quantity in(String other) {
        return new Quantity(value, other, written);
    }

    static String write(String number, String unit) {
        return number + (unit.isEmpty() || unit.equals("%") || unit.equals("°") ? "" : " ") + unit;
    }

    /** {@code 1 h 30 min} is 1.5 h. */
    private Quantity withSmallerPart(Numerals numerals) {
        Matcher parts = SMALLER_PART.matcher(unit);
        if (!parts.matches()
                || !Unit.of(parts.group(1)).isKnown()
                || Unit.of(unit).isKnown()) {
            return this;
        }
        Unit large = Unit.of(parts.group(1));
        Quantity part = read(parts.group(2), numerals, large);
        Unit small = Unit.of(part.unit);
        if (!small.convertsTo(large) || small.factor().compareTo(large.factor()) >= 0) {
            return this;
        }
        Real more = small.convertStep(part.value, large);
        Real sum = value.signum() < 0 ? value.minus(more) : value.plus(more);
        return new Quantity(sum, parts.group(1), Expression.of(sum));
    }
}
