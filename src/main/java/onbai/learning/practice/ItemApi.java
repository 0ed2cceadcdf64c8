package onbai.learning.practice;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.container.AsyncResponse;
import jakarta.ws.rs.container.Suspended;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import onbai.catalog.Catalog;
import onbai.catalog.LiveItem;
import onbai.core.grading.Showing;
import onbai.core.grading.Verdict;
import onbai.core.scheduling.Schedule;
import onbai.learning.access.PracticeGate;
import onbai.learning.record.ItemStates;
import onbai.learning.runs.Activities;
import onbai.learning.runs.Activity;
import onbai.learning.runs.MarkedActivity;
import onbai.learning.runs.RunActivity;
import onbai.learning.runs.RunReplies;
import onbai.learning.runs.Runs;
import onbai.people.account.Caller;
import onbai.people.account.Viewer;
import onbai.platform.ratelimit.HeavyWork;
import onbai.platform.web.Refusal;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Items, answers and their runs as JSON. Texts are Markdown. */
@Path("/")
@Produces(MediaType.APPLICATION_JSON)
public class ItemApi {

    /** {@code stability} is in days. */
    public record ItemReply(
            String id,
            @JsonUnwrapped Wording wording,
            @Nullable String variant,
            @Nullable String back,
            @Nullable String hint,
            int attempts,
            @Nullable Instant due,
            @Nullable Double stability) {}

    public record AnswerRequest(
            @Nullable List<String> answer,
            @Nullable String variant,
            @Nullable Double rating,
            boolean hinted,
            boolean reveal) {}

    public record AnswerReply(
            String verdict,
            double score,
            boolean saved,
            @Nullable List<String> notes,
            @JsonUnwrapped Wording.Remarks remarks) {}

    private final Catalog catalog;
    private final Caller caller;
    private final PracticeGate gate;
    private final ItemStates states;
    private final EarlierAnswers earlier;
    private final AnswerItem answerItem;
    private final Activities activities;
    private final Runs runs;
    private final RunReplies runReplies;
    private final Variants variants;
    private final ObjectMapper json;
    private final HeavyWork heavyWork;

    ItemApi(
            Catalog catalog,
            Caller caller,
            PracticeGate gate,
            ItemStates states,
            EarlierAnswers earlier,
            AnswerItem answerItem,
            Activities activities,
            Runs runs,
            RunReplies runReplies,
            Variants variants,
            ObjectMapper json,
            HeavyWork heavyWork) {
        this.catalog = catalog;
        this.caller = caller;
        this.gate = gate;
        this.states = states;
        this.earlier = earlier;
        this.answerItem = answerItem;
        this.activities = activities;
        this.runs = runs;
        this.runReplies = runReplies;
        this.variants = variants;
        this.json = json;
        this.heavyWork = heavyWork;
    }

    @GET
    @Path("api/v1/courses/{course}/items/{id}")
    public Object item(String course, String id, @RestQuery boolean hint) {
        Optional<Viewer> viewer = caller.learner();
        LiveItem item = gate.admit(viewer, catalog.course(course).item(id));
        Optional<Activity> activity = activities.of(item);
        if (activity.isPresent()) {
            Map<String, Object> reply = new LinkedHashMap<>();
            reply.put("id", id);
            reply.put("type", item.content().type());
            reply.put("prompt", item.content().prompt().markdown());
            reply.putAll(activity.get().describe(viewer, item));
            return reply;
        }
        return heavyWork.run(item.workingBytes(), () -> reply(viewer, item, id, hint));
    }

    private ItemReply reply(Optional<Viewer> viewer, LiveItem item, String id, boolean hint) {
        Showing showing = item.showing(variants.freshSeed(item));
        Schedule schedule = states.history(viewer, item).state().schedule();
        return new ItemReply(
                id,
                Wording.of(showing),
                showing.drawsNumbers() ? variants.sign(item, showing.seed()) : null,
                Wording.field(showing, "back"),
                hint ? Wording.field(showing, "hint") : null,
                viewer.map(learner -> earlier.tries(learner, item)).orElse(0),
                schedule == null ? null : schedule.due(),
                schedule == null ? null : schedule.memory().stability());
    }

