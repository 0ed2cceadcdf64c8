package onbai.catalog;

import java.util.stream.LongStream;
import onbai.core.course.Footprint;
import onbai.core.course.Item;
import onbai.core.grading.QuestionType;
import onbai.core.grading.QuestionTypes;
import onbai.core.grading.Showing;
import onbai.core.standing.Answer;
import onbai.platform.ratelimit.HeavyWork;
import onbai.platform.web.LocalPath;

/**
 * An item of a {@link LiveLesson}.
 *
 * @param id its identity, which history refers to and no edit changes
 * @param version changes with its wording or its key
 */
public record LiveItem(LiveLesson lesson, long id, long version, ItemText text) {
    private static final int MOST_DRAWS = 1_000;

    public LiveItem(LiveLesson lesson, long id, long version, Item content) {
        this(lesson, id, version, new ItemText.Held(content));
    }

    /** It may be read from the disk, so a pass over a whole course asks only for what {@link #text} has at hand. */
    public Item content() {
        return text.get();
    }

    public LiveCourse course() {
        return lesson.course();
    }

    /** The id that authors and addresses use. */
    public String publicId() {
        return text.id();
    }

    public QuestionType type() {
        return QuestionTypes.of(content());
    }

    public Answer.Kind kind() {
        return Answer.Kind.of(text.type());
    }

    /** About the memory that it takes for a moment to show it. */
    public long workingBytes() {
        return HeavyWork.toWorkOn(content().prose().mapToLong(Footprint::of).sum());
    }

    /** A card is rated by its learner, so it has no score and no secret. */
    public boolean isCard() {
        return kind() == Answer.Kind.CARD;
    }

    public Showing showing(long seed) {
        return new Showing(content(), course().lang(), course().vocabulary(), seed);
    }

    /** The first from this seed on that can be asked. {@code check} tries only some draws, so one may divide by zero. */
    public Showing showingFrom(long seed) {
        return LongStream.iterate(seed, next -> next + 1)
                .limit(MOST_DRAWS)
                .mapToObj(this::showing)
                .filter(Showing::canBeAsked)
                .findFirst()
                .orElseThrow();
    }

    /** Its course and its id, as addresses have them. */
    public String segments() {
        return course().segment() + "/" + LocalPath.segment(publicId());
    }

    public String url() {
        return "/items/" + segments();
    }

    /** The section of the lesson that teaches it. */
    public String passageUrl() {
        String section = content().section();
        return lesson.url() + (section.isEmpty() ? "" : "#" + LocalPath.segment(section));
    }
}
