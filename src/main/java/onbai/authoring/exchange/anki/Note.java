package onbai.authoring.exchange.anki;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import onbai.authoring.exchange.bank.Bank;
import onbai.authoring.exchange.bank.Expected;
import onbai.authoring.exchange.bank.Html;
import onbai.authoring.exchange.bank.ImportLimits;
import onbai.authoring.exchange.bank.Media;
import onbai.authoring.exchange.bank.SourceGap;
import onbai.authoring.exchange.bank.SourceItem;
import onbai.authoring.exchange.bank.SourceQuestion;
import onbai.authoring.exchange.bank.Text;
import onbai.authoring.exchange.bank.Unfit;
import onbai.core.cards.Cloze;
import org.jsoup.nodes.Element;

/** Turns one note into a question for each of its cards. */
final class Note {
    /** In characters. Nobody types a longer phrase word for word, so its recall is rated. */
    private static final int LONGEST_KEY = 40;

    /** Of all cards of one note, which a server holds at once. */
    private static final int MOST_PERSONAL_CHARACTERS = 2_000_000;

    private static final Pattern UNTYPABLE =
            Pattern.compile("(?i)<(img|audio|li|table)\\b|\\\\[(\\[]|\\[(sound:|\\$|latex])");

    private static final ClozeFilter AS_WRITTEN = (field, later) -> field;
    private static final ClozeFilter LEFT_OUT = (field, later) -> "";

    private interface ClozeFilter {
        /** @param later the filters that the result then goes through, such as {@code furigana} */
        String apply(String field, UnaryOperator<String> later);
    }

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
        if (bank.learner().isEmpty()) {
            bank.warn("the notes' tags", "They are left out: a course is ordered by its lessons.");
        }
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
            if (entry.isPersonal() && entry.characters() > MOST_PERSONAL_CHARACTERS) {
                throw new Unfit("Its cards have more than " + MOST_PERSONAL_CHARACTERS + " characters.");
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
            Text front = styled(render(card.front(), true, AS_WRITTEN), ordinal);
            return card(part, front, FieldMarkup.withoutFront(front.source(), render(card.back(), false, AS_WRITTEN)));
        }
        List<String> values = type.fields().stream()
                .map(name -> fields.getOrDefault(name, ""))
                .toList();
        return Occlusion.isIn(values)
                ? new Occlusion(values, media).question(part, ordinal + 1)
                : cloze(part, card, ordinal + 1);
    }

    private SourceQuestion cloze(String part, NoteType.Card card, int number) {
        if (fields.values().stream().anyMatch(field -> Cloze.nestsDeeperThan(ImportLimits.NESTING, field))) {
            throw new Unfit("Its cloze deletions are nested more than " + ImportLimits.NESTING + " deep.");
        }
        List<String> hidden = new ArrayList<>();
        String front = render(
                card.front(),
                true,
                (field, later) -> Cloze.render(field, number, deletion -> {
                    hidden.add(later.apply(deletion.html()));
                    return Text.gap(hidden.size() - 1)
                            + (deletion.hint().isBlank() ? "" : " (" + deletion.hint() + ")");
                }));
        if (hidden.isEmpty()) {
            throw new Unfit("It has no cloze deletion c" + number + ".");
        } else if (entry.isPersonal()) {
            Text whole = styled(render(card.front(), true, Note::withDeletions), number - 1);
            return new SourceQuestion(part, whole, new Expected.Back(List.of(text(belowCloze(card)))));
        }
        boolean inFormula = Html.FORMULA
                .matcher(text(front).source())
                .results()
                .anyMatch(formula -> Text.GAP.matcher(formula.group()).find());
        if (inFormula || !hidden.stream().allMatch(Note::canBeTyped)) {
            entry.warn(
                    "A cloze deletion that cannot be typed, such as a formula, a picture or a long phrase, became a card.");
            return card(
                    part,
                    styled(
                            render(card.front(), true, (field, later) -> Cloze.render(field, number, Note::ellipsis)),
                            number - 1),
                    render(card.back(), false, (field, later) -> Cloze.render(field, number, Cloze.Deletion::html)));
        }

        // A key is typed without its reading, which the explanation then gives.
        List<Text> explanations = Stream.concat(
                        hidden.stream().filter(html -> html.contains("<rt")), Stream.of(belowCloze(card)))
                .map(this::text)
                .toList();
        var keys = new Expected.Gaps(hidden.stream()
                .map(html -> SourceGap.Words.right(Html.spellings(html), false))
                .toList());
        return new SourceQuestion(part, styled(front, number - 1), keys, List.of(), explanations);
    }

    private String belowCloze(NoteType.Card card) {
        return FieldMarkup.withoutFront(render(card.front(), true, LEFT_OUT), render(card.back(), false, LEFT_OUT));
    }

    /** An empty tag keeps a later filter from taking a deletion's marks for the start of a word that has a reading. */
    private static String withDeletions(String field, UnaryOperator<String> later) {
        return later.apply(field).equals(field) ? field : field.replaceAll("\\{\\{c[0-9,]++::|}}", "$0<span></span>");
    }

    private static boolean canBeTyped(String html) {
        String key = Html.spellings(html).get(0);
        return key.length() <= LONGEST_KEY
                && SourceGap.Words.canHold(key)
                && !UNTYPABLE.matcher(html).find();
    }

    private static String ellipsis(Cloze.Deletion deletion) {
        return "<span>[" + (deletion.hint().isBlank() ? "…" : deletion.hint()) + "]</span>";
    }

    private SourceQuestion card(String part, Text prompt, String back) {
        Text answer = text(back);
        if (prompt.isEmpty() || answer.isEmpty()) {
            throw new Unfit("Its " + (prompt.isEmpty() ? "front" : "back") + " is empty.");
        }
        return new SourceQuestion(part, prompt, new Expected.Back(List.of(answer)));
    }

    /** {@code FrontSide} is no field, and so comes out empty. */
    private String render(Template template, boolean isFront, ClozeFilter cloze) {
        return template.render((name, filters) -> {
            String html = fields.getOrDefault(name, "");
            for (String filter : filters) {
                if (filter.startsWith("tts")) {
                    entry.warn("Text-to-speech is left out.");
                    return "";
                }
                html = switch (filter) {
                    case "cloze" ->
                        cloze.apply(
                                html,
                                piece -> filters.stream()
                                        .dropWhile(earlier -> !earlier.equals("cloze"))
                                        .reduce(piece, (done, next) -> FieldMarkup.filter(next, done)));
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

    /** A front as its note type's style sheet shows it. A back has nothing to hide, and a script may unfold it. */
    private Text styled(String front, int ordinal) {
        Text text = text(front);
        if (type.styles().isEmpty() || Html.isBare(front)) {
            return text;
        }
        Element root = Html.parse(text.source()).addClass("card").addClass("card" + (ordinal + 1));
        requireNonNull(root.ownerDocument()).outputSettings().prettyPrint(false);
        return type.styles().applyTo(root) ? text.with(root.html()) : text;
    }

    private Text text(String html) {
        return FieldMarkup.text(html, media);
    }
}
