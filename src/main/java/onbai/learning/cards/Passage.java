package onbai.learning.cards;

import onbai.catalog.LiveItem;
import onbai.catalog.LiveLesson;
import onbai.platform.web.LocalPath;

/** A link to the part of a lesson that an item or a card is about. */
public record Passage(String url, String title, String lang) {
    public static Passage of(LiveItem item) {
        return of(item.lesson(), item.content().section());
    }

    static Passage of(LiveLesson lesson, String section) {
        return new Passage(
                lesson.url() + (section.isEmpty() ? "" : "#" + LocalPath.segment(section)),
                lesson.title(),
                lesson.course().lang());
    }
}
