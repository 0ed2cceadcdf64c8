package onbai.core.grading;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import onbai.core.course.Item;
import onbai.core.course.Prose;

/** Pairs. The options are the right-hand sides, and the answer is one's id, or nothing, for each left-hand side. */
final class Match implements QuestionType {

    @Override
    public AnswerForm answerForm(Item item) {
        return AnswerForm.OPTION_PER_ROW;
    }

    @Override
    public List<String> faults(Item item, String lang) {
        var faults = new ArrayList<>(Option.faults(Option.written(item)));
        faults.addAll(Option.faults(offered(item)));
        if (offered(item).size() < 2) {
            faults.add("A match needs at least two different right sides. End it with a list of \"- left -> right\".");
        }
        return faults;
    }

    @Override
    public List<Prose> rows(Item item) {
        return item.options().stream().map(Item.Option::label).toList();
    }

    /** Two options that were never in the solved order would give it away. */
    @Override
    public List<Option> options(Showing showing) {
        List<Option> offered = offered(showing.item());
        return offered.size() > 2 ? Option.unsolve(offered, showing.seed()) : Option.shuffle(offered, showing.seed());
    }

    @Override
    public Grade grade(Showing showing, List<String> answer) {
        List<String> key = key(showing);
        Set<String> given = new HashSet<>(answer);
        given.remove("");
        if (answer.size() != key.size() || given.isEmpty() || !new HashSet<>(key).containsAll(given)) {
            return Grade.UNREADABLE;
        }
        return Grade.ofParts(IntStream.range(0, key.size())
                .mapToObj(i -> key.get(i).equals(answer.get(i)) ? Verdict.CORRECT : Verdict.WRONG)
                .toList());
    }

    @Override
    public List<String> key(Showing showing) {
        return Option.ids(rights(showing.item()));
    }

    @Override
    public String keyFingerprint(Item item) {
        return String.join(" ", Option.ids(rights(item)));
    }

    private static List<Option> rights(Item item) {
        return item.options().stream()
                .map(pair -> Option.of(requireNonNullElse(pair.partner(), Prose.EMPTY)))
                .toList();
    }

    private static List<Option> offered(Item item) {
        Set<String> seen = new HashSet<>();
        return rights(item).stream().filter(option -> seen.add(option.id())).toList();
    }
}
