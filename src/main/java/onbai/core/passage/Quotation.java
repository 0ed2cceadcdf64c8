package onbai.core.passage;

import com.google.common.base.CharMatcher;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;

/** A line of plain text, in which each formula is its TeX between {@code \(} and {@code \)}. */
public record Quotation(String text) {
    private static final String OPENING = "\\(";
    private static final String CLOSING = "\\)";
    private static final Pattern FORMULA = Pattern.compile("\\\\\\((.+?)\\\\\\)");

    public Quotation {
        text = CharMatcher.whitespace().trimAndCollapseFrom(text, ' ');
    }

    public static Quotation ofHtml(String html) {
        return new Quotation(parse(html).text());
    }

    /** The text of each of its elements is a quotation's. */
    static Element parse(String html) {
        Element body = Jsoup.parseBodyFragment(html).body();
        body.getElementsByClass("math").forEach(formula -> formula.text(OPENING + formula.text() + CLOSING));
        return body;
    }

    /** Between words and before a formula, where it can. */
    public Quotation cut(int most) {
        if (text.length() <= most) {
            return this;
        }
        int space = text.lastIndexOf(' ', most);
        String start = text.substring(0, space > 0 ? space : text.offsetByCodePoints(0, most / 2));
        int opening = start.lastIndexOf(OPENING);
        return new Quotation(opening > 0 && opening > start.lastIndexOf(CLOSING) ? start.substring(0, opening) : start);
    }

    /** As {@link #cut}, and it shows that there was more. */
    public Quotation shortened(int most) {
        return text.length() <= most ? this : new Quotation(cut(most).text + " …");
    }

    /** Up to its first formula, so that a browser can find it on the page. */
    public String openingWords() {
        int opening = text.indexOf(OPENING);
        return opening < 0 ? text : text.substring(0, opening).strip();
    }

    /** Safe to print. */
    public String html() {
        Element line = Jsoup.parseBodyFragment("").body();
        int done = 0;
        for (Matcher formula = FORMULA.matcher(text); formula.find(); done = formula.end()) {
            String tex = formula.group(1);
            // KaTeX sets an environment such as align only on a line of its own.
            line.appendText(text.substring(done, formula.start()))
                    .appendElement("span")
                    .attr("class", tex.contains("\\begin") ? "math display" : "math")
                    .text(tex);
        }
        return line.appendText(text.substring(done)).html();
    }
}
