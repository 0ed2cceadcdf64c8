package onbai.learning.reading;

import io.smallrye.mutiny.Uni;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.time.Clock;
import java.util.Optional;
import onbai.catalog.Catalog;
import onbai.catalog.HeldAuthors;
import onbai.catalog.LiveLesson;
import onbai.learning.access.Gate;
import onbai.learning.discussion.QuietCourses;
import onbai.learning.record.Standing;
import onbai.learning.record.Standings;
import onbai.learning.schedule.DateLine;
import onbai.learning.schedule.HeldDates;
import onbai.people.account.Caller;
import onbai.people.account.Viewer;
import onbai.platform.web.Htmx;
import onbai.platform.web.Language;
import onbai.platform.web.LocalPath;
import onbai.platform.web.Prepared;

/** A lesson view is two requests, both on the event loop: the shared page, then the reader's own state. */
@Path("/")
public class LessonResource {
    private final Catalog catalog;
    private final Gate gate;
    private final Caller caller;
    private final LessonPages pages;
    private final Standings standings;
    private final MoveOn moveOn;
    private final HeldDates dates;
    private final HeldAuthors authors;
    private final QuietCourses quietCourses;
    private final Clock clock;

    LessonResource(
            Catalog catalog,
            Gate gate,
            Caller caller,
            LessonPages pages,
            Standings standings,
            MoveOn moveOn,
            HeldDates dates,
            HeldAuthors authors,
            QuietCourses quietCourses,
            Clock clock) {
        this.quietCourses = quietCourses;
        this.catalog = catalog;
        this.gate = gate;
        this.caller = caller;
        this.pages = pages;
        this.standings = standings;
        this.moveOn = moveOn;
        this.dates = dates;
        this.authors = authors;
        this.clock = clock;
    }

    @GET
    @Path("courses/{course}/{lesson}")
    public Uni<Response> page(String course, String lesson, HttpServerRequest request) {
        return gate.admit(caller::find, catalog.course(course).lesson(lesson))
                .chain(live -> live.slug().equals(lesson)
                        ? pages.page(live, Language.of(request)).map(page -> page.respond(request, Prepared.REVALIDATE))
                        // Not a permanent redirect: a rollback may give the lesson its old address back.
                        : Uni.createFrom().item(LocalPath.redirect(live.url())));
    }

    @GET
    @Path("courses/{course}/{lesson}/state")
    @Produces(MediaType.APPLICATION_JSON)
    public Uni<LessonState> state(String course, String lesson) {
        LiveLesson live = catalog.course(course).lesson(lesson);
        return gate.admit(caller::find, live)
                .chain(caller::find)
                .chain(viewer -> viewer.map(found -> stateOf(live, found))
                        .orElseGet(() -> Uni.createFrom()
                                .item(LessonState.of(
                                        live,
                                        null,
                                        Standing.NONE,
                                        "",
                                        false,
                                        quietCourses.seemsQuiet(live.course())))));
    }

    @POST
    @Path("courses/{course}/{lesson}/next")
    public Response next(String course, String lesson) {
        LiveLesson live = catalog.course(course).lesson(lesson);
        moveOn.from(live, Htmx.expectsSession(caller.request()) ? caller.learner() : caller.viewer());
        LiveLesson next = live.next();
        return LocalPath.redirect(next == null ? live.course().url() : next.url());
    }

    @POST
    @Path("api/v1/courses/{course}/lessons/{lesson}/next")
    @Produces(MediaType.APPLICATION_JSON)
    public void nextByApi(String course, String lesson) {
        moveOn.from(catalog.course(course).lesson(lesson), Optional.of(caller.signedIn()));
    }

    private Uni<LessonState> stateOf(LiveLesson lesson, Viewer viewer) {
        Language language = caller.language();
        return dates.cached(viewer.id(), lesson)
                .map(own -> new DateLine(own, viewer.zone(), clock.instant()).text(language))
                .chain(line -> standings
                        .cached(viewer.id(), lesson.course())
                        .map(standing -> LessonState.of(
                                lesson,
                                viewer,
                                standing,
                                line,
                                !lesson.course().isPreview() && authors.writes(viewer, lesson.course()),
                                quietCourses.seemsQuiet(lesson.course()))));
    }
}
