package onbai.learning.runs;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.container.AsyncResponse;
import jakarta.ws.rs.container.Suspended;
import jakarta.ws.rs.core.MediaType;
import onbai.catalog.Catalog;
import onbai.catalog.LiveItem;
import onbai.learning.access.PracticeGate;
import onbai.people.account.Caller;
import onbai.platform.web.Refusal;

/** Where to ask again for a run that was still waiting. */
@Path("/")
@Produces(MediaType.APPLICATION_JSON)
public class RunApi {

    private final Catalog catalog;
    private final Caller caller;
    private final PracticeGate gate;
    private final Activities activities;
    private final Runs runs;
    private final RunReplies replies;

    RunApi(Catalog catalog, Caller caller, PracticeGate gate, Activities activities, Runs runs, RunReplies replies) {
        this.catalog = catalog;
        this.caller = caller;
        this.gate = gate;
        this.activities = activities;
        this.runs = runs;
        this.replies = replies;
    }

    @GET
    @Path("api/v1/courses/{course}/items/{id}/runs/{number}")
    public void run(String course, String id, long number, @Suspended AsyncResponse response) {
        LiveItem item = gate.admit(caller.learner(), catalog.course(course).item(id));
        Activity activity = activities.of(item).orElseThrow(Refusal::notFound);
        replies.json(activity, item, runs.own(caller.signedIn(), item, number), caller.language(), response);
    }

    @GET
    @Path("api/v1/lab/{course}/{id}/runs/{run}")
    public void experiment(String course, String id, long run, @Suspended AsyncResponse response) {
        run(course, id, run, response);
    }
}
