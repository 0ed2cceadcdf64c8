package onbai.teaching.marking;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import jakarta.inject.Singleton;
import java.math.BigDecimal;
import java.util.List;
import onbai.catalog.ItemVersions;
import onbai.catalog.LiveItem;
import onbai.core.course.Prose;
import onbai.core.dates.Dates;
import onbai.core.standing.Percent;
import onbai.learning.schedule.Schedules;
import onbai.learning.written.GivenMark;
import onbai.learning.written.Marks;
import onbai.learning.written.ShowWriting;
import onbai.learning.written.WrittenAnswer;
import onbai.learning.written.WrittenAnswers;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/** Gathers what a marker needs to judge one answer, and refuses one that is not theirs to see. */
@Singleton
record ShowSheet(
        WrittenAnswers answers,
        ClassAnswers inClass,
        Marks marks,
        ShowWriting showWriting,
        ItemVersions versions,
        Schedules schedules) {
    MarkingSheet of(MarkedItem item, long id) {
        WrittenAnswer answer = answers.get(id);
        if (answer.itemId() != item.id()) {
            throw Refusal.notFound();
        }
        ClassAnswers.Owner owner = inClass.owner(item.room(), answer);
        boolean frozen = item.room().isArchived(owner.cohortId());
        List<GivenMark> given = marks.of(answer);
        List<Long> peers = frozen ? List.of() : inClass.peers(item, answer, Iterables.getLast(given, null));
        Prose asked = versions.get(answer.itemVersionId()).prompt();
        return new MarkingSheet(
                item,
                showWriting.of(answer),
                item.names() ? owner.name() : null,
                frozen,
                !frozen && isLastInLesson(answer),
                latePenalty(item.live(), answer),
                asked.markdown().equals(item.content().prompt().markdown()) ? null : asked,
                given,
                given.isEmpty() ? suggestion(item, answer) : null,
                peers.size(),
                inClass.variants(answer, peers),
                inClass.comments(item),
                inClass.counts(item));
    }

    private @Nullable BigDecimal latePenalty(@Nullable LiveItem item, WrittenAnswer answer) {
        Dates dates = item == null
                ? Dates.NONE
                : schedules.of(answer.accountId(), answer.courseId()).of(item.lesson());
        return dates.isLate(answer.answeredAt()) ? Percent.of(dates.latePenalty()) : null;
    }

    private boolean isLastInLesson(WrittenAnswer answer) {
        return answer.attemptId() == null
                && requireNonNull(Iterables.getLast(answers.of(answer.accountId(), answer.itemId())))
                                .id()
                        == answer.id();
    }

    private @Nullable GivenMark suggestion(MarkedItem item, WrittenAnswer answer) {
        return inClass.markedTwin(item, answer)
                .map(twin -> marks.latest(List.of(twin)).get(twin))
                .orElse(null);
    }
}
