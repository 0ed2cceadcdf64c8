package onbai.core.markdown.source;

/** Stops the reading of a file that is past a limit. */
public final class PastLimit extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int line;

    public PastLimit(int line, String reason) {
        super(reason, null, false, false);
        this.line = line;
    }

    public static PastLimit tooDeep(int line) {
        return new PastLimit(
                line,
                "Markup is nested more than " + CourseLimits.NESTING + " deep. Close what is open, or flatten it.");
    }

    /** {@code depth} counts what is open, with whatever this line opens. */
    public static void checkDepth(int depth, Line line) {
        if (depth > CourseLimits.NESTING) {
            throw tooDeep(line.number());
        }
    }

    public static PastLimit tooLarge() {
        return new PastLimit(
                1,
                "A lesson may take " + CourseLimits.LESSON_SIZE / CourseLimits.MEGABYTE
                        + " MB once its includes and exercises are put in and its HTML is made. Split it.");
    }

    public int line() {
        return line;
    }

    public String reason() {
        return String.valueOf(getMessage());
    }
}
