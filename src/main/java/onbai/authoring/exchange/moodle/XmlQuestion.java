package onbai.authoring.exchange.moodle;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import onbai.authoring.exchange.bank.Expected;
import onbai.authoring.exchange.bank.Html;
import onbai.authoring.exchange.bank.SourceGap;
import onbai.authoring.exchange.bank.SourceItem;
import onbai.authoring.exchange.bank.SourceQuestion;
import onbai.authoring.exchange.bank.Text;
import onbai.authoring.exchange.bank.Unfit;
import onbai.authoring.exchange.bank.Weighted;
import onbai.authoring.exchange.bank.Xml;

/** Reads one {@code <question>}. */
final class XmlQuestion {
    private static final Pattern PLACE = Pattern.compile("\\[\\[([0-9]{1,4})]]");
    private static final List<String> COMBINED_FEEDBACK =
            List.of("correctfeedback", "partiallycorrectfeedback", "incorrectfeedback");

    private final Xml xml;
    private final SourceItem entry;
    private final Wildcards wildcards;
    private final Text prompt;
    private final QuestionBuilder builder;

    XmlQuestion(Xml xml, SourceItem entry) {
        this.xml = xml;
        this.entry = entry;
        wildcards = new Wildcards(xml, entry);
        prompt = wildcards.fill(withOldImage(MoodleText.of(xml, "questiontext"), xml));
        builder = new QuestionBuilder(
                entry,
                xml.all("hint").stream()
                        .map(MoodleText::of)
                        .map(wildcards::fill)
                        .toList(),
                wildcards.fill(MoodleText.of(xml, "generalfeedback")));
    }

    /** Its notes for graders could hold the marking scheme, so they are given only with the mark. */
    private void essay() {
        List<Text> model = List.of(MoodleText.of(xml, "graderinfo"), MoodleText.of(xml, "generalfeedback"));
        if (!model.get(0).isEmpty()) {
            entry.warn("Its information for graders is now in the model answer, which students see with their mark.");
        }
        entry.ask(new SourceQuestion("", prompt, new Expected.Essay(), List.of(), model, List.of()));
    }

    void read() {
        entry.identify(xml.value("idnumber"), xml.value("name"));
        entry.weigh(xml.value("defaultgrade"));
        warnOfLosses();
        String type = xml.attribute("type").toLowerCase(Locale.ROOT);
        switch (type) {
            case "description" -> entry.ask(SourceQuestion.passage(prompt));
            case "essay" -> essay();
            case "multichoice", "calculatedmulti" -> choice(xml.flag("single", true));
            case "multichoiceset", "oumultiresponse" -> {
                entry.warn("Some of the right options now earn their share of the mark, less that of the wrong ones.");
                choice(false);
            }
            case "truefalse" ->
                builder.ask(prompt, builder.choice(responses(XmlQuestion::truth), true, Expected.Layout.FIXED));
            case "shortanswer" ->
                builder.ask(prompt, builder.words(responses(XmlQuestion::typed), xml.flag("usecase", false)));
            case "numerical" -> number(builder.numbers(responses(XmlQuestion::withTolerance)));
            case "calculated", "calculatedsimple" -> calculated();
            case "matching", "match", "ddmatch" -> matching();
            case "ordering" -> ordering();
            case "gapselect", "ddwtos" -> missingWords();
            case "cloze", "multianswer" -> new EmbeddedAnswers(prompt, entry, builder).ask();
            default -> throw new Unfit("The question type \"" + type + "\" has no equivalent.");
        }
    }

    private boolean isFixed() {
        return !xml.flag("shuffleanswers", false);
    }

    /** The letters of options that keep their places may be named anywhere in the question. */
    private void choice(boolean single) {
        boolean lettered = isFixed() && xml.value("answernumbering").matches("abc|ABCD");
        Expected.Layout layout = lettered ? Expected.Layout.LETTERED : Expected.Layout.shuffledIf(!isFixed());
        Expected choice = builder.choice(responses(wildcards::option), single, layout);
        builder.ask(prompt, choice, wildcards.givens());
    }

