package onbai.learning.review;

import com.google.common.primitives.Ints;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.Objects;
import onbai.people.account.Caller;
import onbai.people.account.Viewer;
import onbai.platform.web.LocalPath;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;

/** The page of a learner's own memory, with their pace. */
@Path("/")
public class MemoryResource {

    @CheckedTemplate(basePath = "review")
    static class Templates {
        static native TemplateInstance memory(MemoryReport report, int due, ReviewSettings.Choice pace, boolean saved);
    }

    private final Caller caller;
    private final ReportMemory reportMemory;
    private final ReviewQueue queue;
    private final ReviewSettings settings;

    MemoryResource(Caller caller, ReportMemory reportMemory, ReviewQueue queue, ReviewSettings settings) {
        this.caller = caller;
        this.reportMemory = reportMemory;
        this.queue = queue;
        this.settings = settings;
    }

    @GET
    @Path("memory")
    public Response memory(@RestQuery boolean saved) {
        Viewer learner = caller.signedIn();
        Today today = queue.today(learner);
        return caller.page(
                Templates.memory(reportMemory.of(learner, today), today.due().size(), settings.of(learner), saved));
    }

    @POST
    @Path("memory/pace")
    public Response pace(@RestForm @DefaultValue("") String cap, @RestForm @DefaultValue("") String retention) {
        settings.save(caller.signedIn(), numberOrZero(cap), numberOrZero(retention));
        return LocalPath.redirect("/memory?saved=true#Pace");
    }

    private static int numberOrZero(String typed) {
        return Objects.requireNonNullElse(Ints.tryParse(typed.strip()), 0);
    }
}
