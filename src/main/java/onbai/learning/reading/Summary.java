package onbai.learning.reading;

import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import onbai.core.course.Prose;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;

/** The start of a text, for a card or a link's preview. */
final class Summary {
    private static final int LENGTH = 200;

    /** Enough of the first line, without copying a long text. */
    private static final Pattern START = Pattern.compile("\\S[^\\r\\n]{0," + 2 * LENGTH + "}");

    private static final int HTML_SEARCHED = 20_000;

    private Summary() {}

    static String of(Prose prose) {
        String text = START.matcher(inView(prose))
                .results()
                .findFirst()
                .map(MatchResult::group)
                .orElse("")
                .strip();
        if (text.length() <= LENGTH) {
            return text;
        }
        int sentence = text.lastIndexOf(". ", LENGTH);
        int space = text.lastIndexOf(' ', LENGTH);
        return sentence > LENGTH / 3
                ? text.substring(0, sentence + 1)
                : text.substring(0, space < 0 ? LENGTH : space) + "…";
    }

    /** A folded part often holds an answer. */
    private static String inView(Prose prose) {
        String start =
                prose.html().substring(0, Math.min(HTML_SEARCHED, prose.html().length()));
        if (!start.contains("<details")) {
            return prose.text();
        }
        Document page = Jsoup.parseBodyFragment(start);
        page.select("details:not([open])").remove();
        return page.text();
    }
}
