package onbai.teaching.report;

import java.time.Instant;
import java.util.Comparator;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The first few students in some order, as a class goes by. */
final class Shortlist {
    static final int LENGTH = 6;

    static final Comparator<Candidate> LATEST =
            Comparator.comparing(Candidate::activeAt).reversed().thenComparingLong(Candidate::student);
    static final Comparator<Candidate> WORST =
            Comparator.comparingDouble(Candidate::share).thenComparing(LATEST);

    record Candidate(long student, Instant activeAt, double share) {}

    private final NavigableSet<Candidate> kept;

    Shortlist(Comparator<Candidate> order) {
        kept = new TreeSet<>(order);
    }

    void add(Candidate candidate) {
        kept.add(candidate);
        if (kept.size() > LENGTH) {
            kept.pollLast();
        }
    }

    void addAll(Shortlist other) {
        other.kept.forEach(this::add);
    }

    Stream<Candidate> stream() {
        return kept.stream();
    }
}
