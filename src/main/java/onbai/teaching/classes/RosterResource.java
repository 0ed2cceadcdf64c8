package onbai.teaching.classes;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import onbai.catalog.LiveCourse;
import onbai.people.account.Caller;
import onbai.platform.csv.CsvDownload;
import onbai.platform.csv.TableFile;
import onbai.platform.jobs.Jobs;
import onbai.platform.web.LocalPath;
import onbai.platform.web.Paging;
import onbai.platform.web.Refusal;
import onbai.teaching.rosterfile.RosterFile;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;
import org.jboss.resteasy.reactive.multipart.FileUpload;
import org.jspecify.annotations.Nullable;

/** The class list: importing it, and handing out its links. */
@Path("/")
public class RosterResource {
    private static final int PAGE_SIZE = 50;

    @CheckedTemplate(basePath = "classes")
    static class Templates {
        static native TemplateInstance roster(
                Classroom room,
                String joinUrl,
                Roster.Size size,
                Paging paging,
                List<Roster.Place> places,
                Map<Long, Jobs.Progress> mail);

        static native TemplateInstance upload(Classroom room, int mostBytes, String pasted, @Nullable String problem);

        static native TemplateInstance preview(Classroom room, String code, RosterPlan plan, String into);

        static native TemplateInstance mailed(Classroom room, int count);
    }

    private final Caller caller;
    private final Teaching teaching;
    private final Roster roster;
    private final ImportRoster importRoster;
    private final MailInvitation mail;

    RosterResource(Caller caller, Teaching teaching, Roster roster, ImportRoster importRoster, MailInvitation mail) {
        this.caller = caller;
        this.teaching = teaching;
        this.roster = roster;
        this.importRoster = importRoster;
        this.mail = mail;
    }

    @GET
    @Path("teach/{course}/roster")
    public Response places(String course, @RestQuery int page) {
        Classroom room = teaching.asInstructor(course);
        Roster.Size size = roster.size(room.course());
        var paging = new Paging(page, PAGE_SIZE, size.places());
        List<Roster.Place> places = roster.page(room.course(), paging);
        return caller.page(Templates.roster(
                room, caller.siteUrl() + Invitations.PATH, size, paging, places, mail.progress(places)));
    }

    @GET
    @Path("teach/{course}/roster/links.csv")
    public Response links(String course) {
        LiveCourse live = teaching.asInstructor(course).course();
        String joinUrl = caller.siteUrl() + Invitations.PATH;
        return CsvDownload.of(live.title(), "links", csv -> {
            csv.row(List.of("name", "email", "student_number", "cohort", "link"));
            roster.eachOpen(
                    live,
                    place -> csv.row(List.of(
                            place.name(), place.email(), place.number(), place.cohort(), joinUrl + place.code())));
        });
    }

    @POST
    @Path("teach/{course}/roster/mail")
    public Response mailLinks(String course) {
        Classroom room = teaching.asInstructor(course);
        return caller.page(Templates.mailed(room, mail.queue(room, caller.language())));
    }

    @GET
    @Path("teach/{course}/roster/import")
    public Response uploadForm(String course) {
        return caller.page(Templates.upload(teaching.asInstructor(course), TableFile.MOST_BYTES, "", null));
    }

    @POST
    @Path("teach/{course}/roster/upload")
    public Response preview(
            String course,
            @RestForm @Nullable FileUpload file,
            @RestForm @DefaultValue("") String pasted,
            @RestForm @DefaultValue("") String into)
            throws IOException {
        Classroom room = teaching.asInstructor(course);
        try {
            String text = RosterFile.textOf(file, pasted);
            ImportRoster.Preview preview = importRoster.preview(room, text, room.findCohort(into));
            return caller.page(Templates.preview(room, preview.code(), preview.plan(), into));
        } catch (Refusal refusal) {
            return caller.page(
                    refusal.status(),
                    Templates.upload(room, TableFile.MOST_BYTES, pasted, refusal.reason(caller.language())));
        }
    }

    @POST
    @Path("teach/{course}/roster/import")
    public Response confirm(
            String course, @RestForm @DefaultValue("") String code, @RestForm @DefaultValue("") String into) {
        Classroom room = teaching.asInstructor(course);
        importRoster.confirm(room, code, room.findCohort(into));
        return LocalPath.redirect(room.path("/roster"));
    }

    @POST
    @Path("teach/{course}/roster/{place}/reopen")
    public Response reopen(String course, long place, @RestQuery int page) {
        Classroom room = teaching.asInstructor(course);
        roster.reopen(room.course(), place);
        return LocalPath.redirect(room.path("/roster?page=" + page));
    }

    @POST
    @Path("teach/{course}/roster/{place}/delete")
    public Response delete(String course, long place, @RestQuery int page) {
        Classroom room = teaching.asInstructor(course);
        roster.delete(room.course(), place);
        return LocalPath.redirect(room.path("/roster?page=" + page));
    }
}
