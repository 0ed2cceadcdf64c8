package onbai.authoring.exchange.decks;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import java.nio.file.Path;
import java.util.List;
import onbai.authoring.exchange.bank.CardProgress;
import onbai.authoring.exchange.bank.Expected;
import onbai.authoring.exchange.bank.SourceItem;
import onbai.authoring.exchange.bank.SourceQuestion;
import onbai.authoring.exchange.bank.Text;
import onbai.authoring.exchange.bank.Unfit;
import onbai.authoring.exchange.folder.CardMarkdown;
import onbai.core.cards.CardText;
import onbai.core.cards.Cloze;
import onbai.learning.cards.CardDraft;
import onbai.learning.cards.Deck;
import onbai.platform.web.Refusal;

/** A note of an upload, as the cards that it becomes. */
record UploadedNote(String origin, String deck, String subdeck, String tags, List<Face> cards) {

    private static final int LONGEST_SUBDECK = 500;

    record Face(CardText text, int part, CardProgress progress) {

        int number() {
            return text.cloze() > 0 ? text.cloze() : part;
        }

        int reviews() {
            return progress.study() == null ? 0 : progress.study().ratings().size();
        }
    }

    /**
     * Throws {@link Unfit} for a note that the editor would refuse.
     *
     * @param path its decks, outermost first, and at least one
     * @param staged takes its files
     */
    static UploadedNote of(SourceItem entry, List<String> path, Path staged) {
        var markdown = new CardMarkdown(staged, entry::warn);
        List<Face> cards = entry.questions().stream()
                .map(question -> face(entry, question, markdown))
                .toList();
        String deck = cut(path.get(0), Deck.LONGEST_NAME);
        CardText first = cards.get(0).text();
        return new UploadedNote(
                Origins.origin(entry.id(), deck, first.front() + "\n" + first.back()),
                deck,
                cut(String.join("::", path.subList(1, path.size())), LONGEST_SUBDECK),
                cut(entry.tags(), CardDraft.LONGEST_TAGS),
                cards);
    }

    private static Face face(SourceItem entry, SourceQuestion question, CardMarkdown markdown) {
        String hint = markdown.of(question.hints());
        String front = markdown.of(List.of(question.prompt()))
                + (hint.isEmpty() ? "" : "\n\n<details>\n<summary>?</summary>\n\n" + hint + "\n\n</details>");
        List<Text> back = question.answer() instanceof Expected.Back given ? given.paragraphs() : List.of();
        int number = question.part().isEmpty() ? 1 : Integer.parseInt(question.part());
        try {
            var draft = new CardDraft(front, markdown.of(back), "", "");
            var text = new CardText(draft.front(), draft.back(), Cloze.hides(draft.front(), number) ? number : 0);
            return new Face(text, Origins.part(entry.id(), number), entry.progress(number));
        } catch (Refusal refusal) {
            throw new Unfit(refusal.getMessage());
        }
    }

    private static String cut(String text, int most) {
        return CardDraft.tidy(Ascii.truncate(CharMatcher.whitespace().trimAndCollapseFrom(text, ' '), most, ""));
    }
}
