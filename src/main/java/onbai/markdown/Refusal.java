package onbai.markdown;

/** Stops the reading of a file that is past a limit. */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int line;
    private final String reason;

    Refusal(int line, String reason) {
        super(reason, null, false, false);
        this.line = line;
        this.reason = reason;
    }

    static Refusal tooDeep(int line) {
        return new Refusal(
                line, "Markup is nested more than " + Limits.NESTING + " deep. Close what is open, or flatten it.");
    }

    int line() {
        return line;
    }

    String reason() {
        return reason;
    }
}
