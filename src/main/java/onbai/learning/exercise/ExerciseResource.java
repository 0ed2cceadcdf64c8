package onbai.learning.exercise;

import com.google.common.base.Strings;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.container.AsyncResponse;
import jakarta.ws.rs.container.Suspended;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.util.Optional;
import onbai.catalog.Catalog;
import onbai.catalog.LiveItem;
import onbai.catalog.Staff;
import onbai.core.standing.Answer;
import onbai.learning.access.PracticeGate;
import onbai.learning.exercise.ShowExercise.Editor;
import onbai.learning.exercise.ShowExercise.Results;
import onbai.learning.judge.Program;
import onbai.learning.regrade.Regrades;
import onbai.learning.regrade.RunRegrade;
import onbai.learning.runs.Run;
import onbai.learning.runs.RunReplies;
import onbai.learning.runs.Runs;
import onbai.people.account.Caller;
import onbai.people.account.Viewer;
import onbai.platform.ratelimit.Limit;
import onbai.platform.ratelimit.RateLimiter;
import onbai.platform.web.Frame;
import onbai.platform.web.LocalPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** An exercise's own page. Its form works with or without JavaScript. */
@Path("/")
public class ExerciseResource {

    private static final Limit SAVES = new Limit("code-draft", 240, Duration.ofMinutes(1));

    private final Catalog catalog;
    private final Caller caller;
    private final PracticeGate gate;
    private final Staff staff;
    private final RateLimiter limiter;
    private final Exercises exercises;
    private final CodeDrafts drafts;
    private final ShowExercise show;
    private final SendProgram sendProgram;
    private final Runs runs;
    private final RunReplies replies;
    private final Regrades regrades;
    private final RunRegrade runRegrade;
    private final Solutions solutions;

    ExerciseResource(
            Catalog catalog,
            Caller caller,
            PracticeGate gate,
            Staff staff,
            RateLimiter limiter,
            Exercises exercises,
            CodeDrafts drafts,
            ShowExercise show,
            SendProgram sendProgram,
            Runs runs,
            RunReplies replies,
            Regrades regrades,
            RunRegrade runRegrade,
            Solutions solutions) {
        this.catalog = catalog;
        this.caller = caller;
        this.gate = gate;
        this.staff = staff;
        this.limiter = limiter;
        this.exercises = exercises;
        this.drafts = drafts;
        this.show = show;
        this.sendProgram = sendProgram;
        this.runs = runs;
        this.replies = replies;
        this.regrades = regrades;
        this.runRegrade = runRegrade;
        this.solutions = solutions;
    }

    @GET
    @Path("exercises/{course}/{id}")
    public Response page(
            String course, String id, @RestQuery @Nullable String language, @RestQuery("run") @Nullable Long number) {
        LiveItem item = admitted(course, id);
        Optional<Viewer> viewer = caller.viewer();
        Run run = number == null ? null : runs.own(caller.signedIn(), item, number);
        Editor editor = show.editor(viewer, item, language, run);
        Program opened = editor.program();
        Results results =
                viewer.isEmpty() || opened == null ? null : show.results(viewer.get(), item, opened.toolchain(), run);
        return caller.page(Templates.page(Task.of(item), editor, results));
    }

    @POST
    @Path("exercises/{course}/{id}/draft")
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    public void saveDraft(String course, String id, MultivaluedMap<String, String> fields) {
        save(admitted(course, id), fields);
    }

    @POST
    @Path("exercises/{course}/{id}")
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    public void send(
            String course, String id, MultivaluedMap<String, String> fields, @Suspended AsyncResponse response) {
        LiveItem item = admitted(course, id);
        if (fields.containsKey("skip") && sendProgram.skipIfUnavailable(caller.signedIn(), item)) {
            response.resume(LocalPath.redirect(item.passageUrl()));
            return;
        }
        boolean trial = Boolean.parseBoolean(fields.getFirst("trial"));
        Run run = sendProgram.send(
                caller.signedIn(), item, trial, save(item, fields), Strings.emptyToNull(fields.getFirst("nonce")));
        if (caller.wantsFragment()) {
            results(item, run, response);
        } else {
            String address = Task.url(item) + "?run=" + run.id() + "#Results";
            replies.whenEnded(run, RunReplies.LONGEST_WAIT, response, unused -> LocalPath.redirect(address));
        }
    }

    @GET
    @Path("exercises/{course}/{id}/runs/{number}")
    public void poll(String course, String id, long number, @Suspended AsyncResponse response) {
        LiveItem item = admitted(course, id);
        results(item, runs.own(caller.signedIn(), item, number), response);
    }

    @POST
    @Path("exercises/{course}/{id}/solution")
    public Response showSolution(String course, String id) {
        LiveItem item = admitted(course, id);
        solutions.show(caller.signedIn().id(), item);
        return LocalPath.redirect(Task.url(item) + "#Solution");
    }

    @POST
    @Path("exercises/{course}/{id}/regrade")
    public Response regrade(String course, String id) {
        LiveItem item = admitted(course, id);
        staff.require(caller.signedIn(), item.course(), Staff.Role.INSTRUCTOR);
        int reruns = runRegrade.reruns(item).size();
        if (reruns > 0) {
            regrades.orderReruns(caller.signedIn(), item, reruns);
        }
        return caller.page(Templates.regraded(Task.of(item), reruns));
    }

    private void results(LiveItem item, Run run, AsyncResponse response) {
        Viewer learner = caller.signedIn();
        Frame frame = caller.frame();
        replies.whenEnded(run, RunReplies.PAGE_WAIT, response, now -> {
            Results results =
                    show.results(learner, item, ProgramRun.of(now).program().toolchain(), now);
            return frame.respond(200, Templates.results(Task.of(item), results));
        });
    }

    private Program save(LiveItem item, MultivaluedMap<String, String> fields) {
        long account = caller.signedIn().id();
        Program program = SentProgram.ofForm(exercises.of(item), fields);
        limiter.require(SAVES, Long.toString(account));
        drafts.save(account, item, program);
        return program;
    }

    private LiveItem admitted(String course, String id) {
        return gate.admit(caller.learner(), catalog.course(course).item(id), Answer.Kind.CODE);
    }
}
