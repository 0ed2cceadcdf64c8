package onbai.authoring.exchange.moodle;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import onbai.authoring.exchange.bank.Expected;
import onbai.authoring.exchange.bank.SourceItem;
import onbai.authoring.exchange.bank.SourceQuestion;
import onbai.authoring.exchange.bank.Text;
import onbai.authoring.exchange.bank.Unfit;

/** Turns one question's weighted answers into keys. What a key cannot hold goes into the explanation. */
final class Marking {
    private static final Pattern BARE_GAP = Pattern.compile("_{3,}+");
    private static final Pattern WILDCARD = Pattern.compile("(?<!\\\\)\\*");
    private static final String NUMBER =
            "[-+]?(?:[0-9]{1,40}(?:[.,](?!\\.)[0-9]{0,40})?|[.,][0-9]{1,40})(?:[eE][-+]?[0-9]{1,2})?";
    private static final Pattern QUANTITY = Pattern.compile("(" + NUMBER + ")\\s*(?:(:|\\.\\.)\\s*(" + NUMBER + ")?)?");

    private final SourceItem entry;
    private final List<Text> hints;
    private final Text generalFeedback;
    private final List<Text> remarks = new ArrayList<>();

    Marking(SourceItem entry, List<Text> hints, Text generalFeedback) {
        this.entry = entry;
        this.hints = hints;
        this.generalFeedback = generalFeedback;
    }

    /** Adds an item, with the remarks on the answers that were marked since the last one. */
    void ask(String part, Text prompt, Expected answer) {
        remarks.add(generalFeedback);
        entry.ask(new SourceQuestion(part, prompt, answer, hints, List.copyOf(remarks)));
        remarks.clear();
    }

    /** Puts the blank in the place of the prompt's row of underscores, or else below it. */
    static Text withGap(Text prompt) {
        Matcher bare = BARE_GAP.matcher(prompt.source());
        if (Text.GAP.matcher(prompt.source()).find()) {
            return prompt;
        } else if (bare.results().count() == 1) {
            return prompt.with(bare.replaceFirst(Text.gap(0)));
        }
        return prompt.above(Text.gap(0));
    }

    Expected choice(List<Weighted> responses, boolean single, boolean fixed) {
        Predicate<Weighted> marked = single ? Weighted::isRight : response -> response.percent() > 0;
        if (single && right(responses).size() > 1) {
            entry.warn("Any one of several options earned the full mark. Here a student must choose them all.");
        }
        if (responses.size() < 2 || responses.stream().noneMatch(marked)) {
            throw new Unfit("A choice needs two options, one of them right.");
        }
        List<Expected.Option> options = responses.stream()
                .map(response -> new Expected.Option(response.text(), marked.test(response), response.feedback()))
                .toList();
        return new Expected.Choice(options, !single, fixed);
    }

    List<String> words(List<Weighted> responses) {
        List<String> keys = right(responses).stream()
                .map(response -> response.text().words().replace(GiftAnswers.LOOSE_ARROW, GiftAnswers.ARROW))
                .toList();
        if (keys.stream().anyMatch(WILDCARD.asPredicate())) {
            entry.warn("A * in an answer matched any text. Here it is a star.");
        }
        keepFeedback(responses);
        return keys.stream().map(key -> key.replace("\\*", "*")).distinct().toList();
    }

    /** Each is written as {@code value}, {@code value:tolerance} or {@code low..high}. */
    List<Expected.Quantity> numbers(List<Weighted> responses) {
        List<Expected.Quantity> keys = right(responses).stream()
                .map(response -> quantity(response.text().words()))
                .toList();
        keepFeedback(responses);
        return keys;
    }

    private List<Weighted> right(List<Weighted> responses) {
        if (responses.stream().noneMatch(Weighted::isRight)) {
            throw new Unfit("No answer earns the full mark.");
        }
        if (responses.stream().anyMatch(response -> response.percent() > 0 && !response.isRight())) {
            entry.warn("An answer that earned part of the mark now counts as wrong.");
        }
        return responses.stream().filter(Weighted::isRight).toList();
    }

    private void keepFeedback(List<Weighted> responses) {
        for (Weighted response : responses) {
            Text feedback = response.feedback();
            String answer = response.text().words().replaceFirst("^(" + NUMBER + "):0?$", "$1");
            if (!feedback.isEmpty()) {
                String label = answer.isEmpty() || answer.equals("*") ? "Any other answer" : answer;
                boolean needsLabel = responses.size() > 1 || !entry.questions().isEmpty() || !remarks.isEmpty();
                remarks.add(needsLabel ? feedback.with(feedback.quote(label + ": ") + feedback.source()) : feedback);
            }
        }
    }

    private static Expected.Quantity quantity(String text) {
        Matcher parts = QUANTITY.matcher(text);
        if (!parts.matches()) {
            throw new Unfit("The answer \"" + text + "\" is not a number.");
        }
        var first = new BigDecimal(parts.group(1).replace(',', '.'));
        var second =
                parts.group(3) == null ? null : new BigDecimal(parts.group(3).replace(',', '.'));
        if (second == null || parts.group(2).equals(":")) {
            return new Expected.Quantity(first, second == null ? BigDecimal.ZERO : second.abs());
        }
        BigDecimal two = BigDecimal.valueOf(2);
        return new Expected.Quantity(
                first.add(second).divide(two), second.subtract(first).abs().divide(two));
    }
}