    @POST
    @Path("api/v1/courses/{course}/items/{id}/answers")
    @Consumes(MediaType.APPLICATION_JSON)
    @AnswerLimit.Applies
    public void answer(
            String course,
            String id,
            @HeaderParam("Idempotency-Key") @Nullable String idempotencyKey,
            @Nullable JsonNode body,
            @Suspended AsyncResponse response)
            throws JsonProcessingException {
        LiveItem item = catalog.course(course).item(id);
        if (body == null || !body.isObject()) {
            throw Refusal.invalid("web.noBody");
        }
        Activity activity = activities.of(item).orElse(null);
        if (activity instanceof MarkedActivity marked) {
            gate.admit(caller.learner(), item);
            response.resume(ok(marked.handIn(caller.signedIn(), item, body)));
            return;
        } else if (activity instanceof RunActivity running) {
            gate.admit(caller.learner(), item);
            running.send(caller.signedIn(), item, body, idempotencyKey)
                    .ifPresentOrElse(
                            run -> runReplies.json(running, item, run, caller.language(), response),
                            () -> response.resume(ok(Map.of("skipped", true))));
            return;
        }
        AnswerRequest sent = json.treeToValue(body, AnswerRequest.class);
        boolean revealed = sent.reveal() && !item.isCard();
        var submission =
                new Submission(answerOf(sent, item), sent.variant(), sent.hinted(), revealed, null, idempotencyKey);
        response.resume(ok(heavyWork.run(
                item.workingBytes(), () -> reply(item, answerItem.answer(caller.learner(), item, submission)))));
    }

    /** Where to ask again for a run that was still waiting. */
    @GET
    @Path("api/v1/courses/{course}/items/{id}/runs/{number}")
    public void run(String course, String id, long number, @Suspended AsyncResponse response) {
        LiveItem item = gate.admit(caller.learner(), catalog.course(course).item(id));
        if (!(activities.of(item).orElse(null) instanceof RunActivity activity)) {
            throw Refusal.notFound();
        }
        runReplies.json(activity, item, runs.own(caller.signedIn(), item, number), caller.language(), response);
    }

    @GET
    @Path("api/v1/lab/{course}/{id}/runs/{run}")
    public void experiment(String course, String id, long run, @Suspended AsyncResponse response) {
        run(course, id, run, response);
    }

    private static Response ok(Object json) {
        return Response.ok(json, MediaType.APPLICATION_JSON_TYPE).build();
    }

    private AnswerReply reply(LiveItem item, Outcome outcome) {
        List<String> notes = outcome.revealed() || outcome.grade().verdict() == Verdict.CORRECT
                ? List.of()
                : new Question(
                                "",
                                item.showing(outcome.seed()),
                                outcome.answer(),
                                outcome.grade(),
                                false,
                                Question.Mode.READ_ONLY)
                        .notes(caller.language());
        boolean open = outcome.opensKey() && !item.isCard();
        return new AnswerReply(
                outcome.grade().verdict().apiLabel(),
                outcome.grade().score(),
                outcome.saved(),
                notes.isEmpty() ? null : notes,
                Wording.Remarks.of(item.showing(outcome.seed()), outcome.answer(), open));
    }

    private static List<String> answerOf(AnswerRequest body, LiveItem item) {
        Double rating = body.rating();
        List<String> answer = body.answer();
        if (item.isCard()) {
            if (rating == null || !List.of(1.0, 2.0, 3.0, 4.0).contains(rating)) {
                throw Refusal.invalid("practice.needsRating");
            }
            return List.of(Integer.toString(rating.intValue()));
        } else if (answer == null && !body.reveal()) {
            throw Refusal.invalid("practice.needsAnswer");
        }
        return answer == null ? List.of() : answer;
    }
}
