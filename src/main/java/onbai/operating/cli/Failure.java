package onbai.operating.cli;

import picocli.CommandLine.ExitCode;

/** Ends a command with a one-line message that says what would be right. */
final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int status;
    private final boolean keepsLines;

    private Failure(int status, String message, boolean keepsLines) {
        super(message);
        this.keepsLines = keepsLines;
        this.status = status;
    }

    /** For an argument or a setting that cannot be right, whatever the site holds. */
    static Failure wrongUsage(String message) {
        return new Failure(ExitCode.USAGE, message, false);
    }

    static Failure badInput(String message) {
        return new Failure(Main.FAILED, message, false);
    }

    /** For a message that shows a difference between files, which needs its lines. */
    static Failure inLines(String message) {
        return new Failure(Main.FAILED, message, true);
    }

    boolean keepsLines() {
        return keepsLines;
    }

    int status() {
        return status;
    }
}
