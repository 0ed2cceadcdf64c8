package onbai.authoring.exchange.folder;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.hash.Hashing;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import onbai.authoring.exchange.bank.Expected;
import onbai.authoring.exchange.bank.SourceItem;
import onbai.authoring.exchange.bank.SourceQuestion;
import onbai.authoring.exchange.bank.Text;

/** Gives each entry an id that a newer version of the source gives it again. No id tells a key. */
final class SourceItemIds {
    private static final Pattern USABLE = Pattern.compile("[A-Za-z0-9][A-Za-z0-9_-]{0,63}");
    private static final int ROOM_FOR_PART = 6;
    private static final int LONGEST = 64;
    private static final int HASH_LENGTH = 12;

    /** As in "3" or "Question 12": adding one question would hand the others' histories to their neighbours. */
    private static final Pattern ROW_NUMBER =
            Pattern.compile("(?iu)(?:q|question|câu|pregunta|frage)?[ .#]*+[0-9]++\\.?");

    private final Multiset<String> names = HashMultiset.create();
    private final Multiset<String> wanted = HashMultiset.create();
    private final Set<String> taken = new HashSet<>();

    SourceItemIds(List<SourceItem> entries) {
        entries.forEach(entry -> names.add(entry.name()));
    }

    /** Entries that would share an id are numbered in their order. */
    String next(SourceItem entry) {
        String base = base(entry);
        String id = base;
        while (!Collections.disjoint(taken, itemIds(id, entry))) {
            id = hash(base + " " + wanted.add(base, 1));
        }
        taken.addAll(itemIds(id, entry));
        return id;
    }

    static String itemId(String id, SourceQuestion question) {
        return question.part().isEmpty() ? id : id + "-" + question.part();
    }

    private static List<String> itemIds(String id, SourceItem entry) {
        return Stream.concat(Stream.of(id), entry.questions().stream().map(question -> itemId(id, question)))
                .toList();
    }

    private String base(SourceItem entry) {
        String id = entry.id();
        if (!id.isEmpty()) {
            boolean fits = entry.questions().size() == 1 || id.length() <= LONGEST - ROOM_FOR_PART;
            return fits && USABLE.matcher(id).matches() ? id : hash(id);
        }
        String name = entry.name();
        boolean isCard = entry.questions().stream().allMatch(question -> question.answer() instanceof Expected.Back);
        // A card keeps its id when another with the same front is added below it.
        boolean isKnownByName = isCard
                ? !taken.contains(hash(name))
                : names.count(name) == 1 && !ROW_NUMBER.matcher(name).matches();
        if (!name.isEmpty() && isKnownByName) {
            return hash(name);
        }
        return hash(entry.questions().stream()
                .limit(1)
                .flatMap(SourceQuestion::wording)
                .map(Text::source)
                .collect(joining("\n")));
    }

    private static String hash(String text) {
        return Hashing.sha256()
                .hashString(CharMatcher.whitespace().trimAndCollapseFrom(text, ' '), UTF_8)
                .toString()
                .substring(0, HASH_LENGTH);
    }
}
