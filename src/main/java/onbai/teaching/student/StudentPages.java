package onbai.teaching.student;

import static java.util.stream.Collectors.toMap;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveLesson;
import onbai.core.dates.Place;
import onbai.learning.checkpoint.CheckpointStatus;
import onbai.learning.checkpoint.CheckpointStatuses;
import onbai.learning.checkpoint.GrantAttempt;
import onbai.learning.enrolment.Cohort;
import onbai.learning.grade.ExplainGrade;
import onbai.learning.grade.Explanation;
import onbai.learning.grade.GradeLine;
import onbai.learning.grade.GradedWork;
import onbai.learning.record.Overrides;
import onbai.learning.schedule.Schedules;
import onbai.people.account.Caller;
import onbai.platform.web.Language;
import onbai.platform.web.LocalPath;
import onbai.platform.web.Paging;
import onbai.platform.web.Refusal;
import onbai.teaching.classes.Classroom;
import onbai.teaching.classes.Teaching;
import onbai.teaching.report.Gradebook;
import onbai.teaching.report.Recount;
import onbai.teaching.report.ClassReport;
import onbai.teaching.report.Student;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;

/** The instructor's pages about one student's work, and what they post. */
@Path("/")
public class StudentPages {
    private static final int PAGE_SIZE = 50;
    private static final Pattern PERCENT = Pattern.compile("(\\d{1,3}(?:[.,]\\d{1,2})?) ?%?");

    @CheckedTemplate(basePath = "report")
    static class Templates {
        static native TemplateInstance student(ClassReport report, StudentView view);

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
    private final Recount recount;
    private final Gradebook gradebook;
    private final ExplainGrade explain;
    private final CheckpointStatuses statuses;
    private final Schedules schedules;
    private final WorkHistory history;
    private final StudentAnswers answers;
    private final Overrides overrides;
    private final GrantAttempt grantAttempt;

    StudentPages(
            Caller caller,
            Teaching teaching,
            Recount recount,
            Gradebook gradebook,
            ExplainGrade explain,
            CheckpointStatuses statuses,
            Schedules schedules,
            WorkHistory history,
            StudentAnswers answers,
            Overrides overrides,
            GrantAttempt grantAttempt) {
        this.caller = caller;
        this.teaching = teaching;
        this.recount = recount;
        this.gradebook = gradebook;
        this.explain = explain;
        this.statuses = statuses;
        this.schedules = schedules;
        this.history = history;
        this.answers = answers;
        this.overrides = overrides;
        this.grantAttempt = grantAttempt;
    }

