package onbai.authoring.draft;

import jakarta.inject.Singleton;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import onbai.catalog.Catalog;
import onbai.catalog.LiveItem;
import onbai.core.course.Item;
import onbai.core.course.Lesson;
import onbai.core.grading.Accepted;
import onbai.core.merge.Lines;
import onbai.learning.regrade.AcceptedAnswers;
import onbai.people.account.Viewer;
import onbai.platform.web.Refusal;

/** Writes into a draft the spellings that instructors have accepted for a question. */
@Singleton
public record WriteAccepted(
        EditorDrafts drafts, Checkouts checkouts, Catalog catalog, AcceptedAnswers acceptedAnswers) {

    public void run(Viewer author, String slug, String itemId) {
        EditorDraft draft = drafts.open(author, slug);
        LiveItem live = catalog.course(slug).item(itemId);
        List<String> wanted =
                Accepted.addTo(live.content(), acceptedAnswers.of(live)).blanks();
        for (Lesson lesson : checkouts.read(draft).course().lessons()) {
            for (Item item : lesson.items()) {
                if (item.blanks().equals(wanted)
                        && item.prompt().text().equals(live.content().prompt().text())) {
                    return;
                } else if (item.id().equals(live.publicId())
                        && item.blanks().equals(live.content().blanks())) {
                    String text = draft.textAt(lesson.file());
                    drafts.replace(
                            author,
                            draft,
                            draft.withText(
                                    lesson.file(), written(text, item, wanted).orElseThrow(() -> notFound(live))));
                    return;
                }
            }
        }
        throw notFound(live);
    }

    /** Empty if the item's blanks do not stand in its own lines, as when it comes from an included file. */
    private static Optional<String> written(String text, Item item, List<String> blanks) {
        List<String> lines = new ArrayList<>(Lines.of(text));
        int start = Math.min(item.line() - 1, lines.size());
        List<String> own = lines.subList(start, (int)
                Math.min(lines.size(), start + item.source().lines().count()));
        var block = new StringBuilder(Normalizer.normalize(String.join("\n", own), Normalizer.Form.NFC));
        int from = 0;
        for (int i = 0; i < blanks.size(); i++) {
            String old = "[[" + item.blanks().get(i) + "]]";
            int at = block.indexOf(old, from);
            if (at < 0) {
                return Optional.empty();
            }
            block.replace(at, at + old.length(), "[[" + blanks.get(i) + "]]");
            from = at + blanks.get(i).length();
        }
        own.clear();
        own.addAll(Lines.of(block.toString()));
        return Optional.of(Lines.writtenLike(text, lines));
    }

    private static Refusal notFound(LiveItem item) {
        return new Refusal(
                409, "editor.acceptedNotWritten", item.lesson().content().file());
    }
}
