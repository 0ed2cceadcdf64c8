package onbai.teaching.marking;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Iterables;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import onbai.core.written.Marking;
import onbai.core.written.Points;
import onbai.core.written.Rubric;
import onbai.learning.record.RecordOfWork;
import onbai.learning.written.GivenMark;
import onbai.learning.written.Marks;
import onbai.learning.written.WrittenAnswer;
import onbai.learning.written.WrittenAnswers;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/** Gives an answer its mark. It never takes the place of one that its marker has not seen. */
@Singleton
record MarkAnswer(
        RecordOfWork record,
        WrittenAnswers answers,
        ClassAnswers inClass,
        Marks marks,
        MarkMany markMany,
        MarkingQueue queue) {
    /**
     * What a marker has entered.
     *
     * @param lines keys of the rubric's lines
     * @param points as typed; empty for what the lines add up to
     * @param outOf what the marker took the item to be worth, if they have said
     */
    record Entered(
            List<String> lines, String points, @Nullable Double outOf, String comment) {
        Marking under(Rubric rubric) {
            List<Rubric.Line> ticked = rubric.lines().stream()
                    .filter(line -> lines.contains(line.key()))
                    .toList();
            String said = comment.replace("\r\n", "\n").strip();
            if (outOf != null && outOf != rubric.outOf()) {
                throw new Refusal(409, "marking.worthChanged", rubric.outOf());
            } else if (ticked.size() != Set.copyOf(lines).size()) {
                throw new Refusal(409, "marking.rubricChanged");
            } else if (ticked.isEmpty() && points.isBlank()) {
                throw Refusal.invalid("marking.nothingEntered");
            } else if (said.length() > Marking.LONGEST_COMMENT) {
                throw Refusal.invalid("marking.commentTooLong", Marking.LONGEST_COMMENT);
            }
            double given = points.isBlank()
                    ? rubric.total(ticked)
                    : Points.read(points, rubric.outOf())
                            .filter(typed -> typed >= 0 && typed <= rubric.outOf())
                            .orElseThrow(() -> Refusal.invalid("marking.badPoints", rubric.outOf()));
            return new Marking(given, rubric.outOf(), ticked, said);
        }
    }

    /**
     * @param mayReplace whether the marker knows of a mark that stands
     * @param together whether its peers get the same
     */
    void mark(
            MarkedItem item, WrittenAnswer answer, Entered entered, Predicate<GivenMark> mayReplace, boolean together) {
        if (answer.itemId() != item.id()) {
            throw Refusal.notFound();
        } else if (item.room().isArchived(inClass.owner(item.room(), answer).cohortId())) {
            throw new Refusal(409, "marking.archived");
        }
        Marking marking = entered.under(item.rubric());
        // Its peers go first, so that a request which was cut off can be sent again.
        if (isNeeded(item, answer, marking, mayReplace) && together) {
            GivenMark standing = standing(answer);
            Marking before = standing == null ? null : standing.marking();
            markMany.change(
                    item,
                    inClass.peers(item, answer, standing),
                    (peer, mark) -> !peer.queried() && Objects.equals(mark, before) ? marking : null);
        }
        record.writeIfPresent(answer.accountId(), recording -> {
            WrittenAnswer locked = answers.get(answer.id());
            if (isNeeded(item, locked, marking, mayReplace)) {
                marks.give(recording, item.room().viewer(), item.id(), Map.of(locked, marking), true);
            }
        });
        queue.giveUp(item, List.of(answer.id()));
    }

    /** False if it has that mark already, unless this is the second look that confirms it. */
    private boolean isNeeded(MarkedItem item, WrittenAnswer answer, Marking marking, Predicate<GivenMark> mayReplace) {
        GivenMark standing = standing(answer);
        if (answer.isReplaced()) {
            queue.giveUp(item, List.of(answer.id()));
            throw new Refusal(409, "marking.replaced");
        } else if (standing == null) {
            return true;
        } else if (standing.marking().equals(marking)) {
            return answer.queried() && mayReplace.test(standing);
        } else if (!mayReplace.test(standing)) {
            throw new Refusal(
                    409,
                    "marking.markedMeanwhile",
                    requireNonNullElse(standing.marker(), "–"),
                    standing.points(),
                    standing.outOf());
        }
        return true;
    }

    private @Nullable GivenMark standing(WrittenAnswer answer) {
        return Iterables.getLast(marks.of(answer), null);
    }
}
