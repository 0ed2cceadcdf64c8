package onbai.authoring.exchange.anki;

import static java.util.stream.Collectors.joining;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import onbai.authoring.exchange.bank.Html;
import onbai.authoring.exchange.bank.Outbound;
import onbai.core.course.Item;
import onbai.core.course.Prose;
import onbai.core.grading.AnswerForm;
import onbai.core.grading.Option;
import onbai.core.grading.QuestionType;
import onbai.core.grading.QuestionTypes;
import onbai.core.grading.Showing;
import onbai.core.grading.gap.AskedGap;

/** An item as the two fields of an Anki note. One with blanks is a cloze note. */
public record ItemNote(boolean cloze, String front, String back) {

    public AnkiNote in(String guid, List<String> deck, AnkiNote.Study study) {
        return new AnkiNote(guid, deck, cloze, front, back, "", Map.of(1, study));
    }

    public static ItemNote of(Showing showing, Outbound outbound) {
        Item item = showing.item();
        QuestionType type = QuestionTypes.of(item);
        Function<Prose, String> html = prose -> prose.isEmpty() ? "" : outbound.html(prose, showing);
        String prompt = html.apply(item.prompt());
        String why = item.field("why").isEmpty() ? "" : "<div>" + html.apply(item.field("why")) + "</div>";
        if (!item.blanks().isEmpty()) {
            List<String> keys = type.key(showing);
            List<AskedGap> gaps = type.gaps(showing);
            return new ItemNote(
                    true, Outbound.fillGaps(prompt, blank -> deletion(keys.get(blank), gaps.get(blank))), why);
        } else if (type.options(showing).isEmpty()) {
            return new ItemNote(false, prompt, html.apply(item.field("back")) + why);
        }
        List<String> rows = type.rows(item).stream().map(html).toList();
        Map<String, String> options = new LinkedHashMap<>();
        Iterator<String> letters = type.letters(item).iterator();
        for (Option option : type.options(showing)) {
            options.put(option.id(), (letters.hasNext() ? letters.next() + ". " : "") + html.apply(option.label()));
        }
        String shown = list("ul", rows.stream()) + list("ul", options.values().stream());
        List<String> right = type.key(showing);
        Stream<String> key = IntStream.range(0, right.size())
                .mapToObj(i -> (rows.isEmpty() ? "" : rows.get(i) + " → ") + options.get(right.get(i)));
        return new ItemNote(
                false, prompt + shown, list(type.answerForm(item) == AnswerForm.SEQUENCE ? "ol" : "ul", key) + why);
    }

    /** A drop-down list's options are the deletion's hint. */
    private static String deletion(String key, AskedGap gap) {
        String options =
                gap.gap().entries().stream().map(entry -> inert(entry.text())).collect(joining(" / "));
        return "{{c1::" + inert(key) + (options.isEmpty() ? "" : "::" + options) + "}}";
    }

    private static String inert(String text) {
        return Html.escape(text)
                .replace(":", "&#58;")
                .replace("}", "&#125;")
                .replace("{", "&#123;")
                .replace("\\", "&#92;");
    }

    private static String list(String tag, Stream<String> entries) {
        String joined = entries.map(entry -> "<li>" + entry + "</li>").collect(joining());
        return joined.isEmpty() ? "" : "<" + tag + ">" + joined + "</" + tag + ">";
    }
}
