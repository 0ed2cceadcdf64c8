package onbai.learning.exercise;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import onbai.catalog.LiveItem;
import onbai.core.course.Item;
import onbai.core.course.WorkRules;
import onbai.core.grading.PlainTex;
import onbai.platform.web.LocalPath;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;

/**
 * What an exercise asks, as its pages show it.
 *
 * @param title the task's opening heading, else the name of its folder
 * @param html the rest of the task
 */
public record Task(LiveItem item, String title, String html) {
    private static final Pattern OPENING_HEADING = Pattern.compile("(?s)\\s*<h[1-6][ >].*?</h[1-6]>");

    public static Task of(LiveItem item) {
        String html = item.content().field("task").html();
        Matcher heading = OPENING_HEADING.matcher(html);
        return new Task(item, title(item.content()), heading.lookingAt() ? html.substring(heading.end()) : html);
    }

    public static String title(Item item) {
        Matcher heading = OPENING_HEADING.matcher(item.field("task").html());
        if (!heading.lookingAt()) {
            return item.attributes().getOrDefault("exercise", "");
        }
        Element title = Jsoup.parse(heading.group());
        PlainTex.replaceIn(title);
        return title.text();
    }

    static String url(LiveItem item) {
        return "/exercises/" + item.segments();
    }

    public boolean isPractice() {
        return WorkRules.of(item.content()).points() == 0;
    }

    /** Below a course's teaching pages. */
    public String staffPage() {
        return "/exercises/" + LocalPath.segment(item.publicId());
    }

    public String url() {
        return url(item);
    }
}
