package onbai.authoring.exchange.moodle;

import static java.util.regex.Matcher.quoteReplacement;

import com.google.common.base.CharMatcher;
import java.util.Base64;
import java.util.Optional;
import java.util.regex.Pattern;
import onbai.authoring.exchange.bank.Fences;
import onbai.authoring.exchange.bank.Html;
import onbai.authoring.exchange.bank.Media;
import onbai.authoring.exchange.bank.Text;
import onbai.authoring.exchange.bank.Unfit;
import onbai.authoring.exchange.bank.Xml;

/** Moodle's four text formats, by the names that GIFT and XML give them. */
final class MoodleText {
    /** Our name for the format of what a student types, in which nothing is markup. */
    static final String TYPED = "typed";

    /** Moodle sets these formulas in the line. */
    private static final Pattern DOLLARS = Pattern.compile("(?s)\\$\\$(.+?)\\$\\$");

    private static final Pattern CODE_OR_DOLLARS = Pattern.compile("`[^`]*+`|" + DOLLARS.pattern());

    /** It shows as nothing. Tools that write banks from LaTeX put it first, so that MathJax sets their single dollars. */
    private static final String EMPTY_FORMULA = "\\(\\)";

    private static final Pattern SINGLE_DOLLARS =
            Pattern.compile("(?<!\\\\)\\$(?!\\s)([^$]++)(?<![\\s\\\\])\\$(?![0-9])");

    private MoodleText() {}

    /** An element of Moodle XML, with its format and its files. */
    static Text of(Xml xml) {
        return of(xml.attribute("format"), xml.value(), name -> file(xml, name));
    }

    static Text of(Xml parent, String child) {
        return parent.all(child).stream().findFirst().map(MoodleText::of).orElse(Text.EMPTY);
    }

    static Text of(String format, String source, Media media) {
        if (format.equals(TYPED)) {
            return Text.plain(source);
        }
        String text = source.strip().replace("@@PLUGINFILE@@/", "");
        if (format.equals("markdown")) {
            return new Text(
                    Text.Syntax.MARKDOWN, Fences.rewrite(text, MoodleText::inLine, Fences.Code::markdown), media);
        }

        text = DOLLARS.matcher(text).replaceAll("\\\\($1\\\\)");
        if (text.contains(EMPTY_FORMULA)) {
            text = SINGLE_DOLLARS.matcher(text.replace(EMPTY_FORMULA, "")).replaceAll("\\\\($1\\\\)");
        }
        if (format.equals("html")) {
            return Text.html(text, media);
        }
        // The default format takes HTML too, and keeps line breaks.
        return format.startsWith("plain") || !Html.isEvident(text)
                ? Text.plain(text)
                : Text.html(text.replaceAll("(?<!>)\\n", "<br>"), media);
    }

    static byte[] decode(String base64) {
        try {
            return Base64.getMimeDecoder().decode(base64);
        } catch (IllegalArgumentException e) {
            throw new Unfit("One of its files is not valid Base64.");
        }
    }

    private static String inLine(String markdown) {
        return CODE_OR_DOLLARS.matcher(markdown).replaceAll(found -> {
            if (found.group(1) == null || found.group().equals(markdown.strip())) {
                return "$0";
            }
            return quoteReplacement(apart(markdown, found.start() - 1) + "$"
                    + found.group(1).strip() + "$" + apart(markdown, found.end()));
        });
    }

    /** A single dollar that touches a letter or a digit may be read as money. */
    private static String apart(String text, int at) {
        return at >= 0 && at < text.length() && Character.isLetterOrDigit(text.charAt(at)) ? "<wbr>" : "";
    }

    private static Optional<byte[]> file(Xml xml, String name) {
        return xml.all("file").stream()
                .filter(file -> name.equals(
                        CharMatcher.is('/').trimLeadingFrom(file.attribute("path")) + file.attribute("name")))
                .findFirst()
                .map(file -> decode(file.value()));
    }
}
