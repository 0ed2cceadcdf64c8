package onbai.learning.checkpoint;

import java.util.List;
import onbai.catalog.LiveCourse;
import onbai.core.grading.QuestionTypes;
import onbai.core.grading.Verdict;

/**
 * What a student may know of a saved answer before they submit.
 *
 * @param readable false if it would not be graded as it stands, such as a word for a number
 * @param readAs the values understood, for numbers
 */
public record Receipt(boolean answered, boolean readable, List<String> readAs) {

    static Receipt of(Asked asked, LiveCourse course) {
        return new Receipt(
                asked.isAnswered(),
                asked.judge(course).verdict() != Verdict.UNREADABLE,
                QuestionTypes.of(asked.content()).readAs(asked.showing(course), asked.answer()));
    }

    public String values() {
        return String.join("; ", readAs);
    }
}
