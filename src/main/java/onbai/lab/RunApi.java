package onbai.lab;

import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Map;
import onbai.catalog.Catalog;
import onbai.catalog.LiveItem;
import onbai.core.grading.Verdict;
import onbai.lab.experiments.Comparison;
import onbai.lab.experiments.Findings;
import onbai.learning.practice.PracticeGate;
import onbai.people.account.Caller;
import onbai.platform.web.Language;
import onbai.platform.web.Refusal;

/** A run's findings as JSON, and the address to ask for them again. */
@Path("/")
@Produces(MediaType.APPLICATION_JSON)
public class RunApi {

    public record Reply(
            String verdict, double score, int prediction, long counted, String why, List<Comparison> comparisons) {}

    private final Catalog catalog;
    private final Caller caller;
    private final PracticeGate gate;
    private final StartRun startRun;

    RunApi(Catalog catalog, Caller caller, PracticeGate gate, StartRun startRun) {
        this.catalog = catalog;
        this.caller = caller;
        this.gate = gate;
        this.startRun = startRun;
    }

    @GET
    @Path("api/v1/lab/{course}/{id}/runs/{run}")
    @Blocking
    public Uni<Response> run(String course, String id, String run) {
        LiveItem item = catalog.course(course).item(id);
        gate.admit(caller, item);
        Language language = caller.language();
        return startRun.await(
                startRun.find(caller.signedIn(), item, run), StartRun.LONGEST_WAIT, now -> reply(item, now, language));
    }

    static Response reply(LiveItem item, Run run, Language language) {
        Findings findings = run.findings();
        if (findings != null) {
            Verdict verdict = run.setup().against(findings.answer());
            String why = language.text(Worksheet.key(item, "why"));
            return Response.ok(new Reply(
                            verdict.label(),
                            verdict.earnsCredit() ? 1 : 0,
                            run.setup().prediction(),
                            findings.answer(),
                            why,
                            findings.comparisons()))
                    .build();
        } else if (run.place() == null) {
            throw new Refusal(503, "lab.lost");
        }
        String address = "/api/v1" + Worksheet.url(item) + "/runs/" + run.id();
        return Response.accepted(Map.of("location", address, "place", run.place()))
                .header("Location", address)
                .build();
    }
}
