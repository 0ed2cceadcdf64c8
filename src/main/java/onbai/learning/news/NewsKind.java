package onbai.learning.news;

import java.util.Optional;
import onbai.catalog.LiveCourse;
import onbai.people.account.Viewer;
import onbai.platform.web.Language;

/** One sort of news. Implement it as a bean. */
public interface NewsKind {
    /**
     * One piece of news in words.
     *
     * @param body Markdown that a person wrote, or empty
     */
    record Story(String headline, String url, String body) {}

    /** As it is stored. */
    String name();

    /** False for what the home page says in another place. */
    default boolean isOnHomePage() {
        return true;
    }

    /** As it stands now. Empty if it no longer holds, or the reader may no longer see it. */
    Optional<Story> tell(Viewer reader, LiveCourse course, long subject, Language language);
}
