package onbai.teaching.report;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;
import onbai.people.account.Caller;
import onbai.platform.web.Refusal;
import onbai.teaching.classes.Classroom;
import onbai.teaching.classes.Teaching;

/** One checkpoint attempt or one program of a student's. */
@Path("/")
public class HandedInPages {

    @CheckedTemplate(basePath = "report")
    static class Templates {
        static native TemplateInstance handedIn(
                Classroom room,
                Student student,
                String title,
                String result,
                List<StudentAnswers.Line> answers,
                String source);
    }

    private final Caller caller;
    private final Teaching teaching;
    private final Gradebook gradebook;
    private final GradedWork gradedWork;
    private final WorkHistory history;
    private final StudentAnswers answers;

    HandedInPages(
            Caller caller,
            Teaching teaching,
            Gradebook gradebook,
            GradedWork gradedWork,
            WorkHistory history,
            StudentAnswers answers) {
        this.caller = caller;
        this.teaching = teaching;
        this.gradebook = gradebook;
        this.gradedWork = gradedWork;
        this.history = history;
        this.answers = answers;
    }

    @GET
    @Path("teach/{course}/students/{student}/attempts/{id}")
    public Response attempt(String course, long student, long id) {
        Classroom room = teaching.enter(course);
        return page(room, student, "/attempts/" + id, answers.inAttempt(student, room.course(), id));
    }

    @GET
    @Path("teach/{course}/students/{student}/submissions/{id}")
    public Response submission(String course, long student, long id) {
        Classroom room = teaching.enter(course);
        return page(room, student, "/submissions/" + id, List.of());
    }

    private Response page(Classroom room, long account, String page, List<StudentAnswers.Line> given) {
        Student student = gradebook.one(Report.uncounted(room), account);
        WorkHistory.Event event = history.of(account, room.course(), caller.language()).stream()
                .filter(one -> one.page().equals(page))
                .findFirst()
                .orElseThrow(Refusal::notFound);
        String title = gradedWork
                .find(student, line -> line.work().equals(event.work()))
                .title();
        return caller.page(Templates.handedIn(room, student, title, event.text(), given, event.source()));
    }
}
