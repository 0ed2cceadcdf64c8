package onbai.core.scheduling;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** The notes that have had their turn on one day. The first item of a note takes it, and its siblings wait. */
public final class Turns<T> {
    private final Function<T, Object> noteOf;
    private final Set<Object> taken = new HashSet<>();

    public Turns(Function<T, Object> noteOf) {
        this.noteOf = noteOf;
    }

    /** Says whether the turn was still free. */
    public boolean take(T item) {
        return taken.add(noteOf.apply(item));
    }

    public boolean isTaken(T item) {
        return taken.contains(noteOf.apply(item));
    }

    /** The first items that can still have a turn, up to so many. It reads no further than it must. */
    public List<T> takeFirst(Iterable<T> items, long most) {
        List<T> chosen = new ArrayList<>();
        for (Iterator<T> each = items.iterator(); chosen.size() < most && each.hasNext(); ) {
            T item = each.next();
            if (take(item)) {
                chosen.add(item);
            }
        }
        return chosen;
    }

    public int count() {
        return taken.size();
    }
}
