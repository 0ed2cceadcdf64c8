package onbai.learning.checkpoint;

import java.time.Instant;
import java.util.List;
import onbai.core.grading.Accepted;
import onbai.core.grading.Grade;
import onbai.core.standing.Answer;
import onbai.core.written.Writing;
import onbai.learning.regrade.GivenAnswer;
import org.jspecify.annotations.Nullable;

/**
 * One question of an attempt.
 *
 * @param position from 1
 * @param given to the version that was live when the attempt began, or to the one that it was regraded by
 * @param grade the one that stands; it and the answer's number are null until the attempt is submitted, and a
 *     program's or written answer's grade until it has been run or marked
 */
record AskedQuestion(
        int position,
        long item,
        long version,
        double points,
        @Nullable Integer answerNumber,
        GivenAnswer given,
        @Nullable Grade grade,
        List<Accepted> accepted,
        boolean regraded) {

    Answer.Kind kind() {
        return Answer.Kind.of(given.asked().item());
    }

    boolean isCode() {
        return kind() == Answer.Kind.CODE;
    }

    boolean isWritten() {
        return kind() == Answer.Kind.WRITTEN;
    }

    /** Empty for any other question. */
    Writing writing() {
        return isWritten() ? Writing.ofParts(given.parts()) : Writing.EMPTY;
    }

    /** With the accepted answers, unless they came too late for the score that stands. */
    Grade judge() {
        Grade lenient =
                given.carriedTo(Accepted.addTo(given.asked().item(), accepted)).finalGrade();
        return grade == null || grade.score() >= lenient.score() ? lenient : given.finalGrade();
    }

    Answer answer(Instant at) {
        return new Answer(version, at, given.asked().seed(), given.parts());
    }
}
