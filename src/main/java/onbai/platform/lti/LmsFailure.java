package onbai.platform.lti;

import java.util.Set;

/** A call to an LMS came to nothing. The message is for instructors and the log, and quotes nothing about a person. */
public final class LmsFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** These say something of the site's credentials or the LMS's state, and nothing of the request. */
    private static final Set<Integer> PASSING = Set.of(401, 408, 429);

    private final int status;

    LmsFailure(String message) {
        this(0, message);
    }

    LmsFailure(int status, String message) {
        super(message, null, false, false);
        this.status = status;
    }

    /** Of the LMS's reply; 0 if there was none. */
    public int status() {
        return status;
    }

    /** Whether the LMS may well take other requests. Moodle answers 500 for a grade that a teacher has locked. */
    public boolean isRefusal() {
        return status == 500 || (status / 100 == 4 && !PASSING.contains(status));
    }

    public String reason() {
        return String.valueOf(getMessage());
    }
}
