package onbai.authoring.publishing;

import com.google.common.collect.Maps;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.stream.Stream;
import onbai.authoring.source.Source;
import onbai.authoring.source.Sources;
import onbai.catalog.Catalog;
import onbai.catalog.LiveLesson;
import onbai.catalog.Staff;
import onbai.catalog.Starters;
import onbai.catalog.store.CourseRow;
import onbai.catalog.store.CourseStore;
import onbai.people.account.Caller;
import onbai.people.account.Viewer;
import onbai.platform.web.Download;
import onbai.platform.web.LocalPath;
import onbai.platform.web.Refusal;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;

/** Drafts, revisions, sources and publish tokens, for a course's authors. It works while the course is off the site, too. */
@Path("/")
public class AuthorResource {
    private static final int REVISIONS_PER_PAGE = 20;
    private static final String NEWEST = "2147483647";

    @CheckedTemplate(basePath = "publishing")
    static class Templates {
        static native TemplateInstance courses(List<CourseRow> courses, boolean mayStart);

        static native TemplateInstance course(AuthorView view, TokenForm form, String saved);

        static native TemplateInstance rollback(CourseRow course, int number, Plan plan);
    }

    /** What the form for a new token shows: the name as typed, and then the secret or why there is none. */
    public record TokenForm(String name, String secret, String problem) {
        static final TokenForm EMPTY = new TokenForm("", "", "");
    }

    private final Caller caller;
    private final Staff staff;
    private final Catalog catalog;
    private final Revisions revisions;
    private final PublishTokens tokens;
    private final CourseStore store;
    private final Sources sources;
    private final Starters starters;

    AuthorResource(
            Caller caller,
            Staff staff,
            Catalog catalog,
            Revisions revisions,
            PublishTokens tokens,
            CourseStore store,
            Sources sources,
            Starters starters) {
        this.sources = sources;
        this.starters = starters;
        this.caller = caller;
        this.staff = staff;
        this.catalog = catalog;
        this.revisions = revisions;
        this.tokens = tokens;
        this.store = store;
    }

    @GET
    @Path("author")
    public Response courses() {
        return caller.page(Templates.courses(store.writtenBy(caller.signedIn()), starters.mayStart(caller.signedIn())));
    }

    @GET
    @Path("author/{course}")
    public Response course(
            String course, @RestQuery @DefaultValue(NEWEST) int before, @RestQuery @DefaultValue("") String saved) {
        return caller.page(Templates.course(view(authored(course), before), TokenForm.EMPTY, saved));
    }

    @GET
    @Path("author/{course}/revisions/{number}")
    public Response planRollback(String course, int number) {
        CourseRow row = authored(course);
        return caller.page(Templates.rollback(
                row,
                number,
                revisions.rollBack(caller.signedIn(), course, number, true).plan()));
    }

    @POST
    @Path("author/{course}/revisions/{number}")
    public Response rollBack(String course, int number) {
        CourseRow row = authored(course);
        revisions.rollBack(caller.signedIn(), course, number, false);
        return LocalPath.redirect(row.authorUrl() + "?saved=switched");
    }

    @GET
    @Path("author/{course}/revisions/{number}/source.zip")
    public Response download(String course, int number) {
        Source source = store.revision(authored(course), number)
                .flatMap(revision -> sources.of(revision.id()))
                .orElseThrow(() -> new Refusal(404, "editor.noSource", Integer.toString(number)));
        return Download.of(course + ".zip", "application/zip", out -> CourseZip.pack(source, sources, out));
    }

    @POST
    @Path("author/{course}/withdraw")
    public Response withdraw(String course) {
        return setWithdrawn(authored(course), true);
    }

    @POST
    @Path("author/{course}/reinstate")
    public Response reinstate(String course) {
        return setWithdrawn(authored(course), false);
    }

    @POST
    @Path("author/{course}/tokens")
    public Response createToken(String course, @RestForm @DefaultValue("") String name) {
        CourseRow row = authored(course);
        int status = 200;
        TokenForm form;
        try {
            form = new TokenForm("", tokens.create(row, name, caller.signedIn()), "");
        } catch (Refusal refusal) {
            status = refusal.status();
            form = new TokenForm(name, "", refusal.reason(caller.language()));
        }
        return caller.page(status, Templates.course(view(row, Integer.MAX_VALUE), form, ""));
    }

    @POST
    @Path("author/{course}/tokens/revoke")
    public Response revokeToken(String course, @RestForm @DefaultValue("") String name) {
        CourseRow row = authored(course);
        tokens.revoke(row, name);
        return LocalPath.redirect(row.authorUrl() + "#Tokens");
    }

    private Response setWithdrawn(CourseRow course, boolean withdrawn) {
        revisions.setWithdrawn(caller.signedIn(), course, withdrawn);
        return LocalPath.redirect(course.authorUrl());
    }

    private AuthorView view(CourseRow course, int before) {
        List<LiveLesson> drafts = catalog.find(course.slug()).stream()
                .flatMap(live -> live.lessonsAndDrafts().stream())
                .filter(lesson -> lesson.content().draft())
                .toList();
        List<Revisions.Listed> history = revisions.history(course, before, REVISIONS_PER_PAGE);
        List<Integer> numbers = Stream.concat(
                        Stream.of(course.number()), history.stream().map(Revisions.Listed::number))
                .toList();
        return new AuthorView(
                course,
                drafts,
                history,
                Maps.uniqueIndex(sources.kept(course, numbers), Sources.Kept::number),
                tokens.list(course),
                caller.siteUrl(),
                caller.signedIn().zone());
    }

    private CourseRow authored(String slug) {
        Viewer viewer = caller.signedIn();
        CourseRow course = revisions.course(slug);
        staff.require(viewer, course.id(), Staff.Role.AUTHOR);
        return course;
    }
}
