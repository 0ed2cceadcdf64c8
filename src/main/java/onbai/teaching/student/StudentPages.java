package onbai.teaching.student;

import static java.util.stream.Collectors.toMap;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Map;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveLesson;
import onbai.learning.checkpoint.CheckpointStatus;
import onbai.learning.checkpoint.CheckpointStatuses;
import onbai.learning.enrolment.Cohort;
import onbai.learning.grade.Explanation;
import onbai.people.account.Caller;
import onbai.platform.web.Language;
import onbai.platform.web.Paging;
import onbai.platform.web.Refusal;
import onbai.teaching.classes.Classroom;
import onbai.teaching.classes.Teaching;
import onbai.teaching.report.ClassReport;
import onbai.teaching.report.Gradebook;
import onbai.teaching.report.Recount;
import onbai.teaching.report.Student;
import org.jboss.resteasy.reactive.RestQuery;

/** The instructor's pages about one student's work. */
@Path("/")
public class StudentPages {
    private static final int PAGE_SIZE = 50;

    @CheckedTemplate(basePath = "report")
    static class Templates {
        static native TemplateInstance student(ClassReport report, StudentView view);

        static native TemplateInstance term(Classroom room, Student student, Explanation grade, String pageNow);

        static native TemplateInstance handedIn(
                Classroom room,
                Student student,
                String title,
                String result,
                List<StudentAnswers.Line> answers,
                Map<String, String> files);
    }

    private final Caller caller;
    private final Teaching teaching;
    private final FindStudent find;
    private final Recount recount;
    private final Gradebook gradebook;
    private final CheckpointStatuses statuses;
    private final WorkHistory history;
    private final StudentAnswers answers;

    StudentPages(
            Caller caller,
            Teaching teaching,
            FindStudent find,
            Recount recount,
            Gradebook gradebook,
            CheckpointStatuses statuses,
            WorkHistory history,
            StudentAnswers answers) {
        this.caller = caller;
        this.teaching = teaching;
        this.find = find;
        this.recount = recount;
        this.gradebook = gradebook;
        this.statuses = statuses;
        this.history = history;
        this.answers = answers;
    }

    @GET
    @Path("teach/{course}/students/{student}")
    public Response page(String course, long student, @RestQuery int page) {
        Classroom inView = teaching.asStaff(course);
        List<Cohort> terms = find.earlierTerms(inView, student);
        if (inView.isArchived() && terms.contains(inView.cohort())) {
            return earlierTerm(inView, student);
        }
        Classroom room = find.roomOf(inView, student);
        LiveCourse live = room.course();
        ClassReport report = recount.one(room, student);
        Student found = gradebook.one(report, student);
        Language language = caller.language();
        var paging = new Paging(page, PAGE_SIZE, answers.count(student, live));
        Explanation grade = find.grade(room, student);
        var view = new StudentView(
                found,
                grade,
                terms,
                checkpoints(student, grade),
                history.of(student, live, language),
                paging,
                answers.page(student, live, paging),
                DateTimeFormatter.ofPattern("d MMM uuuu, HH:mm", language.locale())
                        .withZone(room.viewer().zone()));
        return caller.page(Templates.student(report, view));
    }

    @GET
    @Path("teach/{course}/students/{student}/attempts/{id}")
    public Response attempt(String course, long student, long id) {
        Classroom room = find.roomOf(teaching.asStaff(course), student);
        return handedIn(room, student, "/attempts/" + id, answers.inAttempt(student, room.course(), id), Map.of());
    }

    @GET
    @Path("teach/{course}/students/{student}/submissions/{id}")
    public Response submission(String course, long student, long id) {
        Classroom room = find.roomOf(teaching.asStaff(course), student);
        return handedIn(room, student, "/submissions/" + id, List.of(), history.files(student, id));
    }

    private Response earlierTerm(Classroom room, long account) {
        Student student = find.in(room, account);
        return caller.page(Templates.term(
                room,
                student,
                find.earlierGrade(room, account),
                find.pageNow(room, student).orElse("")));
    }

    private Map<Long, CheckpointStatus> checkpoints(long student, Explanation grade) {
        return grade.lines().stream()
                .filter(line -> line.work().isCheckpoint() && !line.isRetired())
                .filter(line ->
                        !line.attempts().isEmpty() || line.checkpoint().rules().attempts() != null)
                .map(line -> line.checkpoint().lesson())
                .collect(toMap(LiveLesson::id, lesson -> statuses.of(student, lesson)));
    }

    private Response handedIn(
            Classroom room, long account, String page, List<StudentAnswers.Line> given, Map<String, String> files) {
        Student student = find.in(room, account);
        WorkHistory.Event event = history.of(account, room.course(), caller.language()).stream()
                .filter(one -> one.page().equals(page))
                .findFirst()
                .orElseThrow(Refusal::notFound);
        String title =
                FindStudent.work(find.grade(room, account), event.work().path()).title();
        return caller.page(Templates.handedIn(room, student, title, event.text(), given, files));
    }
}
