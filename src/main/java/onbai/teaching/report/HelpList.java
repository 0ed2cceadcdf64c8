package onbai.teaching.report;

import java.time.Instant;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import onbai.teaching.report.Shortlist.Candidate;

/** Picks a few of the students who need help, as a class goes by. */
final class HelpList {
    private final Map<Need, Shortlist> byNeed = new EnumMap<>(Need.class);

    void add(long student, Instant activeAt, Need need, double amount) {
        of(need).add(new Candidate(student, activeAt, amount));
    }

    void addAll(HelpList other) {
        other.byNeed.forEach((need, theirs) -> of(need).addAll(theirs));
    }

    /** The reasons take turns, so that the commonest does not fill the list. Each starts with its worst or latest. */
    List<Long> students() {
        return IntStream.range(0, Shortlist.LENGTH)
                .boxed()
                .flatMap(turn -> byNeed.values().stream()
                        .flatMap(kept -> kept.stream().skip(turn).limit(1))
                        .sorted(Shortlist.LATEST))
                .map(Candidate::student)
                .distinct()
                .limit(Shortlist.LENGTH)
                .toList();
    }

    private Shortlist of(Need need) {
        return byNeed.computeIfAbsent(
                need,
                key -> new Shortlist(
                        key == Need.GUESSING || key == Need.FORGETTING ? Shortlist.WORST : Shortlist.LATEST));
    }
}
