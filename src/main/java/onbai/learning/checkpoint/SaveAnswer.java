package onbai.learning.checkpoint;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import onbai.catalog.LiveItem;
import onbai.catalog.LiveLesson;
import onbai.core.standing.Answer;
import onbai.core.written.Writing;
import onbai.learning.exercise.Drafts;
import onbai.learning.exercise.SendProgram;
import onbai.learning.judge.Program;
import onbai.learning.practice.Submission;
import onbai.learning.record.RecordOfWork;
import onbai.learning.regrade.GivenAnswer;
import onbai.learning.runs.Run;
import onbai.learning.written.Desk;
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
        Drafts drafts,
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

    /** One question of a student's attempt, as it is asked there. */
    record Place(long student, LiveItem item, int number, int position, long seed, Instant startedAt) {
        boolean isCode() {
            return item.kind() == Answer.Kind.CODE;
        }

        boolean isWritten() {
            return item.kind() == Answer.Kind.WRITTEN;
        }
    }

    private record Row(long itemId, long itemVersionId, long seed, Instant startedAt, List<String> saved) {}

    Place find(Optional<Viewer> viewer, LiveLesson lesson, int number, int position) {
        long student = enter.admit(viewer, lesson);
        Row row = row(student, lesson, number, position);
        return new Place(
                student,
                programs.asAsked(lesson, row.itemId(), row.itemVersionId()),
                number,
                position,
                row.seed(),
                row.startedAt());
    }

    /** Of a written answer it takes the text, and leaves the files as they are. */
    Receipt save(Place place, List<String> answer) {
        if (place.isWritten()) {
            return saveText(desk(place), answer.isEmpty() ? "" : Objects.requireNonNullElse(answer.get(0), ""));
        }
        List<String> parts = Submission.checked(answer);
        GivenAnswer given = new GivenAnswer(place.item().showing(place.seed()), parts).requireFit();
        store(place, parts);
        return Receipt.of(given);
    }

    /** It is kept as a draft too, so that a change of language loses nothing. */
    Receipt save(Place place, Program program) {
        sendProgram.requireOffered(place.item(), program);
        store(place, program.parts());
        drafts.save(place.student(), place.item(), program);
        return Receipt.ofWork(programs.hasProgram(place.item().version(), program.parts()));
    }

    /** The answer becomes what they last wrote in that starter's language during this attempt, or else the starter. */
    Receipt switchTo(Place place, Program starter) {
        return save(
                place,
                drafts.since(place.startedAt(), place.student(), place.item()).stream()
                        .filter(draft -> draft.toolchain().equals(starter.toolchain()))
                        .findFirst()
                        .orElse(starter)
                        .fittedTo(starter));
    }

    /** Runs what is shown of the exercise on a program, which it saves first, so only an attempt under way can. */
    Run tryOut(Viewer student, Place place, Program program) {
        save(place, program);
        return sendProgram.send(student, place.item(), true, program, null);
    }

    Desk desk(Place place) {
        return new Desk() {
            @Override
            public long student() {
                return place.student();
            }

            @Override
            public long item() {
                return place.item().id();
            }

            @Override
            public Writing read() {
                return Writing.ofParts(row(student(), place.item().lesson(), place.number(), place.position())
                        .saved());
            }

            @Override
            public void write(Writing writing) {
                store(place, writing.parts());
            }
        };
    }

    private Receipt saveText(Desk desk, String text) {
        return record.write(desk.student(), unused -> {
            Writing writing = desk.readWith(text);
            desk.write(writing);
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

    private void store(Place place, List<String> parts) {
        LiveLesson lesson = place.item().lesson();
        int saved = sql.update(SAVE)
                .bindMap(arguments(place.student(), lesson, place.number(), place.position()))
                .bind("now", clock.instant())
                .bindArray("parts", String.class, parts)
                .execute();
        if (saved == 0) {
            // It hands in an attempt that has run out, so that the page which follows shows its result.
            enter.status(place.student(), lesson);
            throw new Refusal(409, "checkpoint.over");
        }
    }

    private static Map<String, Object> arguments(long student, LiveLesson lesson, int number, int position) {
        return Map.of("student", student, "lesson", lesson.id(), "number", number, "position", position);
    }
}
