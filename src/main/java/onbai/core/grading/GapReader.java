package onbai.core.grading;

import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import onbai.core.course.Item;
import onbai.core.grading.formula.FormulaGap;
import onbai.core.grading.gap.AskedGap;
import onbai.core.grading.gap.Gap;
import onbai.core.grading.gap.GapContext;
import onbai.core.grading.gap.GapKind;
import onbai.core.grading.gap.PickGap;
import onbai.core.grading.gap.TextGap;
import onbai.core.grading.gap.WrittenGap;
import onbai.core.grading.number.NumberGap;
import onbai.core.grading.text.Key;

/** Hands each gap of an item to its kind. A new kind is registered in {@link GapKind} and in {@link #gap}. */
final class GapReader {
    static final String EXACT = "exact";
    static final String WEIGHTS = "weights";

    private static final Pattern WEIGHT = Pattern.compile("(?=.*[1-9])\\d{1,4}(?:\\.\\d{1,9})?");

    private GapReader() {}

    static List<WrittenGap> written(Item item, GapKind usual) {
        return item.blanks().stream()
                .map(blank -> WrittenGap.parse(blank, usual))
                .toList();
    }

    static boolean isExact(Item item, WrittenGap gap) {
        return gap.exact() || Flags.isSet(item, EXACT);
    }

    static List<AskedGap> read(Showing showing, GapKind usual) {
        List<WrittenGap> written = written(showing.item(), usual);
        List<Double> weights = weights(showing.item());
        return IntStream.range(0, written.size())
                .mapToObj(i -> new AskedGap(
                        written.get(i), gap(showing, i, written.get(i)), weights.isEmpty() ? 1 : weights.get(i)))
                .toList();
    }

    /** Empty unless the item gives each gap a weight above 0. */
    static List<Double> weights(Item item) {
        List<String> words = List.of(item.attributes().getOrDefault(WEIGHTS, "").split("[ ,]+", -1));
        return words.size() == item.blanks().size() && words.stream().allMatch(WEIGHT.asMatchPredicate())
                ? words.stream().map(Double::valueOf).toList()
                : List.of();
    }

    private static Gap gap(Showing showing, int index, WrittenGap written) {
        return switch (written.kind()) {
            case TEXT ->
                TextGap.read(written.keys(), isExact(showing.item(), written), showing.lang(), showing.vocabulary());
            case NUMBER -> new NumberGap(written.keys(), context(showing, index));
            case FORMULA -> new FormulaGap(written.keys(), context(showing, index));
            case PICK -> pick(showing, written.keys());
        };
    }

    private static GapContext context(Showing showing, int index) {
        Item item = showing.item();
        String html = item.prompt().html();
        int slot = html.indexOf(Item.blankSlot(index));
        return new GapContext(
                showing.lang(),
                showing.numbers(),
                showing.fill(item.prompt().text()),
                slot < 0 ? "" : html.substring(slot + Item.blankSlot(index).length()));
    }

    private static PickGap pick(Showing showing, List<String> keys) {
        List<Gap.Entry> written = keys.stream()
                .map(key -> new Gap.Entry(Option.id(key), new Key(showing.fill(key), true).shown()))
                .toList();
        Comparator<Gap.Entry> shuffled = Comparator.comparingLong(entry -> Showing.dice(showing.seed(), entry.id()));
        return new PickGap(
                written,
                Flags.isSet(showing.item(), Choice.KEEP_ORDER)
                        ? written
                        : written.stream().sorted(shuffled).toList());
    }
}
