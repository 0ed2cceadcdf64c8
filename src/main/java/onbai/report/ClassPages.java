package onbai.report;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;
import onbai.account.Caller;
import onbai.classes.Teaching;
import onbai.platform.web.Paging;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The pages about a whole class. */
@Path("/")
public class ClassPages {
    private static final int PAGE_SIZE = 50;
    private static final int SHORT_LIST = 6;

    @CheckedTemplate(basePath = "report")
    static class Templates {
        static native TemplateInstance overview(
                Report report, Summary summary, Charts charts, List<Student> needingHelp, List<Student> latest);

        static native TemplateInstance memory(Report report, Summary summary, Charts charts, Sheet sheet);

        static native TemplateInstance gradebook(Report report, Sheet sheet);
    }

    private final Caller caller;
    private final Teaching teaching;
    private final Recount recount;
    private final Summarise summarise;
    private final Gradebook gradebook;

    ClassPages(Caller caller, Teaching teaching, Recount recount, Summarise summarise, Gradebook gradebook) {
        this.caller = caller;
        this.teaching = teaching;
        this.recount = recount;
        this.summarise = summarise;
        this.gradebook = gradebook;
    }

    @GET
    @Path("teach/{course}")
    public Response overview(String course) {
        Report report = recount.report(teaching.enter(course));
        Summary summary = summarise.of(report);
        return caller.page(Templates.overview(
                report,
                summary,
                new Charts(summary, caller.language()),
                gradebook.needingHelp(report, SHORT_LIST),
                gradebook.page(report, Listing.LATEST_FIRST, new Paging(1, SHORT_LIST, summary.students()))));
    }

    @GET
    @Path("teach/{course}/memory")
    public Response memory(
            String course,
            @RestQuery @Nullable String q,
            @RestQuery @Nullable String need,
            @RestQuery @Nullable String sort,
            @RestQuery int page) {
        Report report = recount.report(teaching.enter(course));
        Sheet sheet = sheet(report, "/memory", Listing.of(q, need, sort), page);
        Summary summary = summarise.of(report);
        return caller.page(Templates.memory(report, summary, new Charts(summary, caller.language()), sheet));
    }

    @GET
    @Path("teach/{course}/gradebook")
    public Response gradebook(
            String course,
            @RestQuery @Nullable String q,
            @RestQuery @Nullable String need,
            @RestQuery @Nullable String sort,
            @RestQuery int page) {
        Report report = recount.report(teaching.enter(course));
        return caller.page(Templates.gradebook(report, sheet(report, "/gradebook", Listing.of(q, need, sort), page)));
    }

    private Sheet sheet(Report report, String path, Listing listing, int page) {
        Gradebook.Averages averages = gradebook.averages(report, listing);
        var paging = new Paging(page, PAGE_SIZE, averages.students());
        return new Sheet(report, path, listing, paging, averages, gradebook.page(report, listing, paging));
    }
}
