package onbai.authoring.lineage;

import com.google.common.collect.Maps;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Stream;
import onbai.catalog.store.KnownItem;
import onbai.core.course.Item;
import onbai.core.course.ItemRules;
import onbai.core.grading.QuestionTypes;

/**
 * Which known identity each item of a draft continues. A derived id is never evidence by itself: it leaves the key out,
 * and look-alikes are numbered afresh in each draft.
 */
final class ItemLineage {

    /** An item of the draft, with the slug of its lesson and its {@link KnownItem#sourceDigest}. */
    record Drafted(Item item, String lesson, String digest) {}

    private final Pairing<Drafted, KnownItem> pairing;

    private ItemLineage(List<Drafted> drafted, List<KnownItem> known) {
        pairing = new Pairing<>(drafted, known);
    }

    /** {@code versions} gives the content of versions by id, and is asked only about items that changed or left. */
    static Pairing<Drafted, KnownItem> trace(
            List<Drafted> drafted, List<KnownItem> known, Function<List<Long>, Map<Long, Item>> versions) {
        var lineage = new ItemLineage(drafted, known);
        lineage.byWrittenId(old -> old.stamped() ? Stream.of(old.publicId()) : Stream.empty());
        lineage.byContent();
        // The author may have written down an id that was derived, or gone back to an earlier one.
        lineage.byWrittenId(old -> Stream.concat(Stream.of(old.publicId()), old.formerIds().stream()));
        lineage.byWording(versions);
        return lineage.pairing;
    }

    /** An exercise or a lab, whose history has another form than that of a question or a card. */
    static boolean isActivity(String type) {
        return QuestionTypes.RULES.shapes().get(type) == ItemRules.Shape.PLAIN;
    }

    private void byWrittenId(Function<KnownItem, Stream<String>> ids) {
        pairing.inOrder(
                draft -> draft.item().stamped()
                        ? name(draft.item().id(), draft.item().type())
                        : "",
                old -> ids.apply(old).map(id -> name(id, old.type())).toList());
    }

    private static String name(String id, String type) {
        return isActivity(type) ? type + " " + id : id;
    }

    /** Of identical twins, the one in the same place comes first. */
    private void byContent() {
        pairing.inOrder(
                draft -> List.of(draft.digest(), draft.lesson(), draft.item().id()),
                old -> List.of(List.of(old.sourceDigest(), old.lesson().slug(), old.publicId())));
        pairing.inOrder(
                draft -> List.of(draft.digest(), draft.lesson()),
                old -> List.of(List.of(old.sourceDigest(), old.lesson().slug())));
        pairing.inOrder(Drafted::digest, old -> List.of(old.sourceDigest()));
        pairing.inOrder(Drafted::digest, old -> old.otherVersions().keySet());
    }

    private void byWording(Function<List<Long>, Map<Long, Item>> versions) {
        List<KnownItem> left = pairing.knownLeft();
        if (left.isEmpty()) {
            return;
        }
        Map<Long, Likeness> byVersion = Map.copyOf(Maps.transformValues(
                versions.apply(left.stream().map(KnownItem::version).toList()), Likeness::new));
        Function<KnownItem, Likeness> was = old -> byVersion.getOrDefault(old.version(), Likeness.UNREADABLE);
        IdentityHashMap<Drafted, Likeness> byDraft = new IdentityHashMap<>();
        Function<Drafted, Likeness> is = draft -> byDraft.computeIfAbsent(draft, unused -> new Likeness(draft.item()));
        bySameQuestion(is, was);
        bySmallEdit(is, was);
    }

    private void bySameQuestion(Function<Drafted, Likeness> is, Function<KnownItem, Likeness> was) {
        pairing.ifAlone(
                draft -> List.of(is.apply(draft).question(), draft.lesson(), false),
                old -> List.of(was.apply(old).question(), old.lesson().slug(), old.retired()),
                ItemLineage::mayMerge);
        pairing.ifAlone(
                draft -> is.apply(draft).question(), old -> was.apply(old).question(), ItemLineage::mayMerge);
    }

    /** Looks in the item's own lesson, then on the rest of the site, then among the retired. */
    private void bySmallEdit(Function<Drafted, Likeness> is, Function<KnownItem, Likeness> was) {
        var neighbours = new Neighbours<>(pairing.knownLeft(), was.andThen(Likeness::tokens));
        IdentityHashMap<Drafted, List<KnownItem>> similar = new IdentityHashMap<>();
        for (Drafted draft : pairing.draftsLeft()) {
            Likeness wording = is.apply(draft);
            similar.put(
                    draft,
                    neighbours.of(wording.tokens()).stream()
                            .filter(old -> mayMerge(draft, old) && wording.isSmallEditOf(was.apply(old)))
                            .toList());
        }
        List<BiPredicate<Drafted, KnownItem>> circles = List.of(
                (draft, old) -> !old.retired() && old.lesson().slug().equals(draft.lesson()),
                (draft, old) -> !old.retired(),
                (draft, old) -> true);
        for (BiPredicate<Drafted, KnownItem> circle : circles) {
            pairing.ifUnambiguous(draft -> similar.getOrDefault(draft, List.of()).stream()
                    .filter(old -> circle.test(draft, old))
                    .toList());
        }
    }

    /** By writing two ids, the author has said that these are two items. */
    private static boolean mayMerge(Drafted draft, KnownItem old) {
        return !(draft.item().stamped() && old.stamped());
    }
}
