package onbai.platform.sandbox;

/**
 * Why a program did not compile, or did not finish its calls.
 *
 * @param line of the source, from 1, or 0 if unknown
 * @param message written inside the sandbox, so it may hold anything that the program was sent
 */
public record Fault(Kind kind, int line, String message) {

    public enum Kind {
        SYNTAX,
        EXCEPTION,
        /** The program lacks the class or the method that was called; the message names it. */
        MISSING,
        RECURSION,
        MEMORY,
        TIMEOUT,
        OUTPUT,
        /** The program ended its process, or crashed it. */
        EXIT
    }

    static Fault of(Kind kind) {
        return new Fault(kind, 0, "");
    }
}
