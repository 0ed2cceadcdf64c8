package onbai.learning.discussion;

import java.time.Instant;

/** A row of {@code post}, with its author's name and its votes as one reader has them. */
public record Post(
        long id,
        long threadId,
        long accountId,
        String name,
        String text,
        Instant postedAt,
        boolean edited,
        boolean byStaff,
        boolean anonymous,
        boolean hidden,
        boolean endorsed,
        int votes,
        boolean voted,
        boolean authorMuted) {

    public boolean isFirst() {
        return id == threadId;
    }
}
