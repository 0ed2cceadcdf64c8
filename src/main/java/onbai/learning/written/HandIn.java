package onbai.learning.written;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import onbai.catalog.LiveItem;
import onbai.core.standing.Answer;
import onbai.core.written.Writing;
import onbai.learning.record.ItemKey;
import onbai.learning.record.RecordOfWork;
import onbai.learning.schedule.StoredDates;
import onbai.people.account.Viewer;
import onbai.platform.ratelimit.Limit;
import onbai.platform.ratelimit.RateLimiter;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/** Keeps a student's draft of a written item in a lesson, and hands it in. The caller has admitted them to the item. */
@Singleton
record HandIn(
        RecordOfWork record,
        WrittenDrafts drafts,
        WrittenAnswers answers,
        ShowWriting showWriting,
        StoredDates dates,
        RateLimiter limiter,
        Clock clock) {
    private static final int MOST_ANSWERS = 50;
    private static final Limit SAVES = new Limit("writing", 300, Duration.ofMinutes(1));

    /** Even once the work has closed, so that nothing typed is lost. Returns the draft's revision. */
    int saveDraft(Viewer student, LiveItem item, String text, WrittenDrafts.Origin origin) {
        limiter.require(SAVES, Long.toString(student.id()));
        UnsentWriting unsent = drafts.unsent(student.id(), item.id(), origin);
        return record.write(student.id(), unused -> {
            unsent.write(unsent.readWith(text));
            return drafts.of(student.id(), item.id()).revision();
        });
    }

    /** For its files. It refuses unless an answer would be taken. */
    UnsentWriting unsentIfOpen(Viewer student, LiveItem item) {
        requireOpen(showWriting.status(student.id(), item));
        return drafts.unsent(student.id(), item.id(), null);
    }

    /** The text with the draft's files. What was handed in last is not handed in again. */
    void handIn(Viewer student, LiveItem item, String text, WrittenDrafts.@Nullable Origin origin) {
        UnsentWriting unsent = drafts.unsent(student.id(), item.id(), origin);
        record.change(student.id(), recording -> {
            dates.holdStill(item.course().id());
            Writing writing = unsent.readWith(text);
            WritingStatus status = showWriting.status(student.id(), item);
            HandedIn latest = status.latest();
            if (latest != null && latest.answer().writing().equals(writing) && !status.isReopened()) {
                return;
            }
            requireOpen(status);
            if (writing.isEmpty()) {
                throw Refusal.invalid("written.empty");
            } else if (answers.of(student.id(), item.id()).size() >= MOST_ANSWERS && !status.isReopened()) {
                throw new Refusal(409, "written.tooManyAnswers", MOST_ANSWERS);
            }
            unsent.write(writing);
            if (latest != null) {
                answers.supersede(latest.answer());
            }
            int number = recording.answer(
                    student.id(), item, new Answer(item.version(), clock.instant(), 0, writing.parts()), null);
            answers.add(ItemKey.of(student.id(), item), number, item.version(), writing);
        });
    }

    private static void requireOpen(WritingStatus status) {
        String stopped = status.stoppedKey();
        if (stopped != null) {
            throw new Refusal(409, stopped);
        }
    }
}
