package onbai.learning.checkpoint;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import onbai.catalog.Catalog;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveItem;
import onbai.catalog.LiveLesson;
import onbai.core.standing.Answer;
import onbai.core.standing.WorkResult;
import onbai.learning.access.Gate;
import onbai.learning.enrolment.Memberships;
import onbai.learning.exercise.Task;
import onbai.learning.record.Work;
import onbai.learning.record.WorkResults;
import onbai.people.account.Caller;
import onbai.people.account.Viewer;
import org.jspecify.annotations.Nullable;

/** All of one student's graded work, in each course that they have begun. */
@Path("/")
public class ResultsResource {

    @CheckedTemplate(basePath = "checkpoint")
    static class Templates {
        static native TemplateInstance results(List<Sheet> sheets);
    }

    public record Sheet(LiveCourse course, List<Line> lines) {}

    /** {@code checkpoint} is null for a code exercise. */
    public record Line(
            String title,
            String url,
            @Nullable Checkpoint checkpoint,
            WorkResult result,
            List<CheckpointAttempt> attempts) {}

    private final Caller caller;
    private final Catalog catalog;
    private final Gate gate;
    private final Memberships memberships;
    private final WorkResults workResults;
    private final CheckpointAttempts attempts;

    ResultsResource(
            Caller caller,
            Catalog catalog,
            Gate gate,
            Memberships memberships,
            WorkResults workResults,
            CheckpointAttempts attempts) {
        this.caller = caller;
        this.catalog = catalog;
        this.gate = gate;
        this.memberships = memberships;
        this.workResults = workResults;
        this.attempts = attempts;
    }

    @GET
    @Path("results")
    public Response results() {
        Viewer student = caller.signedIn();
        List<Long> attempted = attempts.courses(student.id());
        return caller.page(Templates.results(catalog.courses().stream()
                .filter(course -> attempted.contains(course.id())
                        || memberships.of(student.id(), course).isPresent())
                .map(course -> sheet(student, course))
                .filter(sheet -> !sheet.lines().isEmpty())
                .toList()));
    }

    private Sheet sheet(Viewer student, LiveCourse course) {
        Map<Work, WorkResult> results = workResults.of(student.id(), course);
        List<CheckpointAttempt> sat = attempts.of(student.id(), course);
        Gate.Pass pass = gate.pass(Optional.of(student), course);
        List<Line> lines = new ArrayList<>();
        for (LiveLesson lesson : course.lessons()) {
            if (lesson.isCheckpoint()) {
                List<CheckpointAttempt> own = sat.stream()
                        .filter(attempt -> attempt.lessonId() == lesson.id())
                        .toList();
                lines.add(new Line(
                        lesson.title(),
                        lesson.url(),
                        new Checkpoint(lesson),
                        results.getOrDefault(Work.checkpoint(lesson.id()), WorkResult.NONE),
                        own));
            }
            for (LiveItem item : lesson.practice()) {
                if (item.kind() == Answer.Kind.CODE) {
                    // A locked lesson's title is in the contents already; what it holds is not.
                    String name = pass.allows(lesson) ? " › " + Task.of(item).title() : "";
                    lines.add(new Line(
                            lesson.title() + name,
                            item.url(),
                            null,
                            results.getOrDefault(Work.of(item), WorkResult.NONE),
                            List.of()));
                }
            }
        }
        return new Sheet(course, lines);
    }
}
