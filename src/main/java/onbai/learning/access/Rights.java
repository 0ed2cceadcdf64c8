package onbai.learning.access;

import java.util.List;

/** What one account holds in one course. */
public record Rights(boolean staff, boolean premium, boolean inClass, List<Long> passedCheckpoints) {
    static final Rights NONE = new Rights(false, false, false, List.of());

    public boolean opens(Lock lock) {
        return switch (lock.kind()) {
            case SIGN_IN -> true;
            case CLASS -> inClass;
            case PREMIUM -> premium;
            case GATE -> passedCheckpoints.contains(lock.checkpoint());
        };
    }
}
