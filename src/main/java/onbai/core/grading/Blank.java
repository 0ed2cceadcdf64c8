package onbai.core.grading;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import onbai.core.course.Item;

/** A text with gaps to type into. The answer is one string for each gap. */
final class Blank implements QuestionType {
    private static final String EXACT = "exact";

    private record Judged(Key key, Verdict verdict) {}

    @Override
    public AnswerForm answerForm(Item item) {
        return AnswerForm.WORDS;
    }

    @Override
    public List<String> faults(Item item, String lang) {
        var faults = new ArrayList<String>();
        if (item.blanks().isEmpty()) {
            faults.add("This question has no blank. Put the answer in double brackets, as in [[answer]].");
        }
        for (int i = 0; i < item.blanks().size(); i++) {
            if (keys(item, i).stream().anyMatch(key -> key.form().isEmpty())) {
                faults.add("Blank " + (i + 1) + " has an empty key. Write [[answer]] or [[one|another]],"
                        + " with \\| for a bar that is part of the answer.");
            }
        }
        faults.addAll(Flags.faults(item, EXACT));
        return faults;
    }

    @Override
    public Grade grade(Showing showing, List<String> answer) {
        Item item = showing.item();
        if (answer.size() != item.blanks().size()) {
            return Grade.UNREADABLE;
        }
        List<String> typed = forms(item, answer);
        if (typed.stream().allMatch(String::isEmpty)) {
            return Grade.UNREADABLE;
        }
        return Grade.ofParts(IntStream.range(0, typed.size())
                .mapToObj(i -> match(showing, i, typed.get(i)).verdict())
                .toList());
    }

    @Override
    public List<String> key(Showing showing) {
        return IntStream.range(0, showing.item().blanks().size())
                .mapToObj(i -> keys(showing.item(), i).get(0).spelling())
                .toList();
    }

    @Override
    public List<String> spelling(Showing showing, List<String> answer) {
        if (answer.size() != showing.item().blanks().size()) {
            return key(showing);
        }
        List<String> typed = forms(showing.item(), answer);
        return IntStream.range(0, typed.size())
                .mapToObj(i -> match(showing, i, typed.get(i)).key().spelling())
                .toList();
    }

    @Override
    public List<List<String>> spellings(Showing showing) {
        return IntStream.range(0, showing.item().blanks().size())
                .mapToObj(
                        i -> keys(showing.item(), i).stream().map(Key::spelling).toList())
                .toList();
    }

    @Override
    public String keyFingerprint(Item item) {
        return IntStream.range(0, item.blanks().size())
                .mapToObj(i -> keys(item, i).stream()
                        .map(Key::fingerprint)
                        .distinct()
                        .sorted()
                        .collect(joining("\t")))
                .collect(joining("\n"));
    }

    /** The first of a blank's keys that gives the best verdict. */
    private static Judged match(Showing showing, int blank, String typed) {
        List<Key> keys = keys(showing.item(), blank);
        Judged best = new Judged(keys.get(0), Verdict.WRONG);
        for (Key key : keys) {
            Verdict verdict = key.judge(typed, showing.vocabulary());
            if (verdict == Verdict.CORRECT) {
                return new Judged(key, verdict);
            }
            if (verdict == Verdict.CLOSE && best.verdict() == Verdict.WRONG) {
                best = new Judged(key, verdict);
            }
        }
        return best;
    }

    /** A JSON array can hold null, which counts as nothing typed. */
    private static List<String> forms(Item item, List<String> answer) {
        return answer.stream()
                .map(typed -> Key.form(Objects.requireNonNullElse(typed, ""), isExact(item)))
                .toList();
    }

    private static List<Key> keys(Item item, int blank) {
        return Key.parse(item.blanks().get(blank), isExact(item));
    }

    static boolean isExact(Item item) {
        return Flags.isSet(item, EXACT);
    }
}
