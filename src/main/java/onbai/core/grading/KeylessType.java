package onbai.core.grading;

import java.util.List;
import onbai.core.course.Item;

/** A type whose answers are run, or marked by a person, so it has no key and grades nothing itself. */
interface KeylessType extends QuestionType {
    @Override
    default AnswerForm answerForm(Item item) {
        return AnswerForm.RUN;
    }

    @Override
    default Grade grade(Showing showing, List<String> answer) {
        return Grade.UNREADABLE;
    }

    @Override
    default List<String> key(Showing showing) {
        return List.of();
    }

    @Override
    default List<String> carry(Showing asked, Showing again, List<String> answer) {
        return answer;
    }
}
