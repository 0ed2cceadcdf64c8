package onbai.learning.checkpoint;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.core.Response;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import onbai.catalog.Catalog;
import onbai.catalog.LiveLesson;
import onbai.core.dates.Dates;
import onbai.core.exercise.Exercise;
import onbai.learning.access.Gate;
import onbai.learning.exercise.Exercises;
import onbai.learning.exercise.SentProgram;
import onbai.learning.practice.ItemForm;
import onbai.learning.practice.ShowItem;
import onbai.learning.schedule.DateLine;
import onbai.learning.schedule.Schedules;
import onbai.people.account.Caller;
import onbai.people.account.Viewer;
import onbai.platform.web.Frame;
import onbai.platform.web.LocalPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** A checkpoint's pages. Each works as plain forms; {@code checkpoint.js} adds saving as you go. */
@Path("/")
public class CheckpointResource {
    private static final String CHECKPOINT = "checkpoints/{course}/{lesson}";
    private static final String ATTEMPT = CHECKPOINT + "/attempts/{number:\\d{1,9}}";

    @CheckedTemplate(basePath = "checkpoint")
    static class Templates {
        static native TemplateInstance panel(Checkpoint checkpoint, @Nullable CheckpointStatus status, DateLine dates);

        static native TemplateInstance overview(Checkpoint checkpoint, String panel);

        static native TemplateInstance attempt(AttemptView view, List<String> inputs);

        static native TemplateInstance result(AttemptView view, List<String> inputs);

        static native TemplateInstance receipt(Receipt receipt);
    }

    private final Catalog catalog;
    private final Caller caller;
    private final Gate gate;
    private final EnterCheckpoint enter;
    private final StartAttempt startAttempt;
    private final SaveAnswer saveAnswer;
    private final ViewAttempt viewAttempt;
    private final ShowItem showItem;
    private final ShowKeys showKeys;
    private final Schedules schedules;
    private final Exercises exercises;
    private final Clock clock;

    CheckpointResource(
            Catalog catalog,
            Caller caller,
            Gate gate,
            EnterCheckpoint enter,
            StartAttempt startAttempt,
            SaveAnswer saveAnswer,
            ViewAttempt viewAttempt,
            ShowItem showItem,
            ShowKeys showKeys,
            Schedules schedules,
            Exercises exercises,
            Clock clock) {
        this.exercises = exercises;
        this.catalog = catalog;
        this.caller = caller;
        this.gate = gate;
        this.enter = enter;
        this.startAttempt = startAttempt;
        this.saveAnswer = saveAnswer;
        this.viewAttempt = viewAttempt;
        this.showItem = showItem;
        this.showKeys = showKeys;
        this.schedules = schedules;
        this.clock = clock;
    }

    @GET
    @Path(CHECKPOINT)
    public Response panel(String course, String lesson) {
        LiveLesson live = catalog.course(course).lesson(lesson);
        boolean visitor = caller.viewer().isEmpty() && live.isCheckpoint();
        CheckpointStatus status = visitor ? null : enter.enter(caller.viewer(), live);
        var checkpoint = new Checkpoint(
                visitor ? gate.pass(Optional.empty(), live.course()).admit(live) : live);
        Dates dates = status == null
                ? schedules.of(Optional.empty(), live.course()).of(live)
                : status.terms().dates();
        String panel = caller.frame()
                .render(Templates.panel(
                        checkpoint, status, new DateLine(dates, Viewer.zoneOf(caller.viewer()), clock.instant())));
        return caller.wantsFragment()
                ? Response.ok(panel, Frame.HTML).build()
                : caller.page(Templates.overview(checkpoint, panel));
    }

    @POST
    @Path(CHECKPOINT)
    public Response start(String course, String lesson) {
        LiveLesson live = catalog.course(course).lesson(lesson);
        return toAttempt(live, startAttempt.start(caller.viewer(), live), "");
    }

    @GET
    @Path(ATTEMPT)
    public Response attempt(String course, String lesson, int number, @RestQuery boolean waiting) {
        AttemptView view =
                viewAttempt.view(caller.viewer(), catalog.course(course).lesson(lesson), number);
        if (waiting && caller.wantsFragment()) {
            return Response.noContent().header("HX-Refresh", !view.awaitsRun()).build();
        }
        Frame frame = caller.frame();
        List<String> inputs = view.questions().stream()
                .map(shown -> shown.isPlain() ? showItem.inputs(frame, shown.question()) : "")
                .toList();
        return frame.respond(
                200, view.attempt().isUnderWay() ? Templates.attempt(view, inputs) : Templates.result(view, inputs));
    }

    @POST
    @Path(ATTEMPT + "/answers/{position:\\d{1,9}}")
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    public Response save(
            String course, String lesson, int number, int position, MultivaluedMap<String, String> fields) {
        LiveLesson live = catalog.course(course).lesson(lesson);
        AnswerSlot slot = saveAnswer.find(caller.viewer(), live, number, position);
        Receipt receipt =
                slot.isCode() ? saveProgram(slot, fields) : saveAnswer.save(slot, new ItemForm(fields).answer());
        return caller.wantsFragment()
                ? caller.page(Templates.receipt(receipt))
                : toAttempt(live, number, "#Question-" + position);
    }

    @POST
    @Path(ATTEMPT)
    public Response submit(String course, String lesson, int number) {
        LiveLesson live = catalog.course(course).lesson(lesson);
        enter.submit(caller.viewer(), live, number);
        return toAttempt(live, number, "");
    }

    @POST
    @Path(CHECKPOINT + "/keys")
    public Response keys(String course, String lesson) {
        LiveLesson live = catalog.course(course).lesson(lesson);
        return toAttempt(live, showKeys.onRequest(enter.enter(caller.viewer(), live), live), "");
    }

    private Receipt saveProgram(AnswerSlot slot, MultivaluedMap<String, String> fields) {
        Exercise exercise = exercises.of(slot.item());
        Receipt receipt = saveAnswer.save(slot, SentProgram.ofForm(exercise, fields));
        String language = fields.getFirst("switch");
        return language == null ? receipt : saveAnswer.switchTo(slot, SentProgram.starter(exercise, language));
    }

    private static Response toAttempt(LiveLesson lesson, int number, String anchor) {
        return LocalPath.redirect(new Checkpoint(lesson).attemptUrl(number) + anchor);
    }
}
