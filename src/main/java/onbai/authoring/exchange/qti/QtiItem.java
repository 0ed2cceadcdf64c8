package onbai.authoring.exchange.qti;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Pattern;
import onbai.authoring.exchange.bank.DrawnNumbers;
import onbai.authoring.exchange.bank.Expected;
import onbai.authoring.exchange.bank.Html;
import onbai.authoring.exchange.bank.ImportLimits;
import onbai.authoring.exchange.bank.Media;
import onbai.authoring.exchange.bank.SourceGap;
import onbai.authoring.exchange.bank.SourceItem;
import onbai.authoring.exchange.bank.SourceQuestion;
import onbai.authoring.exchange.bank.Text;
import onbai.authoring.exchange.bank.Unfit;
import onbai.authoring.exchange.bank.Weighted;
import onbai.authoring.exchange.bank.Xml;

/** Reads one {@code <item>}. */
final class QtiItem {
    private static final Pattern PLACE = Pattern.compile("\\[([^\\[\\]<>]{1,100})]");

    private final Xml item;
    private final boolean shuffled;
    private final Media media;
    private final SourceItem entry;
    private final List<Xml> responses;
    private final Scoring scoring;
    private final Text prompt;
    private final DrawnNumbers numbers = new DrawnNumbers();
    private final List<Text> remarks = new ArrayList<>();

    /** @param shuffled whether its quiz shuffles options */
    QtiItem(Xml item, boolean shuffled, Media media, SourceItem entry) {
        this.item = item;
        this.shuffled = shuffled
                || item.find("render_choice").stream()
                        .anyMatch(list -> list.attribute("shuffle").equalsIgnoreCase("yes"));
        this.media = media;
        this.entry = entry;
        responses = item.find("response_lid", "response_str", "response_num", "response_xy", "response_grp");
        scoring = new Scoring(item, media);
        Xml presentation =
                item.all("presentation").stream().findFirst().orElseThrow(() -> new Unfit("It has no <presentation>."));
        Text above = QtiText.of(presentation, media);
        prompt = above.isEmpty() && responses.size() == 1 ? QtiText.of(responses.get(0), media) : above;
    }

    /** Of its metadata; empty if it has no such field. */
    static String field(Xml xml, String label) {
        return xml.find("qtimetadatafield", "item").stream()
                .filter(field -> field.value("fieldlabel").equals(label))
                .map(field -> field.value("fieldentry"))
                .findFirst()
                .orElse("");
    }

    void read() {
        String type = QtiType.of(item, responses, scoring);
        switch (type.replaceFirst("_question$", "")) {
            case "text_only" -> entry.ask(SourceQuestion.passage(prompt));
            case "essay", "file_upload" -> ask(prompt, new Expected.Essay());
            case "multiple_choice" ->
                ask(prompt, new Expected.Choice(options(only()), false, Expected.Layout.shuffledIf(shuffled)));
            case "true_false" -> ask(prompt, new Expected.Choice(options(only()), false, Expected.Layout.FIXED));
            case "multiple_answers" -> severalOptions();
            case "short_answer" -> ask(prompt, shortAnswer());
            case "numerical" -> ask(prompt, new NumericalKeys(scoring, entry::warn).gap());
            case "calculated" -> calculated();
            case "fill_in_multiple_blanks" -> gaps(this::blank);
            case "multiple_dropdowns" -> gaps(this::dropDown);
            case "matching" -> pairs(Expected.Pair::new);
            case "categorization" -> {
                entry.warn("A category earned its share only when it was complete. Here each entry earns its own.");
                pairs((category, member) -> new Expected.Pair(member, category));
            }
            case "ordering" -> ordering();
            default -> throw new Unfit("The question type \"" + type + "\" has no equivalent.");
        }
    }

    private void ask(Text text, SourceGap gap) {
        only();
        ask(text.withGap(), new Expected.Gaps(List.of(gap)));
    }

    private void ask(Text text, Expected answer) {
        remarks.addAll(scoring.explanations(entry::warn));
        entry.ask(new SourceQuestion("", text, answer, List.of(), remarks, numbers.lines()));
    }

    private Xml only() {
        if (responses.size() != 1) {
            throw new Unfit("It has " + responses.size() + " places to answer in, and its type takes one.");
        }
        return responses.get(0);
    }

    private List<Weighted> options(Xml response) {
        List<Weighted> options = labels(response).stream()
                .map(option -> new Weighted(
                        QtiText.of(option, media),
                        scoring.percent(response, option),
                        scoring.takeFeedback(option.attribute("ident"))))
                .toList();
        Weighted.requireRight(options);
        return options;
    }

    private static List<Xml> labels(Xml response) {
        List<Xml> labels = response.find("response_label");
        ImportLimits.requireFewAnswers(labels);
        return labels;
    }

