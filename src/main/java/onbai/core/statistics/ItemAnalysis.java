package onbai.core.statistics;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Takes a test's answer sheets one at a time, and keeps only sums. A student's rest score is their mean on the other
 * questions of their sheet, so sheets may differ in which questions they have.
 */
public final class ItemAnalysis {
    private final List<ItemTally> items;
    private final Reliability reliability;
    private int students;

    public ItemAnalysis(int items) {
        this.items = Stream.generate(ItemTally::new).limit(items).toList();
        this.reliability = new Reliability(items);
    }

    /** The sheet has one answer or more, each to another question. A question that was not put is left out. */
    public void add(long student, List<FirstAnswer> sheet) {
        students++;
        reliability.add(sheet);
        double total = 0;
        for (FirstAnswer answer : sheet) {
            total += answer.score();
        }
        for (FirstAnswer answer : sheet) {
            double rest = sheet.size() > 1 ? (total - answer.score()) / (sheet.size() - 1) : Double.NaN;
            items.get(answer.item()).add(student, answer, rest);
        }
    }

    /** As if the sheets of another analysis of the same test had been added here. That one is left as it is. */
    public void addAll(ItemAnalysis later) {
        students += later.students;
        reliability.addAll(later.reliability);
        for (int i = 0; i < items.size(); i++) {
            items.get(i).addAll(later.items.get(i));
        }
    }

    /** About how much memory it holds. */
    public int bytes() {
        return reliability.bytes() + items.stream().mapToInt(ItemTally::bytes).sum();
    }

    public int students() {
        return students;
    }

    public @Nullable Double alpha() {
        return reliability.alpha();
    }

    public ItemFigures item(int index) {
        return items.get(index).figures();
    }
}
