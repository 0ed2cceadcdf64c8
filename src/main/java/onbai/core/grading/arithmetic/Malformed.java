package onbai.core.grading.arithmetic;

/** An author's key or {@code Given:} line that cannot be read. The message gives the cause and the remedy. */
public final class Malformed extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Malformed(String message) {
        super(message, null, false, false);
    }
}
