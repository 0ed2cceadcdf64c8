package onbai.authoring.exchange.moodle;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import onbai.authoring.exchange.bank.Expected;
import onbai.authoring.exchange.bank.Html;
import onbai.authoring.exchange.bank.ImportLimits;
import onbai.authoring.exchange.bank.SourceGap;
import onbai.authoring.exchange.bank.SourceItem;
import onbai.authoring.exchange.bank.SourceNumber;
import onbai.authoring.exchange.bank.SourceQuestion;
import onbai.authoring.exchange.bank.Text;
import onbai.authoring.exchange.bank.Unfit;
import onbai.authoring.exchange.bank.Weighted;

/** Builds one question, with keys made of its weighted answers. What a key cannot hold goes into the explanation. */
final class QuestionBuilder {
    private static final Pattern WILDCARD = Pattern.compile("(?<!\\\\)\\*");
    private static final Pattern QUANTITY =
            Pattern.compile("(" + SourceNumber.NUMBER + ")\\s*(?:(:|\\.\\.)\\s*(" + SourceNumber.NUMBER + ")?)?");
    private static final String ANY_ANSWER = "*";

    private final SourceItem entry;
    private final List<Text> hints;
    private final Text generalFeedback;
    private final List<Text> remarks = new ArrayList<>();

    QuestionBuilder(SourceItem entry, List<Text> hints, Text generalFeedback) {
        this.entry = entry;
        this.hints = hints;
        this.generalFeedback = generalFeedback;
    }

    /** Adds the item, with the remarks on the answers that were marked. */
    void ask(Text prompt, Expected answer, List<String> givens) {
        remarks.add(generalFeedback);
        entry.ask(new SourceQuestion("", prompt, answer, hints, List.copyOf(remarks), givens));
    }

    void ask(Text prompt, Expected answer) {
        ask(prompt, answer, List.of());
    }

    void ask(Text prompt, SourceGap gap) {
        ask(prompt.withGap(), new Expected.Gaps(List.of(gap)));
    }

    Expected choice(List<Weighted> responses, boolean single, Expected.Layout layout) {
        if (responses.size() < 2 || responses.stream().noneMatch(response -> response.percent() > 0)) {
            throw new Unfit("A choice needs two options, one of them right.");
        } else if (single) {
            requireRight(responses);
        } else if (responses.stream().anyMatch(response -> response.percent() == 0)) {
            entry.warn("A wrong option had no cost of its own. Here it has, so that ticking everything earns nothing.");
        }
        return new Expected.Choice(responses, !single, layout);
    }

    SourceGap pick(List<Weighted> responses, boolean fixed) {
        if (responses.size() < 2) {
            throw new Unfit("One of its drop-down lists has a single option.");
        }
        requireRight(responses);
        keepFeedback(responses);
        return new SourceGap.Pick(responses, fixed);
    }

    /** A wrong answer stays listed, so that it is never forgiven as a slip. */
    SourceGap words(List<Weighted> responses, boolean exact) {
        List<Weighted> keys = new ArrayList<>();
        for (Weighted response : listed(responses)) {
            for (String spelling : spellings(response.text())) {
                String key = spelling.replace(GiftAnswers.LOOSE_ARROW, GiftAnswers.ARROW);
                boolean wild = WILDCARD.matcher(key).find();
                if (wild && response.percent() > 0) {
                    entry.warn("A * in an answer matched any text. Here it is a star.");
                }
                if (response.percent() > 0 || !(wild || key.isEmpty())) {
                    keys.add(new Weighted(Text.plain(key.replace("\\*", "*")), response.percent(), Text.EMPTY));
                }
            }
        }
        return new SourceGap.Words(keys, exact);
    }

    /** Each is written as {@code value}, {@code value:tolerance} or {@code low..high}. */
    SourceGap numbers(List<Weighted> responses) {
        List<SourceNumber> keys = listed(responses).stream()
                .filter(response -> response.percent() > 0
                        || QUANTITY.matcher(response.text().words()).matches())
                .map(QuestionBuilder::quantity)
                .toList();
        for (int i = 1; i < keys.size(); i++) {
            SourceNumber key = keys.get(i);
            if (keys.stream()
                    .limit(i)
                    .anyMatch(earlier -> earlier.percent() < key.percent() && overlap(earlier, key))) {
                entry.warn("Where two answers overlap, the first one counted. Here the better one does.");
            }
        }
        return new SourceGap.Numbers(
                keys.stream().filter(key -> key.percent() > 0).toList());
    }

    /** Without the one that stands for any other answer. The feedback on all goes to the explanation. */
    List<Weighted> listed(List<Weighted> responses) {
        ImportLimits.requireFewAnswers(responses);
        List<Weighted> listed =
                responses.stream().filter(response -> !isAny(response)).toList();
        if (responses.stream().anyMatch(response -> isAny(response) && response.percent() > 0)) {
            entry.warn("Any answer at all earned a mark. Here only the listed ones do.");
        }
        requireRight(listed);
        keepFeedback(responses);
        return listed;
    }

    void keepFeedback(List<Weighted> responses) {
        for (Weighted response : responses) {
            String answer = spellings(response.text())
                    .get(0)
                    .replaceFirst("^(" + SourceNumber.NUMBER + "):0?$", "$1")
                    .replaceFirst("^(" + SourceNumber.NUMBER + "):(?=[0-9.,]++$)", "$1 ± ");
            if (response.feedback().isEmpty()) {
                continue;
            }
            if (responses.size() == 1 && remarks.isEmpty()) {
                remarks.add(response.feedback());
            } else {
                remarks.add(
                        answer.isEmpty()
                                ? response.feedback()
                                : response.feedbackAfter(isAny(response) ? "Any other answer" : answer));
            }
        }
    }

    private void requireRight(List<Weighted> responses) {
        Weighted.requireRight(responses);
        if (responses.stream().anyMatch(response -> response.percent() < 0)) {
            entry.warn("A wrong answer took marks away. Here it scores 0.");
        }
    }

    private static boolean isAny(Weighted response) {
        return response.text().source().strip().equals(ANY_ANSWER);
    }

    private static List<String> spellings(Text answer) {
        return answer.syntax() == Text.Syntax.HTML ? Html.spellings(answer.source()) : List.of(answer.words());
    }

    private static boolean overlap(SourceNumber a, SourceNumber b) {
        return a.value().subtract(b.value()).abs().compareTo(a.tolerance().add(b.tolerance())) <= 0;
    }

    private static SourceNumber quantity(Weighted response) {
        Matcher parts = QUANTITY.matcher(response.text().words());
        if (!parts.matches()) {
            throw new Unfit("The answer \"" + response.text().words() + "\" is not a number.");
        }
        BigDecimal first = SourceNumber.number(parts.group(1));
        BigDecimal second = parts.group(3) == null ? BigDecimal.ZERO : SourceNumber.number(parts.group(3));
        return parts.group(3) == null || parts.group(2).equals(":")
                ? SourceNumber.around(first, second, response.percent())
                : SourceNumber.between(first, second, response.percent());
    }
}
