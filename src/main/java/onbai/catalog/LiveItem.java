package onbai.catalog;

import onbai.core.course.Item;
import onbai.core.grading.QuestionType;
import onbai.core.grading.QuestionTypes;
import onbai.core.grading.Showing;
import onbai.platform.web.LocalPath;

/**
 * An item of a {@link LiveLesson}.
 *
 * @param id its identity, which history refers to and no edit changes
 * @param version changes with its wording or its key
 */
public record LiveItem(LiveLesson lesson, long id, long version, Item content) {

    public LiveCourse course() {
        return lesson.course();
    }

    /** The id that authors and addresses use. */
    public String publicId() {
        return content.id();
    }

    public QuestionType type() {
        return QuestionTypes.of(content);
    }

    /** A card is rated by its learner, so it has no score and no secret. */
    public boolean isCard() {
        return content.type().equals("card");
    }

    public Showing showing(long seed) {
        return new Showing(content, course().lang(), course().vocabulary(), seed);
    }

    public String url() {
        return "/items/" + course().segment() + "/" + LocalPath.segment(publicId());
    }

    /** The section of the lesson that teaches it. */
    public String passageUrl() {
        return lesson.url() + (content.section().isEmpty() ? "" : "#" + LocalPath.segment(content.section()));
    }
}
