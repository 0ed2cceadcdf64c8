package onbai.authoring.exchange.bank;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * What becomes one item.
 *
 * @param part tells it from the others of its entry in every version of the source; empty for the first
 */
public record Question(String part, Text prompt, Answer answer, List<Text> hints, List<Text> explanations) {

    public Question(String part, Text prompt, Answer answer) {
        this(part, prompt, answer, List.of(), List.of());
    }

    public static Question passage(Text text) {
        return new Question("", text, new Answer.None());
    }

    /** What a student sees before answering, or on a card. Ids are public, so those made from it tell no key. */
    public Stream<Text> wording() {
        Stream<Text> rest = Stream.empty();
        if (answer instanceof Answer.Back back) {
            rest = back.paragraphs().stream();
        } else if (answer instanceof Answer.Choice choice) {
            rest = choice.options().stream().map(Answer.Option::label);
        } else if (answer instanceof Answer.Order order) {
            rest = order.steps().stream();
        } else if (answer instanceof Answer.Match match) {
            rest = match.pairs().stream().map(Answer.Pair::left);
        }
        return Stream.concat(Stream.of(prompt), rest.sorted(Comparator.comparing(Text::source)));
    }
}
