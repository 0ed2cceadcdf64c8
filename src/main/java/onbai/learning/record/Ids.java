package onbai.learning.record;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Arrays;
import java.util.Collection;

/** A set of identities, kept as runs. A course's ids are mostly consecutive, so even a long history stays small. */
public final class Ids {
    static final Ids NONE = new Ids(new long[0]);

    /** Ascending: the first id of each run, then the one after its last. */
    private final long[] edges;

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    Ids(long[] edges) {
        this.edges = edges;
    }

    public static Ids of(Collection<Long> ids) {
        long[] edges = new long[2 * ids.size()];
        int count = 0;
        for (long id : ids.stream().mapToLong(Long::longValue).sorted().toArray()) {
            if (count == 0 || edges[count - 1] < id) {
                edges[count] = id;
                count += 2;
            }
            edges[count - 1] = id + 1;
        }
        return new Ids(Arrays.copyOf(edges, count));
    }

    boolean contains(long id) {
        int found = Arrays.binarySearch(edges, id);
        int edgesUpToIt = found >= 0 ? found + 1 : -found - 1;
        return edgesUpToIt % 2 == 1;
    }

    @JsonValue
    long[] edges() {
        return edges;
    }
}
