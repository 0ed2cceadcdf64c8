package onbai.authoring.publishing;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.common.annotation.NonBlocking;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.Comparator;
import java.util.List;
import onbai.core.course.Problem;
import onbai.platform.web.Frame;
import onbai.platform.web.Language;
import onbai.platform.web.Refusal;

/** Tells an author's open page when to reload, and what is wrong. A live site does not have it. */
@Path("/")
@NonBlocking
public class PreviewResource {
    private static final int PROBLEMS_SHOWN = 200;

    @CheckedTemplate(basePath = "publishing")
    static class Templates {
        static native TemplateInstance problems(int errors, int warnings, List<Problem> shown);
    }

    /** {@code edition} goes up with each save; {@code ageMillis} is how long ago that was. */
    public record Status(long edition, long ageMillis) {}

    private final Preview preview;

    PreviewResource(Preview preview) {
        this.preview = preview;
    }

    @GET
    @Path("preview")
    public Status status() {
        Preview.Edition edition = edition();
        return new Status(edition.number(), edition.age().elapsed().toMillis());
    }

    @GET
    @Path("preview/problems")
    public Response problems(HttpServerRequest request) {
        List<Problem> all = edition().problems();
        if (all.isEmpty()) {
            return Response.noContent().build();
        }
        int errors = (int) all.stream().filter(Problem::isError).count();
        List<Problem> shown = all.stream()
                .sorted(Comparator.comparing(Problem::level))
                .limit(PROBLEMS_SHOWN)
                .toList();
        return Frame.shared(Language.of(request), "/")
                .respond(200, Templates.problems(errors, all.size() - errors, shown));
    }

    private Preview.Edition edition() {
        return preview.edition().orElseThrow(Refusal::notFound);
    }
}
