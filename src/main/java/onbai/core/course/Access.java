package onbai.core.course;

/** Who may read a course or a lesson, from least to most restricted. */
public enum Access implements Labelled {
    OPEN,
    SIGN_IN,
    PREMIUM
}
