package onbai.teaching.report;

import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import onbai.catalog.LiveLesson;
import onbai.learning.checkpoint.GrantAttempt;
import onbai.learning.record.Overrides;
import onbai.platform.web.LocalPath;
import onbai.platform.web.Refusal;
import onbai.teaching.classes.Classroom;
import onbai.teaching.classes.Teaching;
import org.jboss.resteasy.reactive.RestForm;

/** What an instructor can decide about one student's work. */
@Path("/")
public class GradeResource {
    private static final Pattern PERCENT = Pattern.compile("(\\d{1,3}(?:[.,]\\d{1,2})?) ?%?");

    private final Teaching teaching;
    private final Gradebook gradebook;
    private final GradedWork gradedWork;
    private final Overrides overrides;
    private final GrantAttempt grantAttempt;

    GradeResource(
            Teaching teaching,
            Gradebook gradebook,
            GradedWork gradedWork,
            Overrides overrides,
            GrantAttempt grantAttempt) {
        this.teaching = teaching;
        this.gradebook = gradebook;
        this.gradedWork = gradedWork;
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
        Classroom room = teaching.enter(course);
        GradedWork.Line line = find(room, student, kind, subject);
        double share = percent(score) / 100;
        overrides.set(room.instructor(), student, room.course(), line.work(), share, line.isPassedBy(share), reason);
        return back(room, student);
    }

    @POST
    @Path("teach/{course}/students/{student}/{kind}/{subject}/undo-override")
    public Response undo(
            String course, long student, String kind, long subject, @RestForm @DefaultValue("") String reason) {
        Classroom room = teaching.enter(course);
        overrides.set(
                room.instructor(),
                student,
                room.course(),
                find(room, student, kind, subject).work(),
                null,
                false,
                reason);
        return back(room, student);
    }

    @POST
    @Path("teach/{course}/students/{student}/{kind}/{subject}/grant")
    public Response grant(
            String course, long student, String kind, long subject, @RestForm @DefaultValue("") String reason) {
        Classroom room = teaching.enter(course);
        LiveLesson checkpoint = find(room, student, kind, subject).lesson();
        if (checkpoint == null) {
            throw Refusal.notFound();
        }
        grantAttempt.grant(room.instructor(), student, checkpoint, reason);
        return back(room, student);
    }

    private GradedWork.Line find(Classroom room, long student, String kind, long subject) {
        return gradedWork.find(
                gradebook.one(Report.uncounted(room), student),
                line -> line.path().equals(kind + "/" + subject));
    }

    private static double percent(String typed) {
        Matcher number = PERCENT.matcher(typed.strip());
        double percent = number.matches() ? Double.parseDouble(number.group(1).replace(',', '.')) : -1;
        if (percent < 0 || percent > 100) {
            throw Refusal.invalid("report.badScore");
        }
        return percent;
    }

    private static Response back(Classroom room, long student) {
        return LocalPath.redirect(room.path("/students/" + student));
    }
}
