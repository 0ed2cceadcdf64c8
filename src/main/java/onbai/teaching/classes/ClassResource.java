package onbai.teaching.classes;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Map;
import onbai.catalog.LiveCourse;
import onbai.learning.enrolment.Cohort;
import onbai.learning.enrolment.Cohorts;
import onbai.learning.enrolment.Memberships;
import onbai.learning.enrolment.Memberships.Person;
import onbai.people.account.Caller;
import onbai.platform.web.LocalPath;
import org.jboss.resteasy.reactive.RestForm;

/** Where instructors choose a class, and arrange it. */
@Path("/")
public class ClassResource {

    @CheckedTemplate(basePath = "classes")
    static class Templates {
        static native TemplateInstance taught(List<LiveCourse> courses);

        static native TemplateInstance arrange(
                Classroom room,
                String joinUrl,
                Map<Long, Integer> sizes,
                Roster.Size roster,
                List<TeachingStaff.Member> staff,
                List<TeachingStaff.StaffInvitation> invitations,
                List<DeletionNotices.Notice> notices,
                List<Person> removed);
    }

    private final Caller caller;
    private final Teaching teaching;
    private final Cohorts cohorts;
    private final Roster roster;
    private final TeachingStaff staff;
    private final Memberships memberships;
    private final DeletionNotices notices;

    ClassResource(
            Caller caller,
            Teaching teaching,
            Cohorts cohorts,
            Roster roster,
            TeachingStaff staff,
            Memberships memberships,
            DeletionNotices notices) {
        this.caller = caller;
        this.teaching = teaching;
        this.cohorts = cohorts;
        this.roster = roster;
        this.staff = staff;
        this.memberships = memberships;
        this.notices = notices;
    }

    /** Someone who teaches only one course goes straight to it. */
    @GET
    @Path("teach")
    public Response courses() {
        List<LiveCourse> taught = teaching.courses();
        return taught.size() == 1
                ? LocalPath.redirect(Classroom.path(taught.get(0), ""))
                : caller.page(Templates.taught(taught));
    }

    @GET
    @Path("teach/{course}/class")
    public Response page(String course) {
        Classroom room = teaching.asInstructor(course);
        LiveCourse live = room.course();
        return caller.page(Templates.arrange(
                room,
                caller.siteUrl() + Invitations.PATH,
                cohorts.sizes(live),
                roster.size(live),
                staff.of(live),
                staff.openInvitations(live),
                notices.of(live),
                memberships.removed(live)));
    }

    @POST
    @Path("teach/{course}/notices/{last}/dismiss")
    public Response dismissNotices(String course, long last) {
        return teaching.arrange(course, room -> notices.dismiss(room.course(), last));
    }

    @POST
    @Path("teach/{course}/students/{student}/remove")
    public Response remove(String course, long student) {
        return teaching.arrange(course, room -> memberships.remove(student, room.course()));
    }

    @POST
    @Path("teach/{course}/students/{student}/restore")
    public Response restore(String course, long student) {
        return teaching.arrange(course, room -> memberships.restore(student, room.course()));
    }

    @POST
    @Path("teach/{course}/students/{student}/cohort")
    public Response move(String course, long student, @RestForm @DefaultValue("") String into) {
        Classroom room = teaching.asInstructor(course);
        Cohort cohort = room.findCohort(into);
        memberships.moveAll(room.course(), List.of(new Memberships.Move(student, cohort == null ? null : cohort.id())));
        return LocalPath.redirect(room.path("/students/" + student));
    }
}
