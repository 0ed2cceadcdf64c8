package onbai.learning.checkpoint;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import onbai.catalog.Catalog;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveItem;
import onbai.catalog.LiveLesson;
import onbai.learning.access.Gate;
import onbai.learning.exercise.Task;
import onbai.learning.record.Work;
import onbai.people.account.Caller;
import onbai.people.account.Viewer;
import onbai.platform.database.Database;
import org.jspecify.annotations.Nullable;

/** All of one student's graded work, in each course that they have begun. */
@Path("/")
public class ResultsResource {

    @CheckedTemplate(basePath = "checkpoint")
    static class Templates {
        static native TemplateInstance results(List<Sheet> sheets);
    }

    public record Sheet(LiveCourse course, List<Line> lines) {}

    /** {@code checkpoint} is null for a code exercise, and {@code mark} until there is a result. */
    public record Line(
            String title,
            String url,
            @Nullable Checkpoint checkpoint,
            @Nullable Mark mark,
            List<Sitting> sittings) {}

    private final Caller caller;
    private final Catalog catalog;
    private final Gate gate;
    private final Database database;
    private final Sittings sittings;

    ResultsResource(Caller caller, Catalog catalog, Gate gate, Database database, Sittings sittings) {
        this.caller = caller;
        this.catalog = catalog;
        this.gate = gate;
        this.database = database;
        this.sittings = sittings;
    }

    @GET
    @Path("results")
    public Response results() {
        Viewer student = caller.signedIn();
        List<Long> begun = database.list("""
                select course_id from enrolment where account_id = ?
                union select course_id from checkpoint_attempt where account_id = ?""", row -> row.asLong("course_id"), student.id(), student.id());
        return caller.page(Templates.results(catalog.courses().stream()
                .filter(course -> begun.contains(course.id()))
                .map(course -> sheet(student, course))
                .filter(sheet -> !sheet.lines().isEmpty())
                .toList()));
    }

    private Sheet sheet(Viewer student, LiveCourse course) {
        List<Mark> marks = database.list(
                "select * from mark where account_id = ? and course_id = ?", Mark::read, student.id(), course.id());
        List<Sitting> sat = sittings.of(student.id(), course);
        Gate.Pass pass = gate.pass(Optional.of(student), course);
        List<Line> lines = new ArrayList<>();
        for (LiveLesson lesson : course.lessons()) {
            if (lesson.isCheckpoint()) {
                List<Sitting> own = sat.stream()
                        .filter(sitting -> sitting.lesson() == lesson.id())
                        .toList();
                lines.add(new Line(
                        lesson.title(), lesson.url(), new Checkpoint(lesson), markOf(Work.of(lesson), marks), own));
            }
            for (LiveItem item : lesson.practice()) {
                if (item.content().type().equals(Work.CODE)) {
                    // A locked lesson's title is in the contents already; what it holds is not.
                    String name = pass.allows(lesson) ? " › " + Task.of(item).title() : "";
                    lines.add(
                            new Line(lesson.title() + name, item.url(), null, markOf(Work.of(item), marks), List.of()));
                }
            }
        }
        return new Sheet(course, lines);
    }

    private static @Nullable Mark markOf(Work work, List<Mark> marks) {
        return marks.stream()
                .filter(mark -> mark.kind().equals(work.kind()) && mark.subject() == work.subject())
                .findFirst()
                .orElse(null);
    }
}
