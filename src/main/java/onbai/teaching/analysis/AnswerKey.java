package onbai.teaching.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import java.util.List;
import onbai.catalog.LiveItem;
import onbai.core.grading.Accepted;
import onbai.core.grading.Showing;
import onbai.learning.regrade.AcceptedAnswers;
import onbai.learning.regrade.GivenAnswer;
import onbai.platform.web.Refusal;
import onbai.teaching.classes.Classroom;

/** What a question accepts today: the author's key, and what instructors have added. */
public record AnswerKey(LiveItem written, List<Accepted> accepted) {

    /** Refuses an id that is no question's. */
    static AnswerKey of(Classroom room, String id, AcceptedAnswers accepted) {
        LiveItem item = room.course().item(id);
        if (!Analyse.isQuestion(item)) {
            throw Refusal.notFound();
        }
        return new AnswerKey(item, accepted.of(item));
    }

    LiveItem item() {
        return new LiveItem(
                written.lesson(), written.id(), written.version(), Accepted.addTo(written.content(), accepted));
    }

    /** Forms carry it, so that nothing is done on the strength of a page whose key is out of date. */
    public String stamp() {
        return Hashing.sha256()
                .hashString(written.version() + " " + accepted, UTF_8)
                .toString();
    }

    public boolean takesSpellings() {
        return Accepted.appliesTo(written.content());
    }

    public boolean hasSeveralBlanks() {
        return written.content().blanks().size() > 1;
    }

    /** Where numbers are drawn, for those of {@link #example}. */
    public String inWords() {
        Showing showing = written.showingFrom(0);
        return new GivenAnswer(showing, written.type().key(showing)).inWords();
    }

    /** The numbers that its page shows the question with, or empty if it draws none. */
    public String example() {
        return written.showingFrom(0).givens();
    }

    public String place() {
        return written.lesson().content().file() + ":" + written.content().line();
    }

    /** A unified diff that writes the accepted answers into the lesson's file. */
    public String patch() {
        List<String> before = written.content().source().lines().toList();
        List<String> after = item().content().source().lines().toList();
        // Without the tab, patch would end the name at its first space.
        String file = written.lesson().content().file() + "\t";
        String range = written.content().line() + "," + before.size();
        var patch = new StringBuilder("--- a/%s\n+++ b/%s\n@@ -%s +%s @@\n".formatted(file, file, range, range));
        for (int i = 0; i < before.size(); i++) {
            String line = before.get(i);
            patch.append(line.equals(after.get(i)) ? " " + line : "-" + line + "\n+" + after.get(i))
                    .append('\n');
        }
        return patch.toString();
    }
}
