package onbai.learning.practice;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.base.CaseFormat;
import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import onbai.core.course.Item;
import onbai.core.course.Prose;
import onbai.core.grading.AnswerForm;
import onbai.core.grading.Grade;
import onbai.core.grading.Option;
import onbai.core.grading.QuestionType;
import onbai.core.grading.QuestionTypes;
import onbai.core.grading.Showing;
import onbai.core.grading.Verdict;
import onbai.core.grading.gap.AskedGap;
import onbai.core.grading.gap.Fit;
import onbai.core.grading.gap.Gap;
import onbai.platform.web.Language;
import org.jspecify.annotations.Nullable;

/**
 * A question's text and inputs, as {@code templates/items} show them in practice and in a checkpoint. Nothing of the key
 * can be had from it unless {@code keyShown}.
 *
 * @param grade null where no part of the answer may be marked
 */
public record Question(
        String domId,
        Showing showing,
        List<String> answer,
        @Nullable Grade grade,
        boolean keyShown,
        Mode mode) {
    private static final Pattern RICH = Pattern.compile("<(?:img|audio|video)|class=\"math");

    public enum Mode {
        OPEN,
        READ_ONLY,
        /** On a shared page, until this reader's numbers arrive. */
        UNDRAWN
    }

    /**
     * The prompt's HTML up to a blank, and that blank, numbered from 1.
     *
     * @param typed for a drop-down list, the id of the entry that is chosen
     */
    public record Field(
            String before,
            int number,
            String kind,
            String typed,
            String unit,
            List<Gap.Entry> entries,
            String verdict) {
        public boolean missed() {
            return verdict.equals(Verdict.WRONG.label()) || verdict.equals(Verdict.ALMOST.label());
        }
    }

    /** {@code right} is false for all until the key is shown. {@code letter} may be empty. */
    public record ShownOption(
            String id,
            String letter,
            String html,
            String text,
            boolean chosen,
            boolean right,
            String verdict,
            String feedbackHtml) {}

    /** A left side of a match, and the id chosen for it. */
    public record Row(String html, String chosen, String verdict) {}

    public static String labelKey(Item item) {
        if (QuestionTypes.of(item).answerForm(item) == AnswerForm.MIXED
                && !item.type().equals("formula")) {
            return "practice.typeBlank";
        }
        return "practice.type" + CaseFormat.LOWER_HYPHEN.to(CaseFormat.UPPER_CAMEL, item.type());
    }

    public boolean locked() {
        return mode != Mode.OPEN;
    }

    public boolean multiple() {
        return type().answerForm(showing.item()) == AnswerForm.SEVERAL_OPTIONS;
    }

    public String promptHtml() {
        return fill(showing.item().prompt().html());
    }

    public List<Field> gaps() {
        String html = promptHtml();
        List<Field> fields = new ArrayList<>();
        int from = 0;
        for (AskedGap gap : type().gaps(showing)) {
            int i = fields.size();
            int at = html.indexOf(Item.blankSlot(i), from);
            boolean hidden = mode == Mode.UNDRAWN;
            fields.add(new Field(
                    html.substring(from, at),
                    i + 1,
                    gap.kind().label(),
                    gap.entryId(part(answer, i)),
                    gap.gap().unit(),
                    hidden ? List.of() : gap.gap().entries(),
                    verdictOfPart(i)));
            from = at + Item.blankSlot(i).length();
        }
        return fields;
    }

    public String afterGaps() {
        String html = promptHtml();
        String last = Item.blankSlot(showing.item().blanks().size() - 1);
        return html.substring(html.indexOf(last) + last.length());
    }

    public List<ShownOption> options() {
        List<String> key = keyShown ? type().key(showing) : List.of();
        Map<String, Prose> feedback = grade == null ? Map.of() : type().feedback(showing, answer, keyShown);
        List<String> letters = type().letters(showing.item());
        return Streams.mapWithIndex(
                        type().options(showing).stream(),
                        (option, place) -> shown(
                                requireNonNull(option),
                                part(letters, (int) place),
                                key.contains(option.id()),
                                feedback.getOrDefault(option.id(), Prose.EMPTY)))
                .toList();
    }

    /** The options as the student last left them. */
    public List<ShownOption> arranged() {
        return options().stream()
                .sorted(Comparator.comparingInt(shown -> answer.indexOf(shown.id())))
                .toList();
    }

    public List<Row> rows() {
        List<Prose> rows = type().rows(showing.item());
        return IntStream.range(0, rows.size())
                .mapToObj(i -> new Row(fill(rows.get(i).html()), part(answer, i), verdictOfPart(i)))
                .toList();
    }

    /** A drop-down list holds plain text only, so pictures, players and formulas are listed beside it by number. */
    public boolean hasRichOptions() {
        return options().stream().anyMatch(shown -> RICH.matcher(shown.html()).find());
    }

    /** The values that were understood, or nothing for a type that has no such doubt. */
    public String readAs() {
        return answer.stream().allMatch(String::isBlank)
                ? ""
                : type().readAs(showing, answer).stream()
                        .filter(part -> !part.isEmpty())
                        .collect(joining("; "));
    }

    /** Why the answer could not be read or, once it is graded, does not fit. */
    public List<String> notes(Language language) {
        return worded(
                type().remarks(showing, answer, grade != null && grade.verdict() != Verdict.UNREADABLE), language);
    }

    public static List<String> worded(List<Fit.Remark> remarks, Language language) {
        return remarks.stream()
                .map(remark -> (remark.gap() == 0 ? "" : language.text("practice.gap", remark.gap()) + ": ")
                        + language.text(remark.key(), remark.arguments().toArray()))
                .toList();
    }

    /** The right answer in words, unless the student has just given exactly that. */
    public List<String> key() {
        if (!keyShown || (grade != null && grade.verdict() == Verdict.CORRECT)) {
            return List.of();
        }
        return type().inWords(showing, type().spelling(showing, answer));
    }

    public String whyHtml() {
        return keyShown ? fill(showing.item().field("why").html()) : "";
    }

    private ShownOption shown(Option option, String letter, boolean right, Prose feedback) {
        boolean chosen = answer.contains(option.id());
        boolean missed = chosen && (keyShown || (!multiple() && grade != null && grade.verdict() == Verdict.WRONG));
        boolean earned = chosen && !multiple() && grade != null && grade.score() > 0;
        String verdict = right
                ? Verdict.CORRECT.label()
                : earned ? requireNonNull(grade).verdict().label() : missed ? Verdict.WRONG.label() : "";
        Prose label = option.label();
        return new ShownOption(
                option.id(),
                letter,
                fill(label.html()),
                fill(label.text()),
                chosen,
                right,
                verdict,
                fill(feedback.html()));
    }

    private String verdictOfPart(int index) {
        return grade != null && index < grade.parts().size()
                ? grade.parts().get(index).label()
                : "";
    }

    private static String part(List<String> parts, int index) {
        return index < parts.size() ? parts.get(index) : "";
    }

    private String fill(String text) {
        return mode == Mode.UNDRAWN ? showing.fillWithDots(text) : showing.fill(text);
    }

    private QuestionType type() {
        return QuestionTypes.of(showing.item());
    }
}
