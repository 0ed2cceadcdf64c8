package onbai.lab;

import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import onbai.catalog.Catalog;
import onbai.catalog.LiveItem;
import onbai.core.grading.Lab;
import onbai.lab.experiments.Experiment;
import onbai.lab.experiments.Laboratory;
import onbai.learning.practice.PracticeGate;
import onbai.people.account.Caller;
import onbai.platform.web.Frame;
import onbai.platform.web.Htmx;
import onbai.platform.web.LocalPath;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/** An experiment's form and results: a fragment for its lesson, and without JavaScript a page of its own. */
@Path("/")
public class ExperimentResource {

    /** Past this, the form shows the run's place in the queue and asks again. */
    private static final Duration POLL_WAIT = Duration.ofSeconds(2);

    private final Catalog catalog;
    private final Caller caller;
    private final PracticeGate gate;
    private final Laboratory laboratory;
    private final Runs runs;
    private final StartRun startRun;

    ExperimentResource(
            Catalog catalog, Caller caller, PracticeGate gate, Laboratory laboratory, Runs runs, StartRun startRun) {
        this.catalog = catalog;
        this.caller = caller;
        this.gate = gate;
        this.laboratory = laboratory;
        this.runs = runs;
        this.startRun = startRun;
    }

    @GET
    @Path("lab/{course}/{id}")
    public Response open(String course, String id, HttpServerRequest request) {
        LiveItem item = admitted(course, id);
        return show(
                caller.frame(),
                request,
                item,
                runs.latest(caller.signedIn().id(), item).orElse(null),
                false);
    }

    @POST
    @Path("lab/{course}/{id}")
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    public Response start(String course, String id, MultivaluedMap<String, String> fields, HttpServerRequest request) {
        LiveItem item = admitted(course, id);
        Map<String, String> knobs = new HashMap<>();
        fields.keySet().forEach(name -> knobs.put(name, fields.getFirst(name)));
        String prediction = knobs.remove("prediction");
        String nonce = knobs.remove("nonce");
        Run run = startRun.start(caller.signedIn(), item, prediction, knobs, nonce)
                .orElse(null);
        if (run != null && !Htmx.sent(request)) {
            return LocalPath.redirect(Worksheet.url(item) + "/runs/" + run.id());
        }
        return show(caller.frame(), request, item, run, run == null);
    }

    @GET
    @Path("lab/{course}/{id}/runs/{run}")
    @Blocking
    public Uni<Response> poll(String course, String id, String run, HttpServerRequest request) {
        LiveItem item = admitted(course, id);
        Frame frame = caller.frame();
        Duration longest = Htmx.sent(request) ? POLL_WAIT : StartRun.LONGEST_WAIT;
        return startRun.await(
                startRun.find(caller.signedIn(), item, run), longest, now -> show(frame, request, item, now, false));
    }

    private Response show(Frame frame, HttpServerRequest request, LiveItem item, @Nullable Run run, boolean skipped) {
        Experiment experiment = laboratory.experiment(item);
        var sheet = new Worksheet(
                item,
                experiment.knobs(),
                experiment.spansReplicas(),
                laboratory.replicas().size(),
                laboratory.obstacle().orElse(null),
                skipped,
                run);
        return frame.respond(200, Htmx.sent(request) ? Templates.worksheet(sheet) : Templates.experiment(sheet));
    }

    private LiveItem admitted(String course, String id) {
        caller.signedIn();
        LiveItem item = catalog.course(course).item(id);
        gate.admit(caller, item);
        if (!item.content().type().equals(Lab.TYPE)) {
            throw Refusal.notFound();
        }
        return item;
    }
}
