package onbai.learning.search;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import onbai.catalog.LiveLesson;
import onbai.people.account.Caller;
import org.jboss.resteasy.reactive.RestQuery;

/** Search, as a page and as JSON. */
@Path("/")
public class SearchResource {

    @CheckedTemplate(basePath = "search")
    static class Templates {
        static native TemplateInstance results(
                String query, String course, int maxLength, SearchLessons.Results results);
    }

    public record SearchReply(int total, List<Found> hits) {
        public record Found(String course, String title, String url, String snippet) {}
    }

    private final Caller caller;
    private final SearchLessons searchLessons;

    SearchResource(Caller caller, SearchLessons searchLessons) {
        this.caller = caller;
        this.searchLessons = searchLessons;
    }

    @GET
    @Path("search")
    public Response page(@RestQuery @DefaultValue("") String q, @RestQuery @DefaultValue("") String course) {
        return caller.page(Templates.results(q.strip(), course, SearchLessons.MAX_QUERY_LENGTH, search(q, course)));
    }

    @GET
    @Path("api/v1/search")
    @Produces(MediaType.APPLICATION_JSON)
    public SearchReply json(@RestQuery @DefaultValue("") String q, @RestQuery @DefaultValue("") String course) {
        SearchLessons.Results results = search(q, course);
        return new SearchReply(
                results.total(),
                results.hits().stream().map(SearchResource::found).toList());
    }

    private SearchLessons.Results search(String query, String course) {
        return searchLessons.search(caller.viewer(), caller.address(), query, course);
    }

    private static SearchReply.Found found(SearchLessons.Hit hit) {
        LiveLesson lesson = hit.lesson();
        return new SearchReply.Found(
                lesson.course().slug(),
                lesson.title(),
                lesson.url(),
                hit.snippet().text());
    }
}
