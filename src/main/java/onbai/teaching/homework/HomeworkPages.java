package onbai.teaching.homework;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import onbai.catalog.LiveItem;
import onbai.core.standing.Answer;
import onbai.learning.exercise.Task;
import onbai.people.account.Caller;
import onbai.platform.web.Download;
import onbai.platform.web.Refusal;
import onbai.teaching.classes.Classroom;
import onbai.teaching.classes.Teaching;

/** The instructor's page for a code exercise, and its download. */
@Path("/")
public class HomeworkPages {
    @CheckedTemplate(basePath = "homework")
    static class Templates {
        static native TemplateInstance exercise(Classroom room, Task task, FailingChecks.Figures figures);
    }

    private final Caller caller;
    private final Teaching teaching;
    private final FailingChecks failingChecks;
    private final SubmissionArchive archive;

    HomeworkPages(Caller caller, Teaching teaching, FailingChecks failingChecks, SubmissionArchive archive) {
        this.caller = caller;
        this.teaching = teaching;
        this.failingChecks = failingChecks;
        this.archive = archive;
    }

    @GET
    @Path("teach/{course}/exercises/{id}")
    public Response page(String course, String id) {
        Classroom room = teaching.asStaff(course);
        LiveItem item = exercise(room, id);
        return caller.page(Templates.exercise(room, Task.of(item), failingChecks.of(room, item)));
    }

    @GET
    @Path("teach/{course}/exercises/{id}/submissions.zip")
    public Response download(String course, String id) {
        Classroom room = teaching.asStaff(course);
        LiveItem item = exercise(room, id);
        return Download.of(
                item.publicId() + "-submissions.zip", "application/zip", out -> archive.write(room, item, out));
    }

    private static LiveItem exercise(Classroom room, String id) {
        LiveItem item = room.course().item(id);
        if (item.kind() != Answer.Kind.CODE) {
            throw Refusal.notFound();
        }
        return item;
    }
}
