package onbai.lab;

import com.google.common.collect.Iterables;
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
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import onbai.catalog.Catalog;
import onbai.catalog.LiveItem;
import onbai.core.standing.Answer;
import onbai.lab.experiments.Experiment;
import onbai.lab.experiments.Laboratory;
import onbai.learning.access.PracticeGate;
import onbai.learning.runs.Run;
import onbai.learning.runs.RunReplies;
import onbai.learning.runs.Runs;
import onbai.people.account.Caller;
import onbai.platform.web.Frame;
import onbai.platform.web.LocalPath;
import org.jspecify.annotations.Nullable;

/** An experiment's form and results: a fragment for its lesson, and without JavaScript a page of its own. */
@Path("/")
public class ExperimentResource {

    private final Catalog catalog;
    private final Caller caller;
    private final PracticeGate gate;
    private final Laboratory laboratory;
    private final Runs runs;
    private final RunReplies replies;
    private final SendExperiment sendExperiment;

    ExperimentResource(
            Catalog catalog,
            Caller caller,
            PracticeGate gate,
            Laboratory laboratory,
            Runs runs,
            RunReplies replies,
            SendExperiment sendExperiment) {
        this.catalog = catalog;
        this.caller = caller;
        this.gate = gate;
        this.laboratory = laboratory;
        this.runs = runs;
        this.replies = replies;
        this.sendExperiment = sendExperiment;
    }

    @GET
    @Path("lab/{course}/{id}")
    public Response open(String course, String id) {
        LiveItem item = admitted(course, id);
        List<Run> latest = runs.handedIn(caller.signedIn().id(), item, false, 1);
        return show(caller.frame(), caller.wantsFragment(), item, Iterables.getFirst(latest, null), false);
    }

    @POST
    @Path("lab/{course}/{id}")
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    public Response start(String course, String id, MultivaluedMap<String, String> fields) {
        LiveItem item = admitted(course, id);
        Map<String, String> knobs = new HashMap<>();
        fields.keySet().forEach(name -> knobs.put(name, fields.getFirst(name)));
        String prediction = knobs.remove("prediction");
        String nonce = knobs.remove("nonce");
        Run run = sendExperiment
                .send(caller.signedIn(), item, prediction, knobs, nonce)
                .orElse(null);
        if (run != null && !caller.wantsFragment()) {
            return LocalPath.redirect(Worksheet.url(item) + "/runs/" + run.id());
        }
        return show(caller.frame(), caller.wantsFragment(), item, run, run == null);
    }

    @GET
    @Path("lab/{course}/{id}/runs/{run}")
    public void poll(String course, String id, long run, @Suspended AsyncResponse response) {
        LiveItem item = admitted(course, id);
        Frame frame = caller.frame();
        boolean fragment = caller.wantsFragment();
        Duration longest = fragment ? RunReplies.PAGE_WAIT : RunReplies.LONGEST_WAIT;
        replies.whenEnded(
                runs.own(caller.signedIn(), item, run),
                longest,
                response,
                now -> show(frame, fragment, item, now, false));
    }

    private Response show(Frame frame, boolean fragment, LiveItem item, @Nullable Run run, boolean skipped) {
        Experiment experiment = laboratory.experiment(item);
        var sheet = new Worksheet(
                item,
                experiment.knobs(),
                experiment.spansReplicas(),
                laboratory.replicas().size(),
                laboratory.obstacle().orElse(null),
                skipped,
                run == null ? null : ExperimentRun.of(run, runs.place(run)));
        return frame.respond(200, fragment ? Templates.worksheet(sheet) : Templates.experiment(sheet));
    }

    private LiveItem admitted(String course, String id) {
        return gate.admit(Optional.of(caller.signedIn()), catalog.course(course).item(id), Answer.Kind.LAB);
    }
}
