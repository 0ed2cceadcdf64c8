package onbai.teaching.student;

import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import onbai.catalog.LiveLesson;
import onbai.learning.checkpoint.GrantAttempt;
import onbai.learning.grade.Explanation;
import onbai.learning.grade.GradedWork;
import onbai.learning.record.Overrides;
import onbai.platform.web.LocalPath;
import onbai.platform.web.Refusal;
import onbai.teaching.classes.Classroom;
import onbai.teaching.classes.Teaching;
import onbai.teaching.report.Student;
import org.jboss.resteasy.reactive.RestForm;

/** What staff change for one student: a score, or their attempts at a checkpoint. */
@Path("/")
public class OverrideResource {
    private static final Pattern PERCENT = Pattern.compile("(\\d{1,3}(?:[.,]\\d{1,2})?) ?%?");

    private final Teaching teaching;
    private final FindStudent find;
    private final Overrides overrides;
    private final GrantAttempt grantAttempt;

    OverrideResource(Teaching teaching, FindStudent find, Overrides overrides, GrantAttempt grantAttempt) {
        this.teaching = teaching;
        this.find = find;
        this.overrides = overrides;
        this.grantAttempt = grantAttempt;
    }

    @POST
    @Path("teach/{course}/students/{student}/{kind}/{subject}/override")
    public Response override(
            String course,
            long student,
            String kind,
            long subject,
            @RestForm @DefaultValue("") String score,
            @RestForm @DefaultValue("") String reason) {
        Classroom room = find.roomOf(teaching.asStaff(course), student);
        GradedWork work = changeable(room, student, kind, subject);
        double share = percent(score) / 100;
        overrides.set(room.viewer(), student, room.course(), work.work(), share, work.isPassedBy(share), reason);
        return back(room, student, kind, subject);
    }

    @POST
    @Path("teach/{course}/students/{student}/{kind}/{subject}/undo-override")
    public Response undo(
            String course, long student, String kind, long subject, @RestForm @DefaultValue("") String reason) {
        Classroom room = find.roomOf(teaching.asStaff(course), student);
        GradedWork work = changeable(room, student, kind, subject);
        overrides.set(room.viewer(), student, room.course(), work.work(), null, false, reason);
        return back(room, student, kind, subject);
    }

    @POST
    @Path("teach/{course}/students/{student}/{kind}/{subject}/grant")
    public Response grant(
            String course, long student, String kind, long subject, @RestForm @DefaultValue("") String reason) {
        Classroom room = find.roomOf(teaching.asInstructor(course), student);
        grantAttempt.grant(room.viewer(), student, checkpoint(room, student, kind, subject), reason);
        return back(room, student, kind, subject);
    }

    @POST
    @Path("teach/{course}/students/{student}/{kind}/{subject}/grant/withdraw")
    public Response withdrawGrant(String course, long student, String kind, long subject) {
        Classroom room = find.roomOf(teaching.asInstructor(course), student);
        grantAttempt.withdraw(room.viewer(), student, checkpoint(room, student, kind, subject));
        return back(room, student, kind, subject);
    }

    private LiveLesson checkpoint(Classroom room, long student, String kind, long subject) {
        GradedWork work = changeable(room, student, kind, subject);
        return Optional.ofNullable(work.lesson())
                .filter(unused -> work.isCheckpoint())
                .orElseThrow(Refusal::notFound);
    }

    /** An archived cohort's grades take no change. */
    private GradedWork changeable(Classroom room, long student, String kind, long subject) {
        Student found = find.in(room, student);
        Explanation grade = find.grade(room, student);
        if (grade.frozenAt() != null) {
            throw new Refusal(409, "classes.isArchived", found.cohort());
        }
        return FindStudent.work(grade, kind + "/" + subject);
    }

    private static double percent(String typed) {
        Matcher number = PERCENT.matcher(typed.strip());
        double percent = number.matches() ? Double.parseDouble(number.group(1).replace(',', '.')) : -1;
        if (percent < 0 || percent > 100) {
            throw Refusal.invalid("report.badScore");
        }
        return percent;
    }

    private static Response back(Classroom room, long student, String kind, long subject) {
        return LocalPath.redirect(room.path("/students/%d#Work-%s/%d".formatted(student, kind, subject)));
    }
}