    @GET
    @Path("teach/{course}/students/{student}")
    public Response page(String course, long student, @RestQuery int page) {
        Classroom room = around(teaching.asStaff(course), student);
        LiveCourse live = room.course();
        ClassReport report = recount.one(room, student);
        Student found = gradebook.one(report, student);
        Language language = caller.language();
        var paging = new Paging(page, PAGE_SIZE, answers.count(student, live));
        Explanation grade = explain.of(student, live, lesson -> true);
        var view = new StudentView(
                found,
                grade,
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
        Classroom room = around(teaching.asStaff(course), student);
        return handedIn(room, student, "/attempts/" + id, answers.inAttempt(student, room.course(), id), Map.of());
    }

    @GET
    @Path("teach/{course}/students/{student}/submissions/{id}")
    public Response submission(String course, long student, long id) {
        Classroom room = around(teaching.asStaff(course), student);
        return handedIn(room, student, "/submissions/" + id, List.of(), history.files(student, id));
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
        Classroom room = around(teaching.asStaff(course), student);
        GradedWork work = find(room, student, kind, subject);
        double share = percent(score) / 100;
        overrides.set(room.viewer(), student, room.course(), work.work(), share, work.isPassedBy(share), reason);
        return back(room, student, kind, subject);
    }

    @POST
    @Path("teach/{course}/students/{student}/{kind}/{subject}/undo-override")
    public Response undo(
            String course, long student, String kind, long subject, @RestForm @DefaultValue("") String reason) {
        Classroom room = around(teaching.asStaff(course), student);
        GradedWork work = find(room, student, kind, subject);
        overrides.set(room.viewer(), student, room.course(), work.work(), null, false, reason);
        return back(room, student, kind, subject);
    }

    @POST
    @Path("teach/{course}/students/{student}/{kind}/{subject}/grant")
    public Response grant(
            String course, long student, String kind, long subject, @RestForm @DefaultValue("") String reason) {
        Classroom room = around(teaching.asInstructor(course), student);
        grantAttempt.grant(room.viewer(), student, checkpoint(room, student, kind, subject), reason);
        return back(room, student, kind, subject);
    }

    @POST
    @Path("teach/{course}/students/{student}/{kind}/{subject}/grant/withdraw")
    public Response withdrawGrant(String course, long student, String kind, long subject) {
        Classroom room = around(teaching.asInstructor(course), student);
        grantAttempt.withdraw(room.viewer(), student, checkpoint(room, student, kind, subject));
        return back(room, student, kind, subject);
    }

    /** An archived student is seen only in their cohort, and so is any student by an assistant. One who has gone on from an archived cohort is seen where they are now. */
    private Classroom around(Classroom room, long student) {
        Place place = schedules.place(student, room.course().id());
        Cohort own = room.cohorts().stream()
                .filter(one -> Objects.equals(place.cohortId(), one.id()))
                .findFirst()
                .orElse(null);
        if (room.isArchived() && !Objects.equals(place.cohortId(), room.cohortId())) {
            if (own == null && room.assistant()) {
                throw new Refusal(404, "classes.noStudent");
            }
            return room.narrowedTo(own);
        }
        return own != null && (own.isArchived() || room.assistant()) ? room.narrowedTo(own) : room;
    }

    private Map<Long, CheckpointStatus> checkpoints(long student, Explanation grade) {
        return grade.lines().stream()
                .filter(line -> line.work().isCheckpoint() && !line.isRetired())
                .filter(line ->
                        !line.attempts().isEmpty() || line.checkpoint().rules().attempts() != null)
                .map(line -> line.checkpoint().lesson())
                .collect(toMap(LiveLesson::id, lesson -> statuses.of(student, lesson)));
    }

    private LiveLesson checkpoint(Classroom room, long student, String kind, long subject) {
        GradedWork work = find(room, student, kind, subject);
        return Optional.ofNullable(work.lesson())
                .filter(unused -> work.isCheckpoint())
                .orElseThrow(Refusal::notFound);
    }

    private Response handedIn(
            Classroom room, long account, String page, List<StudentAnswers.Line> given, Map<String, String> files) {
        Student student = gradebook.one(recount.uncounted(room), account);
        WorkHistory.Event event = history.of(account, room.course(), caller.language()).stream()
                .filter(one -> one.page().equals(page))
                .findFirst()
                .orElseThrow(Refusal::notFound);
        String title = find(
                        explain.of(account, room.course(), lesson -> true),
                        event.work().path())
                .title();
        return caller.page(Templates.handedIn(room, student, title, event.text(), given, files));
    }

    /** For a change, which an archived cohort's grades do not take. */
    private GradedWork find(Classroom room, long student, String kind, long subject) {
        Student found = gradebook.one(recount.uncounted(room), student);
        Explanation grade = explain.of(student, room.course(), lesson -> true);
        if (grade.frozenAt() != null) {
            throw new Refusal(409, "classes.isArchived", found.cohort());
        }
        return find(grade, kind + "/" + subject);
    }

    private static GradedWork find(Explanation grade, String path) {
        return grade.lines().stream()
                .map(GradeLine::work)
                .filter(work -> work.work().path().equals(path))
                .findFirst()
                .orElseThrow(Refusal::notFound);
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
