package onbai.teaching.report;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveLesson;
import onbai.learning.checkpoint.GrantAttempt;
import onbai.learning.record.Overrides;
import onbai.people.account.Caller;
import onbai.platform.web.Language;
import onbai.platform.web.LocalPath;
import onbai.platform.web.Paging;
import onbai.platform.web.Refusal;
import onbai.teaching.classes.Classroom;
import onbai.teaching.classes.Teaching;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;

/** The instructor's pages about one student's work, and what they post. */
@Path("/")
public class StudentPages {
    private static final int PAGE_SIZE = 50;
    private static final Pattern PERCENT = Pattern.compile("(\\d{1,3}(?:[.,]\\d{1,2})?) ?%?");

    @CheckedTemplate(basePath = "report")
    static class Templates {
        static native TemplateInstance student(Report report, StudentView view);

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
    private final Recount recount;
    private final Gradebook gradebook;
    private final GradedWork gradedWork;
    private final WorkHistory history;
    private final StudentAnswers answers;
    private final Overrides overrides;
    private final GrantAttempt grantAttempt;

    StudentPages(
            Caller caller,
            Teaching teaching,
            Recount recount,
            Gradebook gradebook,
            GradedWork gradedWork,
            WorkHistory history,
            StudentAnswers answers,
            Overrides overrides,
            GrantAttempt grantAttempt) {
        this.caller = caller;
        this.teaching = teaching;
        this.recount = recount;
        this.gradebook = gradebook;
        this.gradedWork = gradedWork;
        this.history = history;
        this.answers = answers;
        this.overrides = overrides;
        this.grantAttempt = grantAttempt;
    }

    @GET
    @Path("teach/{course}/students/{student}")
    public Response page(String course, long student, @RestQuery int page) {
        Classroom room = teaching.enter(course);
        LiveCourse live = room.course();
        Report report = recount.one(room, student);
        Student found = gradebook.one(report, student);
        Language language = caller.language();
        var paging = new Paging(page, PAGE_SIZE, answers.count(student, live));
        var view = new StudentView(
                found,
                gradedWork.of(student, report.syllabus()),
                history.of(student, live, language),
                paging,
                answers.page(student, live, paging),
                DateTimeFormatter.ofPattern("d MMM uuuu, HH:mm", language.locale())
                        .withZone(room.instructor().zone()));
        return caller.page(Templates.student(report, view));
    }

    @GET
    @Path("teach/{course}/students/{student}/attempts/{id}")
    public Response attempt(String course, long student, long id) {
        Classroom room = teaching.enter(course);
        return handedIn(room, student, "/attempts/" + id, answers.inAttempt(student, room.course(), id), "");
    }

    @GET
    @Path("teach/{course}/students/{student}/submissions/{id}")
    public Response submission(String course, long student, long id) {
        Classroom room = teaching.enter(course);
        return handedIn(room, student, "/submissions/" + id, List.of(), history.source(student, id));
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
        GradedWork.Line line = find(room, student, kind, subject);
        overrides.set(room.instructor(), student, room.course(), line.work(), null, false, reason);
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

    private Response handedIn(
            Classroom room, long account, String page, List<StudentAnswers.Line> given, String source) {
        Student student = gradebook.one(Report.uncounted(room), account);
        WorkHistory.Event event = history.of(account, room.course(), caller.language()).stream()
                .filter(one -> one.page().equals(page))
                .findFirst()
                .orElseThrow(Refusal::notFound);
        String title = gradedWork
                .find(student, line -> line.work().equals(event.work()))
                .title();
        return caller.page(Templates.handedIn(room, student, title, event.text(), given, source));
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
