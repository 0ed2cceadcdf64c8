package onbai.core.grading;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import onbai.core.course.Item;

/** A list to put in order. The answer is every option's id, first to last. */
final class Order implements QuestionType {

    @Override
    public AnswerForm answerForm(Item item) {
        return AnswerForm.SEQUENCE;
    }

    /** Two entries would give the answer away, since they are never shown solved. */
    @Override
    public List<String> faults(Item item, String lang) {
        var faults = new ArrayList<>(Option.faults(Option.written(item)));
        if (item.options().size() < 3) {
            faults.add("An order question needs at least three entries. End it with a list in the right order.");
        }
        return faults;
    }

    @Override
    public List<Option> options(Showing showing) {
        return Option.unsolve(Option.written(showing.item()), showing.seed());
    }

    /** Kendall's tau: each pair in the right order counts for, and each other pair against. */
    @Override
    public Grade grade(Showing showing, List<String> answer) {
        List<String> key = key(showing);
        if (answer.size() != key.size() || !new HashSet<>(answer).containsAll(key)) {
            return Grade.UNREADABLE;
        }
        int[] places = answer.stream().mapToInt(key::indexOf).toArray();
        int balance = 0;
        for (int i = 0; i < places.length; i++) {
            for (int j = i + 1; j < places.length; j++) {
                balance += places[i] < places[j] ? 1 : -1;
            }
        }
        return Grade.ofScore(2.0 * balance / (places.length * (places.length - 1)), List.of());
    }

    @Override
    public List<String> key(Showing showing) {
        return Option.ids(Option.written(showing.item()));
    }

    @Override
    public String keyFingerprint(Item item) {
        return String.join(" ", Option.ids(Option.written(item)));
    }
}
