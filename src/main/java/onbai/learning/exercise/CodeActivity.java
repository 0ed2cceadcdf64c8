package onbai.learning.exercise;

import com.fasterxml.jackson.databind.JsonNode;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.Response;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import onbai.catalog.LiveItem;
import onbai.core.grading.Exercise;
import onbai.learning.practice.Activity;
import onbai.learning.record.Work;
import onbai.people.account.Caller;
import onbai.people.account.Viewer;
import onbai.platform.sandbox.Toolchain;
import onbai.platform.web.Frame;
import onbai.platform.web.Language;
import onbai.platform.web.LocalPath;
import org.jspecify.annotations.Nullable;

/** Code exercises on the routes that all items share. */
@Singleton
class CodeActivity implements Activity {
    private final Exercises exercises;
    private final Languages languages;
    private final Runs runs;
    private final SendProgram sendProgram;

    CodeActivity(Exercises exercises, Languages languages, Runs runs, SendProgram sendProgram) {
        this.exercises = exercises;
        this.languages = languages;
        this.runs = runs;
        this.sendProgram = sendProgram;
    }

    @Override
    public String type() {
        return Work.CODE;
    }

    @Override
    public String inLesson(Frame frame, LiveItem item) {
        return frame.render(Templates.card(Task.of(item)));
    }

    @Override
    public Response page(Caller caller, LiveItem item) {
        return LocalPath.redirect(Task.url(item));
    }

    @Override
    public Map<String, Object> describe(Optional<Viewer> viewer, LiveItem item) {
        Exercise exercise = exercises.of(item);
        List<Toolchain> offered = languages.offered(exercise);
        Runs.Tally tally = viewer.map(learner -> runs.tally(learner.id(), item)).orElse(new Runs.Tally(0, false));
        String lang = item.course().lang();
        Map<String, Object> reply = new LinkedHashMap<>();
        String lead = item.content().prompt().markdown();
        reply.put("prompt", (lead + "\n\n" + item.content().field("task").markdown()).strip());
        reply.put("starters", only(offered, exercise.starters()));
        reply.put(
                "cases",
                exercise.shown().stream().map(each -> ShownCase.of(each, lang)).toList());
        reply.put("attempts", tally.attempts());
        if (tally.passed()) {
            reply.put("solutions", only(offered, exercise.solutions()));
        }
        return reply;
    }

    @Override
    public Uni<Response> answer(Caller caller, LiveItem item, JsonNode body, @Nullable String idempotencyKey) {
        Viewer learner = caller.signedIn();
        Language language = caller.language();
        var program = Program.of(
                body.path("language").textValue(), body.path("source").textValue());
        var purpose = body.path("trial").asBoolean() ? Run.Purpose.TRIAL : Run.Purpose.SUBMISSION;
        Run run = sendProgram.send(learner, item, purpose, program, idempotencyKey);
        return sendProgram.await(run, SendProgram.LONGEST_WAIT, ended -> RunApi.reply(item, ended, language));
    }

    private static Map<String, String> only(List<Toolchain> offered, Map<String, String> sources) {
        Map<String, String> kept = new LinkedHashMap<>(sources);
        kept.keySet().retainAll(offered.stream().map(Toolchain::label).toList());
        return kept;
    }
}
