package onbai.core.grading;

import java.util.Locale;

public enum Verdict {
    CORRECT,
    /** Earns the credit, but the spelling is shown. */
    CLOSE,
    PARTIAL,
    WRONG,
    /** Could not be graded, and costs no attempt. */
    UNREADABLE;

    public boolean earnsCredit() {
        return this == CORRECT || this == CLOSE;
    }

    /** The spelling in the API and in the database. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
