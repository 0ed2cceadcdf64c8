package onbai.authoring.publishing;

import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Map;
import onbai.authoring.source.Sources;
import onbai.catalog.LiveLesson;
import onbai.catalog.store.CourseRow;
import org.jspecify.annotations.Nullable;

/**
 * What the authors' page of a course shows.
 *
 * @param sources by the number of each revision here that has one
 * @param site its public address
 * @param zone the reader's
 */
public record AuthorView(
        CourseRow course,
        List<LiveLesson> drafts,
        List<Revisions.Listed> revisions,
        Map<Integer, Sources.Kept> sources,
        List<PublishTokens.Listed> tokens,
        String site,
        ZoneId zone) {
    private static final DateTimeFormatter MINUTE = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm");

    public Sources.@Nullable Kept source(int number) {
        return sources.get(number);
    }

    /** Whether the revision is one to switch to. */
    public boolean offers(int number) {
        Sources.Kept source = source(number);
        return source == null || !source.isEmptyStart();
    }

    public String time(Instant at) {
        return MINUTE.format(at.atZone(zone));
    }

    /** The number that the next page of revisions starts below, or 0 on the last page. */
    public int older() {
        int last = revisions.isEmpty() ? 1 : revisions.get(revisions.size() - 1).number();
        return last > 1 ? last : 0;
    }
}
