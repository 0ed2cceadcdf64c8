package onbai.learning.checkpoint;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import onbai.catalog.LiveLesson;
import onbai.core.written.Writing;
import onbai.learning.exercise.CodeDrafts;
import onbai.learning.exercise.SendProgram;
import onbai.learning.judge.Program;
import onbai.learning.practice.Submission;
import onbai.learning.record.RecordOfWork;
import onbai.learning.regrade.GivenAnswer;
import onbai.learning.runs.Run;
import onbai.learning.written.UnsentWriting;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;
import onbai.platform.web.Refusal;

/** Commits one answer of an attempt under way. It gives no verdict. */
@Singleton
record SaveAnswer(
        EnterCheckpoint enter,
        Sql sql,
        AskedPrograms programs,
        SendProgram sendProgram,
        CodeDrafts drafts,
        RecordOfWork record,
        Clock clock) {

    private static final String ASKED = """
            select item_id, item_version_id, seed, started_at, saved
            from checkpoint_attempt join checkpoint_question on attempt_id = id
            where (account_id, lesson_id, number, position) = (:student, :lesson, :number, :position)""";

    /** The lock makes a save either precede a submission, and count, or follow it, and be refused. */
    private static final String SAVE = """
            with attempt as (
                select id from checkpoint_attempt
                where (account_id, lesson_id, number) = (:student, :lesson, :number) and submitted_at is null
                  and (deadline is null or deadline > :now)
                for share)
            update checkpoint_question set saved = :parts from attempt where attempt_id = id and position = :position""";

    private record Row(long itemId, long itemVersionId, long seed, Instant startedAt, List<String> saved) {}

    AnswerSlot find(Optional<Viewer> viewer, LiveLesson lesson, int number, int position) {
        long student = enter.admit(viewer, lesson);
        Row row = row(student, lesson, number, position);
        return new AnswerSlot(
                student,
                programs.asAsked(lesson, row.itemId(), row.itemVersionId()),
                number,
                position,
                row.seed(),
                row.startedAt());
    }

    /** Of a written answer it takes the text, and leaves the files as they are. */
    Receipt save(AnswerSlot slot, List<String> answer) {
        if (slot.isWritten()) {
            return saveText(unsent(slot), answer.isEmpty() ? "" : Objects.requireNonNullElse(answer.get(0), ""));
        }
        List<String> parts = Submission.checked(answer);
        GivenAnswer given = new GivenAnswer(slot.item().showing(slot.seed()), parts).requireFit();
        store(slot, parts);
        return Receipt.of(given);
    }

    /** It is kept as a draft too, so that a change of language loses nothing. */
    Receipt save(AnswerSlot slot, Program program) {
        sendProgram.requireOffered(slot.item(), program);
        store(slot, program.parts());
        drafts.save(slot.student(), slot.item(), program);
        return Receipt.ofWork(programs.hasProgram(slot.item().version(), program.parts()));
    }

    /** The answer becomes what they last wrote in that starter's language during this attempt, or else the starter. */
    Receipt switchTo(AnswerSlot slot, Program starter) {
        return save(
                slot,
                drafts.since(slot.startedAt(), slot.student(), slot.item()).stream()
                        .filter(draft -> draft.toolchain().equals(starter.toolchain()))
                        .findFirst()
                        .orElse(starter)
                        .fittedTo(starter));
    }

    /** Runs what is shown of the exercise on a program, which it saves first, so only an attempt under way can. */
    Run tryOut(Viewer student, AnswerSlot slot, Program program) {
        save(slot, program);
        return sendProgram.send(student, slot.item(), true, program, null);
    }

    UnsentWriting unsent(AnswerSlot slot) {
        return new UnsentWriting() {
            @Override
            public long student() {
                return slot.student();
            }

            @Override
            public long item() {
                return slot.item().id();
            }

            @Override
            public Writing read() {
                return Writing.ofParts(row(student(), slot.item().lesson(), slot.number(), slot.position())
                        .saved());
            }

            @Override
            public void write(Writing writing) {
                store(slot, writing.parts());
            }
        };
    }

    private Receipt saveText(UnsentWriting unsent, String text) {
        return record.write(unsent.student(), unused -> {
            Writing writing = unsent.readWith(text);
            unsent.write(writing);
            return Receipt.ofWork(!writing.isEmpty());
        });
    }

    private Row row(long student, LiveLesson lesson, int number, int position) {
        return sql.query(ASKED)
                .bindMap(arguments(student, lesson, number, position))
                .mapTo(Row.class)
                .findOne()
                .orElseThrow(Refusal::notFound);
    }

    private void store(AnswerSlot slot, List<String> parts) {
        LiveLesson lesson = slot.item().lesson();
        int saved = sql.update(SAVE)
                .bindMap(arguments(slot.student(), lesson, slot.number(), slot.position()))
                .bind("now", clock.instant())
                .bindArray("parts", String.class, parts)
                .execute();
        if (saved == 0) {
            // It hands in an attempt that has run out, so that the page which follows shows its result.
            enter.status(slot.student(), lesson);
            throw new Refusal(409, "checkpoint.over");
        }
    }

    private static Map<String, Object> arguments(long student, LiveLesson lesson, int number, int position) {
        return Map.of("student", student, "lesson", lesson.id(), "number", number, "position", position);
    }
}
