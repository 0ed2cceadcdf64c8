package onbai.authoring.exchange.moodle;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import onbai.authoring.exchange.bank.Expected;
import onbai.authoring.exchange.bank.Html;
import onbai.authoring.exchange.bank.SourceItem;
import onbai.authoring.exchange.bank.SourceQuestion;
import onbai.authoring.exchange.bank.Text;
import onbai.authoring.exchange.bank.Unfit;

/** Reads one {@code <question>}. */
final class XmlQuestion {
    private static final Pattern PLACE = Pattern.compile("\\[\\[([0-9]{1,4})]]");
    private static final List<String> COMBINED_FEEDBACK =
            List.of("correctfeedback", "partiallycorrectfeedback", "incorrectfeedback");

    private final Xml xml;
    private final SourceItem entry;
    private final Text prompt;
    private final Marking marking;

    XmlQuestion(Xml xml, SourceItem entry) {
        this.xml = xml;
        this.entry = entry;
        prompt = withOldImage(xml.text("questiontext"), xml);
        marking = new Marking(entry, xml.all("hint").stream().map(Xml::text).toList(), xml.text("generalfeedback"));
    }

    void read() {
        entry.identify(xml.value("idnumber"), xml.value("name"));
        warnOfLosses();
        String type = xml.attribute("type").toLowerCase(Locale.ROOT);
        switch (type) {
            case "description" -> entry.ask(SourceQuestion.passage(prompt));
            case "essay" -> MoodleXml.keepAsText(entry, prompt);
            case "multichoice", "multichoiceset", "oumultiresponse" ->
                choice(type.equals("multichoice") && xml.flag("single", true));
            case "truefalse" -> marking.ask("", prompt, marking.choice(responses(XmlQuestion::truth), true, true));
            case "shortanswer" -> shortAnswer();
            case "numerical" -> numerical();
            case "matching", "match", "ddmatch" -> matching();
            case "ordering" -> ordering();
            case "gapselect", "ddwtos" -> missingWords();
            case "cloze", "multianswer" -> new EmbeddedAnswers(prompt, marking).ask();
            default -> throw new Unfit("The question type \"" + type + "\" has no equivalent.");
        }
    }

    private void choice(boolean single) {
        marking.ask("", prompt, marking.choice(responses(Xml::text), single, !xml.flag("shuffleanswers", true)));
    }

    private void shortAnswer() {
        List<String> keys = marking.words(responses(answer -> Text.plain(answer.value())));
        marking.ask("", Marking.withGap(prompt), new Expected.Typed(List.of(keys), xml.flag("usecase", false)));
    }

    /** The unit follows the blank, where grading finds it. */
    private void numerical() {
        List<Expected.Quantity> keys = marking.numbers(responses(answer -> Text.plain(answer.value()
                + (answer.value("tolerance").isEmpty() || answer.value().equals("*")
                        ? ""
                        : ":" + answer.value("tolerance")))));
        List<Xml> units = xml.all("units").stream()
                .flatMap(all -> all.all("unit").stream())
                .toList();
        if (units.size() > 1) {
            entry.warn("Only its first unit is kept, with those that Onbai converts by itself.");
        }
        Text gapped = Marking.withGap(prompt);
        String unit = units.isEmpty() ? "" : " " + gapped.quote(units.get(0).value("unit_name"));
        marking.ask(
                "",
                gapped.with(gapped.source().replace(Text.gap(0), Text.gap(0) + unit)),
                new Expected.Numeric(List.of(keys)));
    }

    private void matching() {
        List<Expected.Pair> pairs = xml.all("subquestion").stream()
                .map(pair -> new Expected.Pair(pair.text(), pair.text("answer")))
                .toList();
        marking.ask("", prompt, new Expected.Match(pairs));
    }

    /** A step's "fraction" is its place. */
    private void ordering() {
        List<Weighted> steps = responses(Xml::text).stream()
                .sorted(Comparator.comparingDouble(Weighted::percent))
                .toList();
        if (steps.stream().anyMatch(step -> !step.feedback().isEmpty())) {
            entry.warn("The feedback on single steps is left out.");
        }
        marking.ask(
                "",
                prompt,
                new Expected.Order(steps.stream().map(Weighted::text).toList()));
    }

    /** {@code [[2]]} is a gap for the second word of the list. The words to choose from are shown below the text. */
    private void missingWords() {
        List<String> words = Stream.concat(xml.all("selectoption").stream(), xml.all("dragbox").stream())
                .map(option -> option.text().words())
                .toList();
        List<List<String>> keys = new ArrayList<>();
        String gapped = PLACE.matcher(prompt.source()).replaceAll(place -> {
            int number = Integer.parseInt(place.group(1));
            if (number < 1 || number > words.size()) {
                throw new Unfit("The gap " + place.group() + " has no word.");
            }
            keys.add(List.of(words.get(number - 1)));
            return Text.gap(keys.size() - 1);
        });
        String offered = prompt.quote(EmbeddedAnswers.offer(words.stream()).strip());
        marking.ask("", prompt.with(gapped).above(offered), new Expected.Typed(keys, false));
    }

    private List<Weighted> responses(Function<Xml, Text> label) {
        return xml.all("answer").stream()
                .map(answer -> new Weighted(
                        label.apply(answer),
                        answer.attribute("fraction").isEmpty() ? 0 : Weighted.percent(answer.attribute("fraction")),
                        answer.text("feedback")))
                .toList();
    }

    private void warnOfLosses() {
        if (COMBINED_FEEDBACK.stream().anyMatch(feedback -> !xml.value(feedback).isEmpty())) {
            entry.warn("Its messages for any right or wrong answer give way to Onbai's own.");
        }
        if (xml.all("tags").stream().anyMatch(tags -> !tags.all("tag").isEmpty())) {
            entry.warn(MoodleXml.TAGS_LEFT_OUT);
        }
    }

    private static Text truth(Xml answer) {
        return Text.plain(
                switch (answer.value().toLowerCase(Locale.ROOT)) {
                    case "true" -> "True";
                    case "false" -> "False";
                    default -> answer.value();
                });
    }

    /** Moodle 1.9 kept one picture beside the text. */
    private static Text withOldImage(Text prompt, Xml xml) {
        String name = xml.value("image");
        String content = xml.value("image_base64");
        if (name.isEmpty() || content.isEmpty()) {
            return prompt;
        }
        String html = prompt.syntax() == Text.Syntax.HTML ? prompt.source() : Html.fromPlain(prompt.source());
        return Text.html(
                html + "<p><img src=\"" + Html.attribute(name) + "\">",
                wanted -> wanted.equals(name)
                        ? Optional.of(Xml.decode(content))
                        : prompt.media().read(wanted));
    }
}
