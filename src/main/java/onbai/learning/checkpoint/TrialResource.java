package onbai.learning.checkpoint;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.container.AsyncResponse;
import jakarta.ws.rs.container.Suspended;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.MultivaluedMap;
import onbai.catalog.Catalog;
import onbai.catalog.LiveLesson;
import onbai.core.standing.Answer;
import onbai.learning.exercise.CodeActivity;
import onbai.learning.exercise.Exercises;
import onbai.learning.exercise.ProgramRun;
import onbai.learning.exercise.SentProgram;
import onbai.learning.exercise.Task;
import onbai.learning.runs.Run;
import onbai.learning.runs.RunReplies;
import onbai.learning.runs.Runs;
import onbai.people.account.Caller;
import onbai.platform.web.Frame;
import onbai.platform.web.LocalPath;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/** Runs the shown examples on the program of an attempt under way, for its page and for the API. */
@Path("/")
public class TrialResource {
    private static final String RUNS = "/attempts/{number:\\d{1,9}}/answers/{position:\\d{1,9}}/runs";
    private static final String PAGE = "checkpoints/{course}/{lesson}" + RUNS;
    private static final String API = "api/v1/courses/{course}/lessons/{lesson}" + RUNS;

    /** {@code place} is in the queue, and {@code url} is where to ask again. */
    public record Trial(Task task, ProgramRun run, int place, String url, String back) {}

    @CheckedTemplate(basePath = "checkpoint")
    static class Templates {
        static native TemplateInstance trial(Trial trial);

        static native TemplateInstance trialPage(Trial trial);
    }

    private final Catalog catalog;
    private final Caller caller;
    private final SaveAnswer saveAnswer;
    private final Exercises exercises;
    private final CodeActivity activity;
    private final Runs runs;
    private final RunReplies replies;

    TrialResource(
            Catalog catalog,
            Caller caller,
            SaveAnswer saveAnswer,
            Exercises exercises,
            CodeActivity activity,
            Runs runs,
            RunReplies replies) {
        this.catalog = catalog;
        this.caller = caller;
        this.saveAnswer = saveAnswer;
        this.exercises = exercises;
        this.activity = activity;
        this.runs = runs;
        this.replies = replies;
    }

    @POST
    @Path(PAGE)
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    public void send(
            String course,
            String lesson,
            int number,
            int position,
            MultivaluedMap<String, String> fields,
            @Suspended AsyncResponse response) {
        AnswerSlot slot = find(course, lesson, number, position);
        Run run = saveAnswer.tryOut(caller.signedIn(), slot, SentProgram.ofForm(exercises.of(slot.item()), fields));
        if (caller.wantsFragment()) {
            html(slot, run, response);
        } else {
            response.resume(LocalPath.redirect(new Checkpoint(slot.item().lesson()).url() + path(slot, run)));
        }
    }

    @GET
    @Path(PAGE + "/{run}")
    public void show(
            String course, String lesson, int number, int position, long run, @Suspended AsyncResponse response) {
        AnswerSlot slot = find(course, lesson, number, position);
        html(slot, trial(slot, run), response);
    }

    private void html(AnswerSlot slot, Run run, AsyncResponse response) {
        var checkpoint = new Checkpoint(slot.item().lesson());
        Frame frame = caller.frame();
        boolean fragment = caller.wantsFragment();
        replies.whenEnded(run, RunReplies.PAGE_WAIT, response, now -> {
            var trial = new Trial(
                    Task.of(slot.item()),
                    ProgramRun.of(now),
                    runs.place(now),
                    checkpoint.url() + path(slot, now),
                    checkpoint.attemptUrl(slot.number()) + "#Question-" + slot.position());
            return frame.respond(200, fragment ? Templates.trial(trial) : Templates.trialPage(trial));
        });
    }

    @POST
    @Path(API)
    @Consumes(MediaType.APPLICATION_JSON)
    @Produces(MediaType.APPLICATION_JSON)
    public void sendJson(
            String course,
            String lesson,
            int number,
            int position,
            @Nullable JsonNode body,
            @Suspended AsyncResponse response) {
        AnswerSlot slot = find(course, lesson, number, position);
        if (body == null) {
            throw Refusal.invalid("web.noBody");
        }
        json(
                slot,
                saveAnswer.tryOut(caller.signedIn(), slot, SentProgram.ofJson(exercises.of(slot.item()), body)),
                response);
    }

    @GET
    @Path(API + "/{run}")
    @Produces(MediaType.APPLICATION_JSON)
    public void showJson(
            String course, String lesson, int number, int position, long run, @Suspended AsyncResponse response) {
        AnswerSlot slot = find(course, lesson, number, position);
        json(slot, trial(slot, run), response);
    }

    private void json(AnswerSlot slot, Run run, AsyncResponse response) {
        LiveLesson lesson = slot.item().lesson();
        String address =
                "/api/v1" + lesson.course().url() + "/lessons/" + LocalPath.segment(lesson.slug()) + path(slot, run);
        replies.json(activity, slot.item(), run, address, caller.language(), response);
    }

    private AnswerSlot find(String course, String lesson, int number, int position) {
        return saveAnswer
                .find(caller.viewer(), catalog.course(course).lesson(lesson), number, position)
                .require(Answer.Kind.CODE);
    }

    /** The report of any other run waits with the verdicts. */
    private Run trial(AnswerSlot slot, long id) {
        Run run = runs.own(caller.signedIn(), slot.item(), id);
        if (run.purpose() != Run.Purpose.TRIAL) {
            throw Refusal.notFound();
        }
        return run;
    }

    private static String path(AnswerSlot slot, Run run) {
        return "/attempts/" + slot.number() + "/answers/" + slot.position() + "/runs/" + run.id();
    }
}
