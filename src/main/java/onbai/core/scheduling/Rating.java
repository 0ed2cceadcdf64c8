package onbai.core.scheduling;

/** How well an item was recalled. */
public enum Rating {
    AGAIN(1),
    HARD(2),
    GOOD(3),
    EASY(4);

    private final int value;

    Rating(int value) {
        this.value = value;
    }

    /** From 1 to 4, as in the API, the review log and the model's formulas. */
    public int value() {
        return value;
    }

    public static Rating of(int value) {
        if (value < AGAIN.value || value > EASY.value) {
            throw new IllegalArgumentException("A rating is 1, 2, 3 or 4, not " + value);
        }
        return values()[value - 1];
    }
}
