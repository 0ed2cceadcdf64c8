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

    /** Whether the LMS works, and has turned down this one request. */
    public boolean isRefusal() {
        return status / 100 == 4 && !PASSING.contains(status);
    }

    public String reason() {
        return String.valueOf(getMessage());
    }
}
