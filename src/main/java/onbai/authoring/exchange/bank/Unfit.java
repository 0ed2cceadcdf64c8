package onbai.authoring.exchange.bank;

/** Skips one note or question, and gives the reason. */
public final class Unfit extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Unfit(String reason) {
        super(reason, null, false, false);
    }

    public static Unfit noFullMark() {
        return new Unfit("No answer earns the full mark.");
    }

    public String reason() {
        return String.valueOf(getMessage());
    }
}
