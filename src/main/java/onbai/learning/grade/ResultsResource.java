package onbai.learning.grade;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import onbai.catalog.Catalog;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveItem;
import onbai.catalog.LiveLesson;
import onbai.core.standing.Mark;
import onbai.learning.access.Gate;
import onbai.learning.checkpoint.CheckpointAttempts;
import onbai.learning.enrolment.Memberships;
import onbai.people.account.Caller;
import onbai.people.account.Viewer;
import org.jspecify.annotations.Nullable;

/** A student's own grades: a page for all the courses that they have begun, and JSON for one. */
@Path("/")
public class ResultsResource {

    @CheckedTemplate(basePath = "grade")
    static class Templates {
        static native TemplateInstance results(List<Explanation> sheets, ZoneId zone);
    }

    /** Scores run from 0 to 1, and are null where there is none. */
    @JsonInclude(JsonInclude.Include.ALWAYS)
    public record GradeReply(
            @Nullable Double grade, @Nullable Double soFar, List<WorkReply> work) {}

    /** {@code id} is a checkpoint's slug or an item's id. An item in a locked lesson has that lesson's slug. */
    @JsonInclude(JsonInclude.Include.ALWAYS)
    public record WorkReply(
            String id,
            String title,
            @Nullable Double score,
            double points,
            boolean late,
            double penalty,
            String group,
            boolean dropped,
            boolean pending) {}

    private final Caller caller;
    private final Catalog catalog;
    private final Gate gate;
    private final Memberships memberships;
    private final CheckpointAttempts attempts;
    private final ExplainGrade explain;
    private final FrozenGrades frozen;

    ResultsResource(
            Caller caller,
            Catalog catalog,
            Gate gate,
            Memberships memberships,
            CheckpointAttempts attempts,
            ExplainGrade explain,
            FrozenGrades frozen) {
        this.caller = caller;
        this.catalog = catalog;
        this.gate = gate;
        this.memberships = memberships;
        this.attempts = attempts;
        this.explain = explain;
        this.frozen = frozen;
    }

    @GET
    @Path("results")
    public Response results() {
        Viewer student = caller.signedIn();
        List<Long> attempted = attempts.courses(student.id());
        List<Explanation> sheets = catalog.courses().stream()
                .filter(course -> attempted.contains(course.id())
                        || memberships.of(student.id(), course).isPresent())
                .flatMap(course -> everyTerm(student, course))
                .filter(sheet -> !sheet.lines().isEmpty())
                .toList();
        return caller.page(Templates.results(sheets, student.zone()));
    }

    @GET
    @Path("api/v1/courses/{course}/grade")
    @Produces(MediaType.APPLICATION_JSON)
    public GradeReply grade(String course) {
        Viewer student = caller.signedIn();
        LiveCourse live = catalog.course(course);
        Gate.Pass pass = gate.pass(Optional.of(student), live);
        Explanation sheet = explain.of(student.id(), live, pass::allows);
        return new GradeReply(
                sheet.grade().value(),
                sheet.soFar().value(),
                sheet.lines().stream()
                        .filter(line -> !line.work().isPractice())
                        .map(line -> reply(line, pass))
                        .toList());
    }

    private Stream<Explanation> everyTerm(Viewer student, LiveCourse course) {
        Gate.Pass pass = gate.pass(Optional.of(student), course);
        return Stream.concat(
                Stream.of(explain.of(student.id(), course, pass::allows)),
                frozen.earlierTerms(student.id(), course).stream()
                        .map(term -> explain.of(student.id(), course, term, pass::allows)));
    }

    private static WorkReply reply(GradeLine line, Gate.Pass pass) {
        GradedWork work = line.work();
        LiveLesson lesson = work.lesson();
        String id = lesson == null
                ? (work.isElsewhere() ? "column-" + work.work().id() : "")
                : work.item()
                        .filter(item -> pass.allows(lesson))
                        .map(LiveItem::publicId)
                        .orElse(lesson.slug());
        Mark mark = line.mark();
        return new WorkReply(
                id,
                line.title(),
                mark.score(),
                work.points(),
                mark.late(),
                mark.penalty(),
                work.group().name(),
                line.dropped(),
                line.result().pending());
    }
}
