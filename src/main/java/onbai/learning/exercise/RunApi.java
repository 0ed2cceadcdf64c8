package onbai.learning.exercise;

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
import onbai.learning.practice.PracticeGate;
import onbai.people.account.Caller;
import onbai.platform.sandbox.Fault;
import onbai.platform.web.Language;
import onbai.platform.web.LocalPath;
import onbai.platform.web.Refusal;

/** A run's report as JSON, and the address to ask for it again. */
@Path("/")
@Produces(MediaType.APPLICATION_JSON)
public class RunApi {

    /** {@code cases} has the shown ones only; {@code passed} and {@code total} count the hidden too. */
    public record Reply(
            String verdict,
            double score,
            String outcome,
            String message,
            int passed,
            int total,
            List<Fault> errors,
            List<Report.CaseResult> cases) {}

    private final Catalog catalog;
    private final Caller caller;
    private final PracticeGate gate;
    private final SendProgram sendProgram;

    RunApi(Catalog catalog, Caller caller, PracticeGate gate, SendProgram sendProgram) {
        this.catalog = catalog;
        this.caller = caller;
        this.gate = gate;
        this.sendProgram = sendProgram;
    }

    @GET
    @Path("api/v1/courses/{course}/items/{id}/runs/{number}")
    @Blocking
    public Uni<Response> run(String course, String id, long number) {
        LiveItem item = catalog.course(course).item(id);
        gate.admit(caller, item);
        Run run = sendProgram.find(caller.signedIn(), item, number);
        Language language = caller.language();
        return sendProgram.await(run, SendProgram.LONGEST_WAIT, ended -> reply(item, ended, language));
    }

    static Response reply(LiveItem item, Run run, Language language) {
        Report report = run.report();
        if (run.isWaiting()) {
            String address = "/api/v1%s/items/%s/runs/%s"
                    .formatted(item.course().url(), LocalPath.segment(item.publicId()), run.id());
            return Response.accepted(Map.of("location", address))
                    .header("Location", address)
                    .build();
        } else if (report == null) {
            throw new Refusal(503, "exercise.lost");
        }
        return Response.ok(new Reply(
                        report.verdict().label(),
                        report.score(),
                        report.outcome(),
                        language.text(run.advice()),
                        report.passed(),
                        report.total(),
                        report.errors(),
                        report.shown()))
                .build();
    }
}
