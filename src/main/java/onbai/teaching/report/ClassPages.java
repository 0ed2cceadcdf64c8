package onbai.teaching.report;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;
import onbai.people.account.Caller;
import onbai.platform.web.Paging;
import onbai.teaching.classes.Classroom;
import onbai.teaching.classes.Roster;
import onbai.teaching.classes.Teaching;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The pages about a whole class. */
@Path("/")
public class ClassPages {
    private static final int PAGE_SIZE = 50;

    @CheckedTemplate(basePath = "report")
    static class Templates {
        static native TemplateInstance overview(
                ClassReport report,
                ClassSummary summary,
                Charts charts,
                List<Student> needingHelp,
                List<Student> latest);

        static native TemplateInstance memory(
                ClassReport report, ClassSummary summary, Charts charts, StudentTable sheet);

        static native TemplateInstance gradebook(
                ClassReport report,
                StudentTable sheet,
                Gradebook.Averages averages,
                List<Absentees.Absentee> absent,
                int absentCount,
                boolean numbered,
                int beingMarked);
    }

    private final Caller caller;
    private final Teaching teaching;
    private final Recount recount;
    private final Gradebook gradebook;
    private final Absentees absentees;
    private final Roster roster;

    ClassPages(
            Caller caller,
            Teaching teaching,
            Recount recount,
            Gradebook gradebook,
            Absentees absentees,
            Roster roster) {
        this.caller = caller;
        this.teaching = teaching;
        this.recount = recount;
        this.gradebook = gradebook;
        this.absentees = absentees;
        this.roster = roster;
    }

    @GET
    @Path("teach/{course}")
    public Response overview(String course) {
        ClassSummary summary = recount.summary(teaching.asStaff(course));
        ClassReport report = summary.report();
        return caller.page(Templates.overview(
                report,
                summary,
                new Charts(summary, caller.language()),
                gradebook.some(report, summary.needingHelp()),
                gradebook.some(report, summary.latest())));
    }

    @GET
    @Path("teach/{course}/memory")
    public Response memory(
            String course,
            @RestQuery @Nullable String q,
            @RestQuery @Nullable String need,
            @RestQuery @Nullable String sort,
            @RestQuery int page,
            @RestQuery int lesson) {
        ClassSummary summary = recount.summary(teaching.asStaff(course));
        ClassReport report = summary.report();
        Listing listing = Listing.of(q, need, sort);
        int found = listing.isFiltered() ? gradebook.count(report, listing) : summary.students();
        StudentTable sheet = sheet(report, "/memory", listing, new Paging(page, PAGE_SIZE, found), lesson);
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
        ClassSummary summary = recount.summary(teaching.asStaff(course));
        ClassReport report = summary.report();
        Listing listing = Listing.of(q, need, sort);
        Gradebook.Averages averages =
                listing.isFiltered() || report.behind() ? gradebook.averages(report, listing) : summary.averages();
        Classroom room = report.room();
        int absentCount = absentees.count(room, listing);
        var paging = new Paging(page, PAGE_SIZE, averages.students() + absentCount);
        StudentTable sheet = sheet(report, "/gradebook", listing, paging, 0);
        List<Absentees.Absentee> absent = absentees.page(
                room,
                listing,
                Math.max(0, paging.offset() - averages.students()),
                PAGE_SIZE - sheet.students().size());
        return caller.page(Templates.gradebook(
                report, sheet, averages, absent, absentCount, roster.hasNumbers(room.course()), summary.beingMarked()));
    }

    /** Unlike a page, it waits until everyone has been counted. */
    @GET
    @Path("api/v1/courses/{course}/gradebook.csv")
    public Response csv(
            String course,
            @RestQuery @Nullable String q,
            @RestQuery @Nullable String need,
            @RestQuery @Nullable String sort) {
        Classroom room = teaching.asStaff(course);
        Listing listing = Listing.of(q, need, sort);
        return new GradebookCsv(recount.complete(room), listing, caller.language()).download(gradebook, absentees);
    }

    private StudentTable sheet(ClassReport report, String path, Listing listing, Paging paging, int lesson) {
        return new StudentTable(report, path, listing, paging, gradebook.page(report, listing, paging), lesson);
    }
}
