package onbai.core.grading;

import java.util.ArrayList;
import java.util.List;
import onbai.core.course.Item;

/** A flashcard. The answer is the student's own rating, from "1" (forgotten) to "4" (easy). */
final class Card implements QuestionType {

    @Override
    public AnswerForm answerForm(Item item) {
        return AnswerForm.RATING;
    }

    @Override
    public List<String> faults(Item item, String lang) {
        if (Written.isSelfRated(item)) {
            return item.prompt().isEmpty() || item.field("back").isEmpty()
                    ? List.of(
                            "With no points, students rate themselves. Write a question, and a model answer after \"Why:\".")
                    : List.of();
        }
        var faults = new ArrayList<String>();
        if (item.prompt().isEmpty()) {
            faults.add("This card has no front. Write its question after \"Front:\".");
        }
        if (item.field("back").isEmpty()) {
            faults.add("This card has no back. Write its answer after \"Back:\".");
        }
        return faults;
    }

    @Override
    public Grade grade(Showing showing, List<String> answer) {
        if (answer.size() != 1) {
            return Grade.UNREADABLE;
        }
        return switch (String.valueOf(answer.get(0))) {
            case "1" -> Grade.WRONG;
            case "2", "3", "4" -> Grade.CORRECT;
            default -> Grade.UNREADABLE;
        };
    }

    @Override
    public List<String> key(Showing showing) {
        return List.of("3");
    }

    /** No edit changes what a rating earns. */
    @Override
    public String keyFingerprint(Item item) {
        return "";
    }
}
