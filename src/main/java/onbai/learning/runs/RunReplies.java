package onbai.learning.runs;

import io.smallrye.mutiny.infrastructure.Infrastructure;
import jakarta.inject.Singleton;
import jakarta.ws.rs.container.AsyncResponse;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.util.Map;
import java.util.function.Function;
import onbai.catalog.LiveItem;
import onbai.platform.jobs.Jobs;
import onbai.platform.web.Language;
import onbai.platform.web.Refusal;

/** Holds a request back until its run has ended, and holds no thread meanwhile. */
@Singleton
public record RunReplies(Runs runs, EndRun endRun, Jobs jobs) {

    public static final Duration LONGEST_WAIT = Duration.ofSeconds(20);

    /** Past this, a page says that it is waiting and asks again. */
    public static final Duration PAGE_WAIT = Duration.ofSeconds(2);

    /** The reply is made on a worker, from the run as it then stands. */
    public void whenEnded(Run run, Duration longest, AsyncResponse response, Function<Run, Response> reply) {
        var unused = jobs.whenEnded(run.jobId(), longest)
                .thenApplyAsync(ended -> reply.apply(reread(run, ended)), Infrastructure.getDefaultWorkerPool())
                .whenComplete((made, failure) -> {
                    if (failure == null) {
                        response.resume(made);
                    } else {
                        response.resume(failure);
                    }
                });
    }

    /** The API's reply, or 202 and where to ask again. */
    public void json(RunActivity activity, LiveItem item, Run run, Language language, AsyncResponse response) {
        json(activity, item, run, "/api/v1" + activity.runsPath(item) + "/" + run.id(), language, response);
    }

    /** For a run that is asked after at another address than its item's. */
    public void json(
            RunActivity activity, LiveItem item, Run run, String address, Language language, AsyncResponse response) {
        whenEnded(
                run,
                LONGEST_WAIT,
                response,
                now -> (now.isWaiting()
                                ? Response.accepted(Map.of("location", address, "place", runs.place(now)))
                                        .header("Location", address)
                                : Response.ok(activity.reply(item, now, language)))
                        .type(MediaType.APPLICATION_JSON_TYPE)
                        .build());
    }

    private Run reread(Run run, boolean jobEnded) {
        Run now = runs.find(run.id()).orElseThrow(Refusal::notFound);
        if (jobEnded && now.isWaiting()) {
            endRun.asLost(run.id()); // An admin discarded its job.
            return reread(run, false);
        }
        return now;
    }
}
