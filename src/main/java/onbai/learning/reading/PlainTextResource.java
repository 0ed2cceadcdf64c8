package onbai.learning.reading;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.stream.Stream;
import onbai.catalog.Catalog;
import onbai.catalog.LiveLesson;
import onbai.learning.access.Gate;
import onbai.people.account.Caller;
import onbai.platform.web.SiteUrl;

/** The site for programs that read: Markdown pages, their index, and the sitemap. */
@Path("/")
public class PlainTextResource {
    private static final String MARKDOWN = "text/markdown;charset=UTF-8";
    private static final String TEXT = "text/plain;charset=UTF-8";

    /** The most that the sitemap protocol allows in one file. */
    private static final int SITEMAP_ADDRESSES = 50_000;

    @CheckedTemplate(basePath = "reading")
    static class Templates {
        static native TemplateInstance sitemap(String site, List<String> paths);
    }

    private final Catalog catalog;
    private final Gate gate;
    private final Caller caller;
    private final SiteUrl siteUrl;

    PlainTextResource(Catalog catalog, Gate gate, Caller caller, SiteUrl siteUrl) {
        this.catalog = catalog;
        this.gate = gate;
        this.caller = caller;
        this.siteUrl = siteUrl;
    }

    @GET
    @Path("courses/{course}.md")
    public Response course(String course, HttpServerRequest request) {
        return Response.ok(pages(request).course(catalog.course(course)), MARKDOWN)
                .build();
    }

    @GET
    @Path("courses/{course}/{lesson}.md")
    public Response lesson(String course, String lesson, HttpServerRequest request) {
        LiveLesson live = gate.admit(caller::find, catalog.course(course).lesson(lesson))
                .await()
                .indefinitely();
        return Response.ok(pages(request).lesson(live), MARKDOWN).build();
    }

    @GET
    @Path("llms.txt")
    public Response index(HttpServerRequest request) {
        return Response.ok(pages(request).index(catalog.courses()), TEXT).build();
    }

    @GET
    @Path("robots.txt")
    public Response robots(HttpServerRequest request) {
        String rules = "User-agent: *\nDisallow: /items/\nDisallow: /search\nSitemap: %s/sitemap.xml\n";
        return Response.ok(rules.formatted(siteUrl.asSeenBy(request)), TEXT).build();
    }

    @GET
    @Path("sitemap.xml")
    public Response sitemap(HttpServerRequest request) {
        Stream<String> pages = catalog.courses().stream()
                .flatMap(course -> Stream.concat(
                        Stream.of(course.url()),
                        course.lessons().stream().filter(Gate::isPublic).map(LiveLesson::url)));
        List<String> paths =
                Stream.concat(Stream.of("/"), pages).limit(SITEMAP_ADDRESSES).toList();
        return Response.ok(Templates.sitemap(siteUrl.asSeenBy(request), paths).render(), "application/xml")
                .build();
    }

    private MarkdownPages pages(HttpServerRequest request) {
        return new MarkdownPages(siteUrl.asSeenBy(request));
    }
}
