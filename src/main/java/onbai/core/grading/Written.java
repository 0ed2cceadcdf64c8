package onbai.core.grading;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.List;
import onbai.core.course.Item;
import onbai.core.written.Rubric;
import onbai.core.written.Writing;

/** Text or files that a person marks. One with no points is read as a card that asks for the student's own words. */
public final class Written implements KeylessType {
    public static final String TYPE = "written";

    private static final String TITLE = "title";
    private static final int LONGEST_TITLE = 60;

    Written() {}

    /** What the gradebook calls it: the author's title, or how the question starts. */
    public static String title(Item item) {
        String given = item.attributes().get(TITLE);
        String text = given == null ? PlainTex.text(item.prompt()) : PlainTex.inTyped(given);
        String line = CharMatcher.whitespace().trimAndCollapseFrom(text, ' ');
        int space = line.lastIndexOf(' ', LONGEST_TITLE - 1);
        boolean cutsAtWord = line.length() > LONGEST_TITLE && space > LONGEST_TITLE / 2;
        return line.isEmpty() ? item.id() : Ascii.truncate(line, cutsAtWord ? space + 1 : LONGEST_TITLE, "…");
    }

    /** Whether a card was written as one of these. */
    public static boolean isSelfRated(Item card) {
        return Flags.isSet(card, TYPE);
    }

    @Override
    public AnswerForm answerForm(Item item) {
        return AnswerForm.WRITING;
    }

    @Override
    public List<String> attributes() {
        return List.of(TITLE);
    }

    @Override
    public List<String> faults(Item item, String lang) {
        List<String> faults = new ArrayList<>();
        if (item.prompt().isEmpty()) {
            faults.add("This item asks nothing. Write its question on the next line.");
        }
        Rubric.read(item, faults::add);
        return faults;
    }

    @Override
    public List<String> inWords(Showing showing, List<String> answer) {
        return List.of(Writing.ofParts(answer).text());
    }

    /** No edit changes a mark by itself. */
    @Override
    public String keyFingerprint(Item item) {
        return "";
    }
}
