package onbai.core.grading.arithmetic;

/** What a {@link Parser} takes a text for. */
public enum Syntax {
    /** Of {@code Given:} lines and {@code =} keys: whole names, a decimal point, and no product left unwritten. */
    ARITHMETIC,
    /** Of a number with its unit: digits as the language groups them, and no variables. */
    NUMBER,
    /** Each letter is a variable. */
    FORMULA
}
