package onbai.core.grading.gap;

import onbai.core.course.Labelled;

/** What a gap takes. Its label is the prefix that asks for it, as in {@code [[number: 5]]}. */
public enum GapKind implements Labelled {
    TEXT,
    NUMBER,
    FORMULA,
    PICK
}
