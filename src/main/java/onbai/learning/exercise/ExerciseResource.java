package onbai.learning.exercise;

import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.util.Optional;
import onbai.catalog.Catalog;
import onbai.catalog.LiveItem;
import onbai.catalog.Staff;
import onbai.learning.exercise.ShowExercise.Desk;
import onbai.learning.exercise.ShowExercise.Results;
import onbai.learning.practice.PracticeGate;
import onbai.learning.record.Work;
import onbai.people.account.Caller;
import onbai.people.account.Viewer;
import onbai.platform.ratelimit.Limit;
import onbai.platform.ratelimit.RateLimiter;
import onbai.platform.web.Frame;
import onbai.platform.web.Htmx;
import onbai.platform.web.LocalPath;
import onbai.platform.web.Refusal;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** An exercise's own page. Its form works with or without JavaScript. */
@Path("/")
public class ExerciseResource {
    /** Past this, the page says that it is waiting and asks again. */
    private static final Duration PAGE_WAIT = Duration.ofSeconds(2);

    private static final Limit SAVES = new Limit("code-draft", 240, Duration.ofMinutes(1));

    private final Catalog catalog;
    private final Caller caller;
    private final PracticeGate gate;
    private final Staff staff;
    private final RateLimiter limiter;
    private final Drafts drafts;
    private final ShowExercise show;
    private final SendProgram sendProgram;
    private final RegradeExercise regrade;

    ExerciseResource(
            Catalog catalog,
            Caller caller,
            PracticeGate gate,
            Staff staff,
            RateLimiter limiter,
            Drafts drafts,
            ShowExercise show,
            SendProgram sendProgram,
            RegradeExercise regrade) {
        this.catalog = catalog;
        this.caller = caller;
        this.gate = gate;
        this.staff = staff;
        this.limiter = limiter;
        this.drafts = drafts;
        this.show = show;
        this.sendProgram = sendProgram;
        this.regrade = regrade;
    }

    @GET
    @Path("exercises/{course}/{id}")
    public Response page(
            String course,
            String id,
            @RestQuery @Nullable String language,
            @RestQuery boolean starter,
            @RestQuery("run") @Nullable Long number) {
        LiveItem item = admitted(course, id);
        Optional<Viewer> viewer = caller.viewer();
        Run run = number == null ? null : sendProgram.find(caller.signedIn(), item, number);
        Desk desk = show.desk(viewer, item, new ShowExercise.Wish(language, starter, run));
        Program opened = desk.program();
        Results results =
                viewer.isEmpty() || opened == null ? null : show.results(viewer.get(), item, opened.toolchain(), run);
        return caller.page(Templates.page(Task.of(item), desk, results));
    }

    @POST
    @Path("exercises/{course}/{id}/draft")
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    public void saveDraft(
            String course, String id, @RestForm @Nullable String language, @RestForm @Nullable String source) {
        save(admitted(course, id), language, source);
    }

    @POST
    @Path("exercises/{course}/{id}")
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    @Blocking
    public Uni<Response> send(
            String course,
            String id,
            @RestForm @Nullable String language,
            @RestForm @Nullable String source,
            @RestForm boolean trial,
            @RestForm @Nullable String nonce,
            HttpServerRequest request) {
        LiveItem item = admitted(course, id);
        Program program = save(item, language, source);
        var purpose = trial ? Run.Purpose.TRIAL : Run.Purpose.SUBMISSION;
        Run run = sendProgram.send(caller.signedIn(), item, purpose, program, nonce);
        if (Htmx.sent(request)) {
            return results(item, run);
        }
        String address = Task.url(item) + "?run=" + run.id() + "#Results";
        return sendProgram.await(run, SendProgram.LONGEST_WAIT, unused -> LocalPath.redirect(address));
    }

    @GET
    @Path("exercises/{course}/{id}/runs/{number}")
    @Blocking
    public Uni<Response> poll(String course, String id, long number) {
        LiveItem item = admitted(course, id);
        return results(item, sendProgram.find(caller.signedIn(), item, number));
    }

    @POST
    @Path("exercises/{course}/{id}/regrade")
    public Response regrade(String course, String id) {
        LiveItem item = admitted(course, id);
        staff.require(caller.signedIn(), item.course(), Staff.Role.INSTRUCTOR);
        return caller.page(Templates.regraded(Task.of(item), regrade.run(caller.signedIn(), item)));
    }

    private Uni<Response> results(LiveItem item, Run run) {
        Viewer learner = caller.signedIn();
        Frame frame = caller.frame();
        return sendProgram.await(run, PAGE_WAIT, now -> {
            Results results = show.results(learner, item, now.program().toolchain(), now);
            return frame.respond(200, Templates.results(Task.of(item), results));
        });
    }

    /** An emptied editor arrives as no field at all. */
    private Program save(LiveItem item, @Nullable String language, @Nullable String source) {
        long account = caller.signedIn().id();
        Program program = Program.of(language, source == null ? "" : source);
        limiter.check(SAVES, Long.toString(account)).await().indefinitely();
        drafts.save(account, item, program);
        return program;
    }

    private LiveItem admitted(String course, String id) {
        LiveItem item = catalog.course(course).item(id);
        gate.admit(caller, item);
        if (!item.content().type().equals(Work.CODE)) {
            throw Refusal.notFound();
        }
        return item;
    }
}
