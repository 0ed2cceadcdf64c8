package onbai.authoring.exchange.moodle;

import java.util.regex.Pattern;
import onbai.authoring.exchange.bank.Html;
import onbai.authoring.exchange.bank.Media;
import onbai.authoring.exchange.bank.Text;

/** Moodle's four text formats, by the names that GIFT and XML give them. */
final class MoodleText {
    /** Our name for the format of what a student types, in which nothing is markup. */
    static final String TYPED = "typed";

    private static final Pattern DOLLARS = Pattern.compile("(?s)\\$\\$(.+?)\\$\\$");

    private MoodleText() {}

    static Text of(String format, String source, Media media) {
        if (format.equals(TYPED)) {
            return Text.plain(source);
        }
        String text = source.strip().replace("@@PLUGINFILE@@/", "");
        if (format.equals("markdown")) {
            return new Text(Text.Syntax.MARKDOWN, text, media);
        }
        // Moodle sets $$...$$ in the line.
        text = DOLLARS.matcher(text).replaceAll("\\\\($1\\\\)");
        if (format.equals("html")) {
            return Text.html(text, media);
        }
        // The default format takes HTML too, and keeps line breaks.
        return format.startsWith("plain") || !Html.isEvident(text)
                ? Text.plain(text)
                : Text.html(text.replaceAll("(?<!>)\\n", "<br>"), media);
    }
}
