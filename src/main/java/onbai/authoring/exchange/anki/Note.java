package onbai.authoring.exchange.anki;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import onbai.authoring.exchange.bank.Bank;
import onbai.authoring.exchange.bank.Expected;
import onbai.authoring.exchange.bank.Html;
import onbai.authoring.exchange.bank.Media;
import onbai.authoring.exchange.bank.SourceItem;
import onbai.authoring.exchange.bank.SourceQuestion;
import onbai.authoring.exchange.bank.Text;
import onbai.authoring.exchange.bank.Unfit;

/** Turns one note into a question for each of its cards. */
final class Note {
    private static final int LONGEST_KEY = 200;
    private static final Pattern UNTYPABLE =
            Pattern.compile("(?i)<(img|audio|li|table)\\b|\\\\[(\\[]|\\[(sound:|\\$|latex])");

    private final NoteType type;
    private final Map<String, String> fields = new HashMap<>();
    private final Media media;
    private final SourceItem entry;

    /** @param values the fields' HTML, in the order of the note type */
    Note(NoteType type, List<String> values, String tags, Media media, SourceItem entry) {
        this.type = type;
        this.media = media;
        this.entry = entry;
        fields.put("Tags", Html.escape(tags));
        fields.put("Type", Html.escape(type.name()));
        fields.put("Deck", Html.escape(String.join("::", entry.deck())));
        fields.put("Subdeck", Html.escape(entry.deck().stream().reduce("", (outer, inner) -> inner)));
        for (int i = 0; i < Math.min(values.size(), type.fields().size()); i++) {
            fields.put(type.fields().get(i), values.get(i));
        }
    }

    static void warnOfTags(Bank bank) {
        bank.warn("the notes' tags", "They are left out: a course is ordered by its lessons.");
    }

    /** @param ordinals from 0: the templates that have a card, or for a cloze note the deletions' numbers less one */
    void ask(List<Integer> ordinals) {
        String lastFault = "It has no card.";
        for (int ordinal : ordinals) {
            try {
                entry.ask(question(ordinal));
            } catch (Unfit unfit) {
                lastFault = unfit.reason();
                entry.warn("Card " + (ordinal + 1) + " is left out. " + lastFault);
            }
        }
        if (entry.questions().isEmpty()) {
            throw new Unfit(lastFault);
        }
    }

    private SourceQuestion question(int ordinal) {
        int template = type.cloze() ? 0 : ordinal;
        if (template < 0 || template >= type.cards().size()) {
            throw new Unfit("Its template is missing.");
        }
        NoteType.Card card = type.cards().get(template);
        fields.put("Card", Html.escape(card.name()));
        String part = ordinal == 0 ? "" : Integer.toString(ordinal + 1);
        if (!type.cloze()) {
            String front = render(card.front(), true, field -> field);
            return card(part, front, FieldMarkup.withoutFront(front, render(card.back(), false, field -> field)));
        }
        List<String> values = type.fields().stream()
                .map(name -> fields.getOrDefault(name, ""))
                .toList();
        return Occlusion.isIn(values)
                ? new Occlusion(values, media).question(part, ordinal + 1)
                : cloze(part, card, ordinal + 1);
    }

    private SourceQuestion cloze(String part, NoteType.Card card, int number) {
        List<Cloze.Deletion> hidden = new ArrayList<>();
        Text prompt = text(render(
                card.front(),
                true,
                field -> Cloze.render(field, number, deletion -> {
                    hidden.add(deletion);
                    return Text.gap(hidden.size() - 1)
                            + (deletion.hint().isBlank() ? "" : " (" + deletion.hint() + ")");
                })));
        if (hidden.isEmpty()) {
            throw new Unfit("It has no cloze deletion c" + number + ".");
        }
        boolean inFormula = Html.FORMULA
                .matcher(prompt.source())
                .results()
                .anyMatch(formula -> Text.GAP.matcher(formula.group()).find());
        if (inFormula || !hidden.stream().allMatch(Note::canBeTyped)) {
            entry.warn("A cloze deletion that cannot be typed, such as a formula or a picture, became a card.");
            return card(
                    part,
                    render(card.front(), true, field -> Cloze.render(field, number, Note::ellipsis)),
                    render(card.back(), false, field -> Cloze.render(field, number, Cloze.Deletion::html)));
        }
        List<List<String>> keys = hidden.stream()
                .map(deletion -> List.of(Html.words(deletion.html())))
                .toList();
        String rest = FieldMarkup.withoutFront(
                render(card.front(), true, field -> ""), render(card.back(), false, field -> ""));
        return new SourceQuestion(part, prompt, new Expected.Typed(keys, false), List.of(), List.of(text(rest)));
    }

    private static boolean canBeTyped(Cloze.Deletion deletion) {
        String key = Html.words(deletion.html());
        return key.length() <= LONGEST_KEY
                && Expected.Typed.canHold(key)
                && !UNTYPABLE.matcher(deletion.html()).find();
    }

    private static String ellipsis(Cloze.Deletion deletion) {
        return "[" + (deletion.hint().isBlank() ? "…" : deletion.hint()) + "]";
    }

    private SourceQuestion card(String part, String front, String back) {
        Text prompt = text(front);
        Text answer = text(back);
        if (prompt.isEmpty() || answer.isEmpty()) {
            throw new Unfit("Its " + (prompt.isEmpty() ? "front" : "back") + " is empty.");
        }
        return new SourceQuestion(part, prompt, new Expected.Back(List.of(answer)));
    }

    /** {@code FrontSide} is no field, and so comes out empty. */
    private String render(Template template, boolean isFront, UnaryOperator<String> cloze) {
        return template.render((name, filters) -> {
            String html = fields.getOrDefault(name, "");
            for (String filter : filters) {
                if (filter.startsWith("tts")) {
                    entry.warn("Text-to-speech is left out.");
                    return "";
                }
                html = switch (filter) {
                    case "cloze" -> cloze.apply(html);
                    case "cloze-only" -> "";
                    case "type" -> isFront || filters.contains("cloze") ? "" : html;
                    case "hint" ->
                        html.isBlank() || !isFront
                                ? html
                                : "<details><summary>" + Html.escape(name) + "</summary>" + html + "</details>";
                    default -> FieldMarkup.filter(filter, html);
                };
            }
            return html;
        });
    }

    private Text text(String html) {
        return FieldMarkup.text(html, media);
    }
}