    private void severalOptions() {
        ask(
                prompt,
                new Expected.Choice(Weighted.cancelling(options(only())), true, Expected.Layout.shuffledIf(shuffled)));
    }

    private SourceGap shortAnswer() {
        List<Weighted> keys = scoring.requireRules().stream()
                .flatMap(rule -> rule.values().stream()
                        .map(key -> new Weighted(Text.plain(key), scoring.percent(rule), scoring.takeFeedback(key))))
                .toList();
        keepFeedback(keys);
        return new SourceGap.Words(
                keys,
                scoring.requireRules().stream()
                        .flatMap(rule -> rule.tests().stream())
                        .anyMatch(test -> test.attribute("case").equalsIgnoreCase("yes")));
    }

    private void calculated() {
        var calculated = new CalculatedKeys(item, numbers);
        ask(withPlaces(calculated::placeholder), calculated.gap());
    }

    /** Each {@code [name]} of the text is the place of the response of that name. */
    private void gaps(Function<Xml, SourceGap> reader) {
        Map<String, SourceGap> byName = new HashMap<>();
        for (Xml response : responses) {
            if (byName.put(response.attribute("ident").replaceFirst("^response_", ""), reader.apply(response))
                    != null) {
                throw new Unfit("Two of its blanks have one name.");
            }
        }
        List<SourceGap> gaps = new ArrayList<>();
        Text gapped = withPlaces(name -> Optional.ofNullable(byName.get(name)).map(gap -> {
            gaps.add(gap);
            return Text.gap(gaps.size() - 1);
        }));
        if (gaps.isEmpty()) {
            throw new Unfit("Its text has no [name] of a blank.");
        } else if (!gaps.containsAll(byName.values())) {
            entry.warn("A blank that has no place in its text is left out.");
        }
        ask(gapped, new Expected.Gaps(gaps));
    }

    private Text withPlaces(Function<String, Optional<String>> filling) {
        return prompt.with(PLACE.matcher(prompt.source())
                .replaceAll(place -> filling.apply(Html.words(place.group(1))).orElse("$0")));
    }

    private SourceGap dropDown(Xml response) {
        List<Weighted> options = options(response);
        keepFeedback(options);
        return new SourceGap.Pick(options, !shuffled);
    }

    /** Every listed answer is right, though Canvas scores only the first in its export. */
    private SourceGap blank(Xml response) {
        List<Weighted> keys = new ArrayList<>();
        for (Xml label : labels(response)) {
            String rule = label.attribute("scoring_algorithm");
            if (label.attribute("answer_type").matches("dropdown|wordbank")) {
                return dropDown(response);
            } else if (rule.equals("TextRegex")) {
                throw new Unfit("One of its answers is a regular expression.");
            } else if (rule.matches("TextContainsAnswer|TextCloseEnough")) {
                entry.warn("A text that held the answer, or came close to it, was right. Here only the answer is.");
            }
            keys.add(new Weighted(
                    Text.plain(Html.spellings(QtiText.of(label, media).source()).get(0)),
                    true,
                    scoring.takeFeedback(label.attribute("ident"))));
        }
        keepFeedback(keys);
        return new SourceGap.Words(keys, false);
    }

    private void keepFeedback(List<Weighted> answers) {
        answers.stream()
                .filter(answer -> !answer.feedback().isEmpty())
                .forEach(
                        answer -> remarks.add(answer.feedbackAfter(answer.text().words())));
    }

    /** Each response is a row that offers the same options. */
    private void pairs(BiFunction<Text, Text, Expected.Pair> pair) {
        List<Expected.Pair> pairs = new ArrayList<>();
        Set<String> offered = new HashSet<>();
        Set<String> matched = new HashSet<>();
        for (Xml row : responses) {
            for (Weighted option : options(row)) {
                offered.add(option.text().source());
                if (option.isRight()) {
                    matched.add(option.text().source());
                    pairs.add(pair.apply(QtiText.of(row, media), option.text()));
                }
            }
        }
        if (matched.size() < offered.size()) {
            entry.warn("An entry that matches nothing is left out.");
        }
        // The rows keep this order, in which the members of one category would stand together.
        if (pairs.size() > responses.size()) {
            pairs.sort(Comparator.comparing(each -> each.left().source()));
        }
        ask(prompt, new Expected.Match(pairs));
    }

    private void ordering() {
        Map<String, Text> steps = new HashMap<>();
        labels(only()).forEach(step -> steps.put(step.attribute("ident"), QtiText.of(step, media)));
        List<String> order = scoring.requireRules().get(0).values();
        if (!steps.keySet().equals(Set.copyOf(order))) {
            throw new Unfit("Its key does not put all its entries in order.");
        }
        entry.warn("An order that is partly right now earns part of the mark.");
        ask(prompt, new Expected.Order(order.stream().map(steps::get).toList()));
    }
}
