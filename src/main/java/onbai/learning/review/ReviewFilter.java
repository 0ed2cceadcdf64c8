package onbai.learning.review;

import jakarta.ws.rs.DefaultValue;
import java.util.List;
import java.util.stream.Stream;
import onbai.platform.web.LocalPath;
import org.jboss.resteasy.reactive.RestQuery;

/**
 * What a learner has chosen to review, as the address of the page keeps it.
 *
 * @param course a slug, or empty
 * @param deck the id of one of their own, or 0
 * @param early learning steps are not waited out
 */
public record ReviewFilter(
        @RestQuery @DefaultValue("") String course,
        @RestQuery long deck,
        @RestQuery boolean early) {
    static final ReviewFilter ALL = new ReviewFilter("", 0, false);

    /** The {@link Source#query} of the one source that it shows, or empty for all. */
    public String source() {
        return !course.isEmpty() ? "course=" + LocalPath.parameter(course) : deck != 0 ? "deck=" + deck : "";
    }

    public String url() {
        return url("/review");
    }

    /** {@code more} are further parameters, already encoded. */
    public String url(String path, String... more) {
        List<String> query = Stream.concat(Stream.of(source(), early ? "early=true" : ""), Stream.of(more))
                .filter(parameter -> !parameter.isEmpty())
                .toList();
        return query.isEmpty() ? path : path + "?" + String.join("&", query);
    }

    public String earlyUrl() {
        return new ReviewFilter(course, deck, true).url();
    }

    public String examUrl() {
        return url("/exam");
    }

    public String moreUrl() {
        return url("/review/more");
    }

    /** Where the form posts that does {@code action} to an item. */
    public String actionUrl(Reviewable item, String action) {
        return url(item.actionPath() + "/" + action);
    }

    boolean shows(String sourceQuery) {
        return source().isEmpty() || source().equals(sourceQuery);
    }

    Today narrow(Today today) {
        Today chosen = source().isEmpty() ? today : today.from(source()::equals);
        return early ? chosen.early() : chosen;
    }
}