    private void calculated() {
        builder.listed(responses(answer -> wildcards.shown(answer.value())));
        number(new SourceGap.Numbers(xml.all("answer").stream()
                .filter(answer -> percent(answer) > 0 && !answer.value().equals("*"))
                .map(answer -> wildcards.key(answer, percent(answer)))
                .toList()));
    }

    /** The unit follows the blank, where grading finds it. */
    private void number(SourceGap gap) {
        List<Xml> units = xml.find("unit");
        if (units.size() > 1) {
            entry.warn("Only its first unit is kept, with those that Onbai converts by itself.");
        }
        if (!units.isEmpty() && xml.value("unitgradingtype").matches("[12]")) {
            entry.warn("Its unit had to be given. Here it is shown, and a bare number is taken in it.");
        }
        Text gapped = prompt.withGap();
        String unit = units.isEmpty() ? "" : gapped.quote(units.get(0).value("unit_name"));
        String placed = xml.flag("unitsleft", false) ? unit + " " + Text.gap(0) : Text.gap(0) + " " + unit;
        builder.ask(
                gapped.with(gapped.source().replace(Text.gap(0), placed.strip())),
                new Expected.Gaps(List.of(gap)),
                wildcards.givens());
    }

    private void matching() {
        List<Expected.Pair> pairs = xml.all("subquestion").stream()
                .map(pair -> new Expected.Pair(MoodleText.of(pair), MoodleText.of(pair, "answer")))
                .toList();
        builder.ask(prompt, new Expected.Match(pairs));
    }

    /** A step's "fraction" is its place. */
    private void ordering() {
        List<Weighted> steps = responses(MoodleText::of).stream()
                .sorted(Comparator.comparingDouble(Weighted::percent))
                .toList();
        if (steps.stream().anyMatch(step -> !step.feedback().isEmpty())) {
            entry.warn("The feedback on single steps is left out.");
        }
        if (xml.value("gradingtype").equals("ALL_OR_NOTHING")) {
            entry.warn("An order that is partly right now earns part of the mark.");
        }
        if (xml.value("selecttype").matches("RANDOM|CONTIGUOUS")) {
            entry.warn("It showed some of its steps. Here it shows them all.");
        }
        builder.ask(
                prompt, new Expected.Order(steps.stream().map(Weighted::text).toList()));
    }

    /** {@code [[2]]} is a gap for the second word of the list, and offers the words of that one's group. */
    private void missingWords() {
        List<Xml> words = xml.find("selectoption", "dragbox");
        List<SourceGap> gaps = new ArrayList<>();
        String gapped = PLACE.matcher(prompt.source()).replaceAll(place -> {
            int number = Integer.parseInt(place.group(1));
            if (number < 1 || number > words.size()) {
                throw new Unfit("The gap " + place.group() + " has no word.");
            }
            Xml right = words.get(number - 1);
            List<Weighted> options = words.stream()
                    .filter(word -> word.value("group").equals(right.value("group")))
                    .map(word -> new Weighted(MoodleText.of(word), word.equals(right), Text.EMPTY))
                    .toList();
            gaps.add(builder.pick(options, isFixed()));
            return Text.gap(gaps.size() - 1);
        });
        builder.ask(prompt.with(gapped), new Expected.Gaps(gaps));
    }

    private List<Weighted> responses(Function<Xml, Text> label) {
        return xml.all("answer").stream()
                .map(answer -> new Weighted(
                        label.apply(answer), percent(answer), wildcards.fill(MoodleText.of(answer, "feedback"))))
                .toList();
    }

    private static double percent(Xml answer) {
        return answer.attribute("fraction").isEmpty() ? 0 : Weighted.parsePercent(answer.attribute("fraction"));
    }

    private static Text typed(Xml answer) {
        return Text.plain(answer.value());
    }

    private static Text withTolerance(Xml answer) {
        boolean bare = answer.value("tolerance").isEmpty() || answer.value().equals("*");
        return Text.plain(answer.value() + (bare ? "" : ":" + answer.value("tolerance")));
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
                        ? Optional.of(MoodleText.decode(content))
                        : prompt.media().read(wanted));
    }
}
