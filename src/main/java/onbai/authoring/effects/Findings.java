package onbai.authoring.effects;

import com.google.common.collect.Sets;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import onbai.catalog.LiveLesson;
import org.jspecify.annotations.Nullable;

/** Gathers effects. A learner is known by their place in one list, so that a large class takes a bit each. */
public final class Findings {
    private record Key(Effect.Kind kind, String checkpoint) {}

    private record Found(Set<LiveLesson> lessons, BitSet learners) {}

    private final List<Long> accounts;
    private final Map<Long, Integer> places = new HashMap<>();
    private final Map<Key, Found> found =
            new TreeMap<>(Comparator.comparing(Key::kind).thenComparing(Key::checkpoint));

    Findings(List<Long> accounts) {
        this.accounts = accounts;
        accounts.forEach(account -> places.put(account, places.size()));
    }

    public static Findings none() {
        return new Findings(List.of());
    }

    public List<Effect> effects() {
        return found.entrySet().stream()
                .map(one -> new Effect(
                        one.getKey().kind(),
                        one.getKey().checkpoint(),
                        one.getValue().lessons().stream()
                                .sorted(Comparator.comparingInt(LiveLesson::position))
                                .map(LiveLesson::slug)
                                .toList(),
                        one.getValue().learners().cardinality()))
                .toList();
    }

    /** The accounts for which any effect holds. */
    public List<Long> learners() {
        var all = new BitSet();
        found.values().forEach(one -> all.or(one.learners()));
        return all.stream().mapToObj(accounts::get).toList();
    }

    int place(long account) {
        return places.getOrDefault(account, -1);
    }

    void add(Effect.Kind kind, @Nullable LiveLesson lesson, long account) {
        at(kind, "", lesson).set(place(account));
    }

    /** Of two kinds, the one that fits a value which went from {@code before} to {@code after}, if it changed. */
    void addIfChanged(
            boolean before,
            boolean after,
            Effect.Kind lost,
            Effect.Kind gained,
            @Nullable LiveLesson lesson,
            long account) {
        if (before != after) {
            add(before ? lost : gained, lesson, account);
        }
    }

    /** Notes the effect, and returns its learners for the caller to add to. */
    BitSet at(Effect.Kind kind, String checkpoint, @Nullable LiveLesson lesson) {
        Found one = found.computeIfAbsent(
                new Key(kind, checkpoint), unused -> new Found(Sets.newIdentityHashSet(), new BitSet()));
        if (lesson != null) {
            one.lessons().add(lesson);
        }
        return one.learners();
    }
}
