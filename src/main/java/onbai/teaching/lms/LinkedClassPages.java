package onbai.teaching.lms;

import com.google.common.base.Ascii;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;
import onbai.catalog.LiveCourse;
import onbai.learning.enrolment.Cohorts;
import onbai.people.account.Caller;
import onbai.platform.web.LocalPath;
import onbai.platform.web.Refusal;
import onbai.teaching.classes.Classroom;
import onbai.teaching.classes.Teaching;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Where an instructor links an LMS's course, and sees what has gone to it. */
@Path("/")
public class LinkedClassPages {
    @CheckedTemplate(basePath = "lms")
    static class Templates {
        static native TemplateInstance link(
                LmsClasses.Unlinked unlinked, List<LiveCourse> courses, String chosen, String cohort, String site);

        static native TemplateInstance status(
                Classroom room,
                LmsClass linked,
                Deliveries.Headcount headcount,
                List<Deliveries.Column> columns,
                Deliveries.@Nullable Lines page,
                String saved);
    }

    private final Caller caller;
    private final Teaching teaching;
    private final LmsClasses classes;
    private final Deliveries deliveries;
    private final LmsScores scores;
    private final SyncTimes times;

    LinkedClassPages(
            Caller caller,
            Teaching teaching,
            LmsClasses classes,
            Deliveries deliveries,
            LmsScores scores,
            SyncTimes times) {
        this.caller = caller;
        this.teaching = teaching;
        this.classes = classes;
        this.deliveries = deliveries;
        this.scores = scores;
        this.times = times;
    }

    /** {@code course} is the id that a link copied from an earlier term names. */
    @GET
    @Path("lti/link/{code}")
    public Response offer(String code, @RestQuery @DefaultValue("") String course) {
        List<LiveCourse> courses = teaching.instructed();
        LmsClasses.Unlinked unlinked = classes.unlinked(code, false);
        String chosen = courses.stream()
                .filter(one -> course.equals(Long.toString(one.id())))
                .map(LiveCourse::slug)
                .findFirst()
                .orElse("");
        return caller.page(Templates.link(
                unlinked,
                courses,
                chosen,
                Ascii.truncate(unlinked.title(), Cohorts.LONGEST_NAME, ""),
                caller.siteUrl()));
    }

    @POST
    @Path("lti/link/{code}")
    public Response link(
            String code, @RestForm @DefaultValue("") String course, @RestForm @DefaultValue("") String name) {
        caller.signedIn();
        Classroom room = teaching.asInstructor(course);
        LmsClass linked = find(room, classes.link(room, code, name));
        times.queue(linked);
        return LocalPath.redirect(path(room, linked) + "?saved=linked");
    }

    @GET
    @Path("teach/{course}/lms/{id}")
    public Response status(
            String course,
            long id,
            @RestQuery long column,
            @RestQuery int page,
            @RestQuery @DefaultValue("") String saved) {
        Classroom room = teaching.asInstructor(course);
        LmsClass linked = find(room, id);
        List<Deliveries.Column> columns = deliveries.columns(linked, room.course());
        Deliveries.Lines lines = columns.stream()
                .filter(one -> one.id() == column)
                .findFirst()
                .map(one -> deliveries.page(one, page))
                .orElse(null);
        return caller.page(Templates.status(room, linked, deliveries.headcount(linked), columns, lines, saved));
    }

    @POST
    @Path("teach/{course}/lms/{id}/send")
    public Response sendAgain(String course, long id) {
        Classroom room = teaching.asInstructor(course);
        LmsClass linked = find(room, id);
        scores.sendAgain(linked);
        times.lookNow(linked);
        times.queue(linked);
        return LocalPath.redirect(path(room, linked) + "?saved=queued");
    }

    @POST
    @Path("teach/{course}/lms/{id}/remove")
    public Response unlink(String course, long id) {
        Classroom room = teaching.asInstructor(course);
        classes.unlink(room, find(room, id));
        return LocalPath.redirect(room.path("/class"));
    }

    private LmsClass find(Classroom room, long id) {
        return classes.find(id)
                .filter(linked -> linked.courseId() == room.course().id())
                .orElseThrow(Refusal::notFound);
    }

    private static String path(Classroom room, LmsClass linked) {
        return room.path("/lms/" + linked.id());
    }
}
