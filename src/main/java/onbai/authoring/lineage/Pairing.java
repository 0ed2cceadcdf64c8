package onbai.authoring.lineage;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Sets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;

/**
 * Pairs the things in a draft ({@code D}) with known ones ({@code K}), one rule after another. Each rule sees only what
 * those before it left over.
 */
final class Pairing<D, K> {
    private final List<D> drafted;
    private final List<K> known;
    private final IdentityHashMap<D, K> pairs = new IdentityHashMap<>();
    private final Set<K> taken = Sets.newIdentityHashSet();

    Pairing(List<D> drafted, List<K> known) {
        this.drafted = new ArrayList<>(drafted);
        this.known = new ArrayList<>(known);
    }

    Optional<K> partner(D draft) {
        return Optional.ofNullable(pairs.get(draft));
    }

    List<D> draftsLeft() {
        drafted.removeIf(pairs::containsKey);
        return List.copyOf(drafted);
    }

    /** Empty once no draft is left, so that nothing is worked out for a rule that can pair none. */
    List<K> knownLeft() {
        known.removeIf(taken::contains);
        return draftsLeft().isEmpty() ? List.of() : List.copyOf(known);
    }

    /** Pairs those that have a trait in common. Several with the same trait are paired in order. */
    void inOrder(Function<D, ?> trait, Function<K, Collection<?>> traits) {
        Map<Object, Queue<K>> waiting = new HashMap<>();
        for (K candidate : knownLeft()) {
            traits.apply(candidate)
                    .forEach(one -> waiting.computeIfAbsent(one, unused -> new ArrayDeque<>(1))
                            .add(candidate));
        }
        for (D draft : draftsLeft()) {
            Queue<K> candidates = waiting.get(trait.apply(draft));
            while (candidates != null && !candidates.isEmpty() && !pairs.containsKey(draft)) {
                pair(draft, candidates.remove());
            }
        }
    }

    /** Pairs two that share a trait with each other and with nothing else, if they are {@code allowed}. */
    void ifAlone(Function<D, Object> ofDraft, Function<K, Object> ofKnown, BiPredicate<D, K> allowed) {
        ListMultimap<Object, K> byTrait = Multimaps.index(knownLeft(), ofKnown::apply);
        Multimaps.index(draftsLeft(), ofDraft::apply).asMap().forEach((trait, drafts) -> {
            List<K> candidates = byTrait.get(trait);
            D draft = drafts.iterator().next();
            if (drafts.size() == 1 && candidates.size() == 1 && allowed.test(draft, candidates.get(0))) {
                pair(draft, candidates.get(0));
            }
        });
    }

    /** Pairs a draft with its one candidate, unless another draft has that candidate too. */
    void ifUnambiguous(Function<D, List<K>> candidatesOf) {
        IdentityHashMap<K, Integer> claims = new IdentityHashMap<>();
        List<Map.Entry<D, K>> single = new ArrayList<>();
        for (D draft : draftsLeft()) {
            List<K> candidates = candidatesOf.apply(draft).stream()
                    .filter(candidate -> !taken.contains(candidate))
                    .toList();
            candidates.forEach(candidate -> claims.merge(candidate, 1, Integer::sum));
            if (candidates.size() == 1) {
                single.add(Map.entry(draft, candidates.get(0)));
            }
        }
        single.stream()
                .filter(claim -> claims.getOrDefault(claim.getValue(), 0) == 1)
                .forEach(claim -> pair(claim.getKey(), claim.getValue()));
    }

    private void pair(D draft, K candidate) {
        if (taken.add(candidate)) {
            pairs.put(draft, candidate);
        }
    }
}
