package onbai.teaching.sums;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * Adds up a class part by part, and keeps the sums of a large one in this replica's memory. A sum is used again only
 * while its part has the stamp of the rows that went into it, so nothing has to be told of a change.
 */
@Singleton
public class PartialSums {
    /** The reports on 100,000 students and 80 questions take about 12 MB. */
    private static final long MOST_BYTES = 20 << 20;

    /** Longer than from one hourly count to the next. */
    private static final Duration IDLE = Duration.ofHours(2);

    /** It refers to no revision of a course, which it would keep in memory. */
    public interface Sum<T> {
        /** Leaves the other as it is. */
        void addAll(T later);

        int bytes();
    }

    /** Gives the sum to add a student's row to. */
    public interface Sums<T> {
        T of(long account, long stamp);
    }

    /** Adds in the rows of these parts' students, in the order of their ids. */
    public interface Reader<T> {
        void read(List<ClassPart> parts, Sums<T> sums);
    }

    private record Key(Object topic, long first) {}

    private record Kept(long stamp, Sum<?> sum) {}

    private final Cache<Key, Kept> kept = Caffeine.newBuilder()
            .maximumWeight(MOST_BYTES)
            .<Key, Kept>weigher((key, one) -> one.sum().bytes())
            .expireAfterAccess(IDLE)
            .executor(Runnable::run)
            .build();

    /**
     * The parts are always added in one order, so the result is the same to the last digit whichever were kept.
     *
     * @param topic a record of one type for each type of sum, with all that it depends on besides the students' rows
     * @param stillHolds for a sum that time alone can outdate
     */
    public <T extends Sum<T>> T total(
            Object topic, List<ClassPart> parts, Supplier<T> empty, Predicate<T> stillHolds, Reader<T> reader) {
        Map<ClassPart, T> known = new HashMap<>();
        for (ClassPart part : parts) {
            Kept found = kept.getIfPresent(new Key(topic, part.first()));
            if (found != null && found.stamp() == part.stamp()) {
                @SuppressWarnings("unchecked") // The topic's type says which.
                T sum = (T) found.sum();
                if (stillHolds.test(sum)) {
                    known.put(part, sum);
                }
            }
        }
        var pass = new Pass<>(topic, parts, known, empty);
        if (known.size() < parts.size()) {
            reader.read(parts.stream().filter(part -> !known.containsKey(part)).toList(), pass);
        }
        pass.finishBefore(Long.MAX_VALUE);
        return pass.total;
    }

    /** Goes through the parts as rows arrive, so that it holds one new sum at a time. */
    private final class Pass<T extends Sum<T>> implements Sums<T> {
        private final Object topic;
        private final Deque<ClassPart> left;
        private final Map<ClassPart, T> known;
        private final Supplier<T> empty;
        private final boolean isLarge;
        private final T total;
        private T current;

        /** Of the rows as they were read, which may have changed since the survey. */
        private long stampRead;

        Pass(Object topic, List<ClassPart> parts, Map<ClassPart, T> known, Supplier<T> empty) {
            this.topic = topic;
            this.known = known;
            this.empty = empty;
            left = new ArrayDeque<>(parts);
            isLarge = parts.size() > 1;
            total = empty.get();
            current = empty.get();
        }

        @Override
        public T of(long account, long stamp) {
            finishBefore(account);
            stampRead ^= stamp;
            return current;
        }

        void finishBefore(long account) {
            while (!left.isEmpty() && left.getFirst().last() < account) {
                ClassPart part = left.removeFirst();
                T sum = known.get(part);
                total.addAll(sum != null ? sum : finish(part));
            }
        }

        private T finish(ClassPart part) {
            T sum = current;
            if (isLarge) {
                kept.put(new Key(topic, part.first()), new Kept(stampRead, sum));
            }
            current = empty.get();
            stampRead = 0;
            return sum;
        }
    }
}
