package onbai.learning.access;

import java.util.ArrayList;
import java.util.List;
import onbai.catalog.LiveLesson;

/**
 * Something that a lesson asks of its readers, apart from its dates.
 *
 * @param checkpoint the lesson that a gate wants passed; else 0
 */
public record Lock(Kind kind, long checkpoint) {
    public enum Kind {
        SIGN_IN,
        CLASS,
        PREMIUM,
        GATE
    }

    /** In the order in which a reader meets them. Each needs an account. */
    public static List<Lock> on(LiveLesson lesson) {
        List<Lock> locks = new ArrayList<>(
                switch (lesson.content().access()) {
                    case OPEN -> List.of();
                    case SIGN_IN -> List.of(new Lock(Kind.SIGN_IN, 0));
                    case CLASS -> List.of(new Lock(Kind.CLASS, 0));
                    case PREMIUM -> List.of(new Lock(Kind.PREMIUM, 0));
                });
        Barrier.before(lesson).forEach(barrier -> locks.add(new Lock(Kind.GATE, barrier.checkpoint())));
        return locks;
    }
}
