package onbai.learning.review;

import jakarta.ws.rs.DefaultValue;
import java.util.List;
import java.util.stream.Stream;
import onbai.catalog.LiveItem;
import onbai.platform.web.LocalPath;
import org.jboss.resteasy.reactive.RestQuery;

/**
 * What a learner has chosen to review, as the address of the page keeps it.
 *
 * @param course a slug, or empty for all
 * @param early learning steps are not waited out
 */
public record ReviewFilter(
        @RestQuery @DefaultValue("") String course,
        @RestQuery boolean early) {

    public String url() {
        return url("/review");
    }

    /** {@code more} are further parameters, already encoded. */
    public String url(String path, String... more) {
        List<String> query = Stream.concat(
                        Stream.of(
                                course.isEmpty() ? "" : "course=" + LocalPath.parameter(course),
                                early ? "early=true" : ""),
                        Stream.of(more))
                .filter(parameter -> !parameter.isEmpty())
                .toList();
        return query.isEmpty() ? path : path + "?" + String.join("&", query);
    }

    public String earlyUrl() {
        return new ReviewFilter(course, true).url();
    }

    public String moreUrl() {
        return url("/review/more");
    }

    /** Where the form posts that does {@code action} to an item. */
    public String actionUrl(LiveItem item, String action) {
        return url("/review/" + item.segments() + "/" + action);
    }

    Today narrow(Today today) {
        Today chosen = course.isEmpty()
                ? today
                : today.only(item -> item.course().slug().equals(course));
        return early ? chosen.early() : chosen;
    }
}
