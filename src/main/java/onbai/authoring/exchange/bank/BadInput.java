package onbai.authoring.exchange.bank;

/** Stops an import before anything is written. The message names the place, the cause and the remedy. */
public final class BadInput extends RuntimeException {
    private static final long serialVersionUID = 1;

    public BadInput(String message) {
        super(message);
    }

    public BadInput(String message, Throwable cause) {
        super(message, cause);
    }
}
