package onbai.core.course;

import java.util.Locale;

/** Who may read a course or a lesson, from least to most restricted. */
public enum Access {
    OPEN,
    SIGN_IN,
    PREMIUM;

    /** The spelling in front matter and in the API. */
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
