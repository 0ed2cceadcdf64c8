package onbai.authoring.exchange.moodle;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import onbai.authoring.exchange.bank.Expected;
import onbai.authoring.exchange.bank.Media;
import onbai.authoring.exchange.bank.SourceItem;
import onbai.authoring.exchange.bank.SourceQuestion;
import onbai.authoring.exchange.bank.Text;
import onbai.authoring.exchange.bank.Unfit;
import onbai.authoring.exchange.bank.Weighted;

/** Reads one GIFT question, whose escapes are masked. Its type follows from its answers, by Moodle's rules. */
final class GiftQuestion {
    /** GIFT has no flashcard, so one is exported as an essay with this tag, and its back as the feedback. */
    static final String CARD_TAG = "[tag:flashcard]";

    /** Nor can it say that case counts. */
    static final String EXACT_TAG = "[tag:case-sensitive]";

    private static final Pattern ID = Pattern.compile("\\[id:([^\\]\\n]++)]");
    private static final Pattern TITLE = Pattern.compile("(?s)::(.*?)::");
    private static final Pattern FORMAT = Pattern.compile("\\s*+\\[(html|moodle|plain|markdown)]");
    private static final Pattern WEIGHT = Pattern.compile("\\s*+%(-?[0-9]++(?:[.,][0-9]*+)?)%");
    private static final Pattern BEFORE_ANSWER = Pattern.compile("(?=[=~])");
    private static final Pattern TRUTH = Pattern.compile("T|F|(?i:true|false)");
    private static final Pattern ORDER_SETTINGS = Pattern.compile(">[0-9]*+.*+");

    /** Unlike "Two and two make {=four}.", the text "What is pi? {#3.14}." has no place for a blank inside it. */
    private static final Pattern CLOSED_SENTENCE = Pattern.compile("[.?!]$|___");

    private static final Pattern STRAY_END = Pattern.compile("\\.|\";");

    private final SourceItem entry;
    private final Media media;
    private String format = "moodle";

    GiftQuestion(SourceItem entry, Media media) {
        this.entry = entry;
        this.media = media;
    }

    void read(String comments, String question) {
        Text.requireShort(question);
        String body = question.strip();
        Matcher id = ID.matcher(comments);
        Matcher title = TITLE.matcher(body);
        boolean titled = title.lookingAt();
        entry.identify(id.find() ? id.group(1) : "", titled ? GiftEscapes.unmask(title.group(1)) : "");
        body = titled ? body.substring(title.end()) : body;
        Matcher named = FORMAT.matcher(body);
        format = named.lookingAt() ? named.group(1) : format;
        if (comments.replace(CARD_TAG, "").replace(EXACT_TAG, "").contains("[tag:")) {
            entry.warn(MoodleXml.TAGS_LEFT_OUT);
        }
        List<String> parts = Splitter.on(CharMatcher.anyOf("{}")).splitToList(body);
        if (parts.size() == 1) {
            entry.ask(SourceQuestion.passage(text(body)));
        } else if (CharMatcher.anyOf("{}").retainFrom(body).equals("{}")) {
            ask(parts.get(0), parts.get(1).strip(), parts.get(2), comments);
        } else {
            throw new Unfit("It needs one pair of braces around its answers. Leave a blank line between questions,"
                    + " and write \\{ and \\} for braces in the text.");
        }
    }

