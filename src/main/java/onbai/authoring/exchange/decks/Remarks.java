package onbai.authoring.exchange.decks;

import com.google.common.base.Ascii;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import onbai.learning.cards.CardDraft;

/** What did not carry over. A reason is told once, with the first place that it applies to. */
final class Remarks {

    private static final int MOST = 50;
    private static final int LONGEST = 300;

    private final Map<String, String> firstPlaces = new LinkedHashMap<>();
    private final Multiset<String> counts = HashMultiset.create();
    private int skipped;

    void add(String where, String reason) {
        if (firstPlaces.size() < MOST || firstPlaces.containsKey(reason)) {
            firstPlaces.putIfAbsent(reason, where);
            counts.add(reason);
        }
    }

    void skip(String where, String reason) {
        skipped++;
        add(where, reason);
    }

    int skipped() {
        return skipped;
    }

    List<String> lines() {
        return firstPlaces.entrySet().stream()
                .map(first -> {
                    int others = counts.count(first.getKey()) - 1;
                    return first.getValue() + (others == 0 ? "" : " and " + others + " more") + ": " + first.getKey();
                })
                .map(Remarks::storable)
                .toList();
    }

    static String storable(String text) {
        return CardDraft.tidy(Ascii.truncate(text, LONGEST, "…"));
    }
}
