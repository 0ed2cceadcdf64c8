package onbai.operating.cli;

import picocli.CommandLine.ExitCode;

/** Ends a command with a one-line message that says what would be right. */
final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int status;

    private Failure(int status, String message) {
        super(message);
        this.status = status;
    }

    /** For an argument or a setting that cannot be right, whatever the site holds. */
    static Failure wrongUsage(String message) {
        return new Failure(ExitCode.USAGE, message);
    }

    static Failure badInput(String message) {
        return new Failure(Main.FAILED, message);
    }

    int status() {
        return status;
    }
}