    private void ask(String before, String inBraces, String after, String comments) {
        List<String> sides =
                Splitter.on(Pattern.compile("####(?!#)")).limit(2).trimResults().splitToList(inBraces);
        String answers = sides.get(0);
        Text feedback = part(sides, 1);
        var builder = new QuestionBuilder(entry, List.of(), feedback);
        String tail = text(after).words();
        boolean sentenceIsOpen = !CLOSED_SENTENCE.matcher(text(before).words()).find();
        boolean midSentence =
                !tail.isEmpty() && (sentenceIsOpen || !STRAY_END.matcher(tail).matches());
        Text stem = text(before + (midSentence ? "_____" + after : ""));
        Text gapped = midSentence || sentenceIsOpen ? text(before + Text.gap(0) + after) : stem.withGap();
        List<String> truth = Splitter.on('#').limit(3).trimResults().splitToList(answers);
        if (answers.isEmpty() && comments.contains(CARD_TAG)) {
            entry.ask(new SourceQuestion("", stem, new Expected.Back(List.of(feedback))));
        } else if (answers.isEmpty()) {
            builder.ask(stem, new Expected.Essay());
        } else if (answers.startsWith("#")) {
            builder.ask(gapped, builder.numbers(responses(answers.substring(1), MoodleText.TYPED)));
        } else if (answers.startsWith(">")) {
            builder.ask(stem, order(answers));
        } else if (answers.contains("~")) {
            List<Weighted> options = responses(answers, format);
            builder.ask(stem, builder.choice(options, answers.contains("="), Expected.Layout.SHUFFLED));
        } else if (TRUTH.matcher(truth.get(0)).matches()) {
            builder.ask(stem, trueOrFalse(truth));
        } else if (isMatch(answers)) {
            builder.ask(stem, new Expected.Match(split(answers).map(this::pair).toList()));
        } else {
            builder.ask(gapped, builder.words(responses(answers, MoodleText.TYPED), comments.contains(EXACT_TAG)));
        }
    }

    private List<Weighted> responses(String answers, String labelFormat) {
        return split(answers)
                .map(answer -> {
                    String rest = answer.replaceFirst("^[=~]", "");
                    Matcher weight = WEIGHT.matcher(rest);
                    boolean weighted = weight.lookingAt();
                    double percent =
                            weighted ? Weighted.parsePercent(weight.group(1)) : answer.startsWith("~") ? 0 : 100;
                    List<String> sides =
                            Splitter.on('#').limit(2).splitToList(weighted ? rest.substring(weight.end()) : rest);
                    return new Weighted(text(sides.get(0), labelFormat), percent, part(sides, 1));
                })
                .toList();
    }

    /** The first feedback is for the wrong answer, and the second for the right one. */
    private Expected trueOrFalse(List<String> parts) {
        boolean isTrue = Character.toUpperCase(parts.get(0).charAt(0)) == 'T';
        List<Weighted> options = List.of(
                new Weighted(Text.plain("True"), isTrue, part(parts, isTrue ? 2 : 1)),
                new Weighted(Text.plain("False"), !isTrue, part(parts, isTrue ? 1 : 2)));
        return new Expected.Choice(options, false, Expected.Layout.FIXED);
    }

    /** A line of settings, and then a step on each line. */
    private Expected order(String answers) {
        String steps = ORDER_SETTINGS.matcher(answers).replaceFirst("");
        return new Expected.Order(
                steps.lines().filter(step -> !step.isBlank()).map(this::text).toList());
    }

    private static boolean isMatch(String answers) {
        return split(answers).count() > 1
                && split(answers).allMatch(answer -> answer.contains("->") && !answer.startsWith("=%100%"));
    }

    private Expected.Pair pair(String answer) {
        List<String> sides = Splitter.on("->").limit(2).splitToList(answer.replaceFirst("^=", ""));
        return new Expected.Pair(text(sides.get(0)), text(sides.get(1), "moodle"));
    }

    /** In {@code ~=four}, the tilde starts no answer of its own. */
    private static Stream<String> split(String answers) {
        return BEFORE_ANSWER
                .splitAsStream(answers)
                .filter(answer -> !answer.isBlank() && !answer.strip().equals("~"));
    }

    private Text part(List<String> parts, int index) {
        return index < parts.size() ? text(parts.get(index)) : Text.EMPTY;
    }

    private Text text(String masked) {
        return text(masked, format);
    }

    /** A line that is merely wrapped in the file goes on; only {@code \n} breaks one. */
    private Text text(String masked, String defaultFormat) {
        Matcher named = FORMAT.matcher(masked);
        boolean isNamed = named.lookingAt();
        String own = isNamed && !defaultFormat.equals(MoodleText.TYPED) ? named.group(1) : defaultFormat;
        String source = isNamed ? masked.substring(named.end()) : masked;
        boolean keepsLines = own.equals("markdown") || source.contains("<pre");
        String joined = keepsLines ? source : source.lines().map(String::strip).collect(joining(" "));
        return MoodleText.of(own, GiftEscapes.unmask(joined), media);
    }
}
