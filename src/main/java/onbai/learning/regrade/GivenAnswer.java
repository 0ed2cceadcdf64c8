package onbai.learning.regrade;

import java.util.List;
import java.util.Optional;
import onbai.catalog.LiveCourse;
import onbai.core.course.Item;
import onbai.core.grading.Grade;
import onbai.core.grading.QuestionType;
import onbai.core.grading.QuestionTypes;
import onbai.core.grading.Showing;
import onbai.core.grading.Verdict;
import onbai.core.standing.Percent;
import onbai.platform.web.Refusal;

/** An answer with its question as it was asked. */
public record GivenAnswer(Showing asked, List<String> parts) {

    public static GivenAnswer of(LiveCourse course, Item asked, long seed, List<String> parts) {
        return new GivenAnswer(new Showing(asked, course.lang(), course.vocabulary(), seed), parts);
    }

    /** Refuses an answer of a shape that its question does not take. */
    public GivenAnswer requireFit() {
        if (!type().fits(asked, parts)) {
            throw Refusal.invalid("practice.wrongShape");
        }
        return this;
    }

    public Grade grade() {
        return type().grade(asked, parts);
    }

    /** Of an answer that is handed in for good. */
    public Grade finalGrade() {
        Grade grade = grade();
        return grade.verdict() == Verdict.UNREADABLE
                ? new GivenAnswer(asked, type().withoutUnreadable(asked, parts)).grade()
                : grade;
    }

    public String inWords() {
        return String.join(" · ", type().inWords(asked, parts));
    }

    /** The same answer to another version of its question. */
    public GivenAnswer carriedTo(Item other) {
        var again = new Showing(other, asked.lang(), asked.vocabulary(), asked.seed());
        return new GivenAnswer(again, QuestionTypes.of(other).carry(asked, again, parts));
    }

    /** Empty if that version gives the score that stands, or cannot judge the answer, as when its option is gone. */
    public Optional<Grade> rejudge(Item other, double standing) {
        return Optional.of(other)
                .filter(item -> item.type().equals(asked.item().type()))
                .map(item -> QuestionTypes.of(item).regrade(asked, item, parts))
                .filter(grade -> grade.verdict() != Verdict.UNREADABLE && !Percent.isSame(grade.score(), standing));
    }

    private QuestionType type() {
        return QuestionTypes.of(asked.item());
    }
}
