package onbai.teaching.marking;

import com.google.common.collect.Lists;
import jakarta.inject.Singleton;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import onbai.core.written.Marking;
import onbai.learning.record.RecordOfWork;
import onbai.learning.record.Recording;
import onbai.learning.written.GivenMark;
import onbai.learning.written.Marks;
import onbai.learning.written.WrittenAnswer;
import onbai.learning.written.WrittenAnswers;
import org.jspecify.annotations.Nullable;

/** Changes many answers to one item, a batch to a transaction, so that no student waits long for their lock. */
@Singleton
record MarkMany(RecordOfWork record, WrittenAnswers answers, Marks marks) {
    static final int BATCH = 500;

    interface Change {
        /** The answer's new mark, or null to leave it. Both arguments are as they stand under its student's lock. */
        @Nullable
        Marking of(WrittenAnswer answer, @Nullable Marking standing);
    }

    /** None of them counts as a second look. */
    void change(MarkedItem item, List<Long> ids, Change change) {
        inBatches(ids, (recording, batch) -> {
            Map<Long, GivenMark> standing = marks.latest(batch);
            Map<WrittenAnswer, Marking> changed = new LinkedHashMap<>();
            for (WrittenAnswer answer : answers.get(batch)) {
                GivenMark mark = standing.get(answer.id());
                Marking before = mark == null ? null : mark.marking();
                Marking after = answer.isReplaced() ? null : change.of(answer, before);
                if (after != null && !after.equals(before)) {
                    changed.put(answer, after);
                }
            }
            marks.give(recording, item.room().viewer(), item.id(), changed, false);
        });
    }

    void release(List<Long> ids) {
        inBatches(ids, marks::release);
    }

    private void inBatches(List<Long> ids, BiConsumer<Recording, List<Long>> work) {
        for (List<Long> batch : Lists.partition(ids, BATCH)) {
            record.writeAll(
                    answers.get(batch).stream().map(WrittenAnswer::accountId).toList(),
                    (recording, present) -> work.accept(recording, batch));
        }
    }
}
