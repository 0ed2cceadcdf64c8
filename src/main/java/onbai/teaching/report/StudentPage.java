package onbai.teaching.report;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.time.format.DateTimeFormatter;
import onbai.catalog.LiveCourse;
import onbai.people.account.Caller;
import onbai.platform.web.Language;
import onbai.platform.web.Paging;
import onbai.teaching.classes.Classroom;
import onbai.teaching.classes.Teaching;
import org.jboss.resteasy.reactive.RestQuery;

/** Everything that one student has done in a course. */
@Path("/")
public class StudentPage {
    private static final int PAGE_SIZE = 50;

    @CheckedTemplate(basePath = "report")
    static class Templates {
        static native TemplateInstance student(Report report, StudentView view);
    }

    private final Caller caller;
    private final Teaching teaching;
    private final Recount recount;
    private final Gradebook gradebook;
    private final GradedWork gradedWork;
    private final WorkHistory history;
    private final StudentAnswers attempts;

    StudentPage(
            Caller caller,
            Teaching teaching,
            Recount recount,
            Gradebook gradebook,
            GradedWork gradedWork,
            WorkHistory history,
            StudentAnswers attempts) {
        this.caller = caller;
        this.teaching = teaching;
        this.recount = recount;
        this.gradebook = gradebook;
        this.gradedWork = gradedWork;
        this.history = history;
        this.attempts = attempts;
    }

    @GET
    @Path("teach/{course}/students/{student}")
    public Response page(String course, long student, @RestQuery int page) {
        Classroom room = teaching.enter(course);
        LiveCourse live = room.course();
        Report report = recount.one(room, student);
        Student found = gradebook.one(report, student);
        Language language = caller.language();
        var paging = new Paging(page, PAGE_SIZE, attempts.count(student, live));
        var view = new StudentView(
                found,
                gradedWork.of(student, report.syllabus()),
                history.of(student, live, language),
                paging,
                attempts.page(student, live, paging),
                DateTimeFormatter.ofPattern("d MMM uuuu, HH:mm", language.locale())
                        .withZone(room.instructor().zone()));
        return caller.page(Templates.student(report, view));
    }
}
