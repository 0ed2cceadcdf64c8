package onbai.core.grading;

import onbai.core.course.Labelled;

public enum Verdict implements Labelled {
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
}
