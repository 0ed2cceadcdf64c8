package onbai.operating.admin;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import onbai.people.account.Caller;
import onbai.platform.jobs.Jobs;
import onbai.platform.web.LocalPath;

/** The job queue, and the jobs that have failed for good. */
@Path("/")
public class JobsPage {
    private static final int MOST_SHOWN = 100;

    public record Failed(Jobs.Failed job, Duration age) {}

    @CheckedTemplate(basePath = "admin")
    static class Templates {
        static native TemplateInstance jobs(List<Jobs.Depth> depths, List<Failed> failures);
    }

    private final Caller caller;
    private final Jobs jobs;
    private final Clock clock;

    JobsPage(Caller caller, Jobs jobs, Clock clock) {
        this.caller = caller;
        this.jobs = jobs;
        this.clock = clock;
    }

    @GET
    @Path("admin/jobs")
    public Response show() {
        caller.admin();
        List<Failed> failures = jobs.failed(MOST_SHOWN).stream()
                .map(job -> new Failed(job, Duration.between(job.at(), clock.instant())))
                .toList();
        return caller.page(Templates.jobs(jobs.depths(), failures));
    }

    @POST
    @Path("admin/jobs/{id}/retry")
    public Response retry(long id) {
        caller.admin();
        jobs.retry(id);
        return LocalPath.redirect("/admin/jobs");
    }

    @POST
    @Path("admin/jobs/{id}/discard")
    public Response discard(long id) {
        caller.admin();
        jobs.discard(id);
        return LocalPath.redirect("/admin/jobs");
    }
}
