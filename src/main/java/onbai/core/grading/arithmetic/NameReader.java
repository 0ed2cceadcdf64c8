package onbai.core.grading.arithmetic;

import static onbai.core.grading.arithmetic.Operation.E;
import static onbai.core.grading.arithmetic.Operation.PI;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import onbai.core.grading.arithmetic.Expression.Name;
import onbai.core.grading.arithmetic.Misread.Reason;

/**
 * Reads the names in an expression: those of functions, constants and variables.
 *
 * @param given the names that stand for drawn numbers
 */
record NameReader(Cursor text, Syntax syntax, Set<String> given) {
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\d_&&[^" + Keyboards.RAISED + "]]++");
    private static final Pattern LETTER = Pattern.compile("[\\p{L}&&[^" + Keyboards.RAISED + "]]");

    private static final Pattern SUBSCRIPT =
            Pattern.compile("_\\{([A-Za-z\\d]++)}|_(\\d++|[A-Za-z]++)|([₀-₉]++|\\d++(?![.,]\\d))");

    /** A concentration, as {@code [H2O]} or {@code [Fe^3+]}, is one variable. */
    private static final Pattern SPECIES =
            Pattern.compile("\\[[A-Z][A-Za-z\\d₀-₉_(){}]*+(?:\\^[({]?\\d?[-+][)}]?|[¹²³⁴]?[-+⁺⁻])?]");

    boolean seesName() {
        if (syntax == Syntax.FORMULA) {
            return text.sees(LETTER).isPresent();
        }
        return !function().isEmpty()
                || text.sees(WORD)
                        .map(MatchResult::group)
                        .filter(word -> given.contains(word) || constant(word).isPresent())
                        .isPresent();
    }

    boolean seesSpecies() {
        return syntax == Syntax.FORMULA && text.sees(SPECIES).isPresent();
    }

    /** The longest name of a function that starts here, or an empty string. */
    String function() {
        String word = text.sees(WORD).map(MatchResult::group).orElse("");
        String rest = word.isEmpty() ? "" : text.rest().strip();
        for (int length = Math.min(word.length(), Functions.LONGEST_NAME); length > 1; length--) {
            String name = word.substring(0, length);
            String after = rest.substring(length).strip();
            boolean bracketed = !after.isEmpty() && Cursor.OPENING.indexOf(after.charAt(0)) >= 0;
            boolean called = switch (syntax) {
                case ARITHMETIC -> bracketed;
                case NUMBER ->
                    bracketed || (!after.isEmpty() && Character.isDigit(after.charAt(0)) && !name.equals("sec"));
                // log2x is the logarithm of 2x.
                case FORMULA ->
                    (bracketed || !given.contains(word))
                            && (length == word.length() || !Character.isDigit(name.charAt(length - 1)));
            };
            if (called && Functions.has(name, bracketed)) {
                return name;
            }
        }
        return "";
    }

    /** A variable or a constant. */
    Expression read() {
        return seesSpecies() ? species() : syntax == Syntax.FORMULA ? letter() : word();
    }

    private Expression species() {
        return new Name(Keyboards.level(text.take(SPECIES).orElseThrow().group())
                .replaceAll("\\^?[({]?(\\d?[-+])[)}]?]", "$1]")
                .replaceAll("[_{}]", ""));
    }

    private Expression word() {
        String word = text.take(WORD).orElseThrow(text::unexpected).group();
        if (given.contains(word)) {
            return new Name(word);
        }
        text.take("()");
        return constant(word).orElseThrow(() -> new Misread(Reason.UNKNOWN_NAME, word));
    }

    private Optional<Expression> constant(String word) {
        return switch (word) {
            case "pi", "Pi", "PI", "π" -> Optional.of(Expression.of(PI));
            case "e" -> Optional.of(Expression.of(E));
            case "φ" ->
                Optional.of(Expression.of(Real.of(new BigDecimal("1.61803398874"))))
                        .filter(goldenRatio -> syntax == Syntax.ARITHMETIC);
            default -> Optional.empty();
        };
    }

    /** The longest given or Greek name that starts here, else one letter. A change, as Δx, is one variable. */
    private Expression letter() {
        String first = text.sees(LETTER).orElseThrow(text::unexpected).group();
        String word = text.sees(WORD).orElseThrow().group();
        int length = given.isEmpty() ? Math.min(word.length(), Functions.LONGEST_NAME) : word.length();
        while (length > first.length()
                && !given.contains(word.substring(0, length))
                && Greek.letter(word.substring(0, length)).isEmpty()) {
            length--;
        }
        String name = word.substring(0, length);
        text.skip(length);
        if (given.contains(name) && text.peek() != '_') {
            return new Name(name);
        }
        String letter = Greek.letter(name).orElse(name);
        if (letter.equals(Greek.CHANGE)
                && text.sees(LETTER).isPresent()
                && function().isEmpty()) {
            return new Name(letter + Printer.TEXT.print(letter()));
        }
        Optional<MatchResult> subscript = text.atSpace() ? Optional.empty() : text.take(SUBSCRIPT);
        var variable = new StringBuilder(letter);
        subscript.ifPresent(found ->
                variable.append('_').append(Keyboards.level(found.group().replaceAll("[_{}]", ""))));
        while (text.take("'")) {
            variable.append('\'');
        }
        return constant(variable.toString()).orElseGet(() -> new Name(variable.toString()));
    }
}
