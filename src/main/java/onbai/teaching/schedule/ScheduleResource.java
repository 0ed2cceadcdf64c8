package onbai.teaching.schedule;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Strings;
import com.google.common.primitives.Longs;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.core.Response;
import java.util.Objects;
import java.util.Optional;
import onbai.catalog.LiveLesson;
import onbai.core.dates.Audience;
import onbai.learning.enrolment.Cohort;
import onbai.learning.enrolment.Cohorts;
import onbai.learning.schedule.ChangeSchedule;
import onbai.people.account.Caller;
import onbai.platform.web.LocalPath;
import onbai.platform.web.Refusal;
import onbai.teaching.classes.Classroom;
import onbai.teaching.classes.Teaching;
import onbai.teaching.schedule.ScheduleView.Learner;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The Schedule page, what it posts, and the same for scripts. */
@Path("/")
public class ScheduleResource {
    private static final String PAGE = "teach/{course}/schedule";

    @CheckedTemplate(basePath = "schedule")
    static class Templates {
        static native TemplateInstance schedule(ScheduleView view);
    }

    private final Caller caller;
    private final Teaching teaching;
    private final ShowSchedule show;
    private final ChangeSchedule change;

    ScheduleResource(Caller caller, Teaching teaching, ShowSchedule show, ChangeSchedule change) {
        this.caller = caller;
        this.teaching = teaching;
        this.show = show;
        this.change = change;
    }

    @GET
    @Path(PAGE)
    public Response page(
            String course,
            @RestQuery @DefaultValue("") String student,
            @RestQuery @DefaultValue("") String find,
            @RestQuery @DefaultValue("") String zone,
            @RestQuery int page) {
        Classroom room = teaching.asInstructor(course);
        Learner found = !student.isBlank()
                ? show.student(room, student.strip())
                : find.isBlank() ? null : show.find(room, find.strip()).orElse(null);
        return caller.page(Templates.schedule(
                found == null
                        ? show.view(room, null, find.strip(), zone, page)
                        : show.view(room.narrowedTo(cohortOf(room, found)), found, "", zone, page)));
    }

    @POST
    @Path(PAGE + "/lessons/{lesson}")
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    public Response set(
            String course,
            String lesson,
            @RestQuery @DefaultValue("") String student,
            @RestQuery @DefaultValue("") String zone,
            MultivaluedMap<String, String> fields) {
        Classroom room = teaching.asInstructor(course);
        LiveLesson live = room.course().lesson(lesson);
        change.set(
                room.viewer(),
                live,
                TypedDates.ofForm(
                        live.id(),
                        audience(room, student.isEmpty() ? room.cohort() : null, student),
                        name -> Strings.nullToEmpty(fields.getFirst(name)).strip(),
                        TypedDates.zone(zone, room.viewer().zone())));
        return back(room, "#Lesson-" + live.id());
    }

    @POST
    @Path(PAGE + "/shift")
    public Response shift(String course, @RestForm @DefaultValue("") String days) {
        Classroom room = teaching.asInstructor(course);
        change.shift(room.viewer(), room.course(), running(room.cohort()), days(days));
        return back(room, "");
    }

    @POST
    @Path(PAGE + "/copy")
    public Response copy(
            String course, @RestForm @DefaultValue("") String to, @RestForm @DefaultValue("0") String days) {
        Classroom room = teaching.asInstructor(course);
        Cohort target = Optional.ofNullable(room.findCohort(to)).orElseThrow(Cohorts::noSuchCohort);
        change.copy(room.viewer(), room.course(), room.cohortId(), requireNonNull(running(target)), days(days));
        return LocalPath.redirect(room.narrowedTo(target).url("/schedule"));
    }

    @POST
    @Path(PAGE + "/extra-time")
    public Response extraTime(
            String course, @RestQuery @DefaultValue("") String student, @RestForm @DefaultValue("") String factor) {
        Classroom room = teaching.asInstructor(course);
        change.giveExtraTime(
                room.viewer(),
                room.course(),
                runningStudent(room, student),
                requireNonNullElse(TypedDates.number("factor", factor.strip()), 1.0));
        return back(room, "");
    }

    @PUT
    @Path("api/v1/courses/{course}/schedule/{lesson}")
    @Consumes(MediaType.APPLICATION_JSON)
    public void put(
            String course, String lesson, @RestQuery @DefaultValue("") String student, @Nullable JsonNode body) {
        Classroom room = teaching.asInstructor(course);
        LiveLesson live = room.course().lesson(lesson);
        if (body == null || !body.isObject()) {
            throw Refusal.invalid("web.malformed");
        }
        // A student ID such as 00123 would otherwise be taken for the id of someone else's account.
        if (Longs.tryParse(TypedDates.text(body, "student")) != null) {
            throw Refusal.invalid("schedule.oneAudience");
        }
        Audience audience = audience(
                room,
                body.hasNonNull("cohort") ? room.findCohort(TypedDates.text(body, "cohort")) : room.cohort(),
                body.hasNonNull("student") ? TypedDates.text(body, "student") : student);
        if (audience.equals(Audience.EVERYONE) && (body.hasNonNull("cohort") || body.hasNonNull("student"))) {
            throw Refusal.invalid("schedule.oneAudience");
        }
        change.set(
                room.viewer(),
                live,
                TypedDates.ofJson(live.id(), audience, body, room.viewer().zone()));
    }

    private Audience audience(Classroom room, @Nullable Cohort cohort, String student) {
        if (student.isEmpty()) {
            return Audience.cohort(running(cohort));
        } else if (cohort != null) {
            throw Refusal.invalid("schedule.oneAudience");
        }
        return Audience.student(runningStudent(room, student));
    }

    private long runningStudent(Classroom room, String idOrEmail) {
        Learner found = show.student(room, idOrEmail);
        running(cohortOf(room, found));
        return found.id();
    }

    private static @Nullable Cohort cohortOf(Classroom room, Learner student) {
        return room.findCohort(Objects.toString(student.cohortId(), ""));
    }

    /** Its id. An archived cohort's dates are past. */
    private static @Nullable Long running(@Nullable Cohort cohort) {
        if (cohort != null && cohort.isArchived()) {
            throw new Refusal(409, "classes.isArchived", cohort.name());
        }
        return cohort == null ? null : cohort.id();
    }

    private static int days(String typed) {
        return requireNonNullElse(TypedDates.days("days", typed.strip()), 0);
    }

    /** A form's address has the query of the page that it stands on. */
    private Response back(Classroom room, String anchor) {
        return LocalPath.redirect(
                room.path("/schedule?") + Strings.nullToEmpty(caller.request().query()) + anchor);
    }
}
