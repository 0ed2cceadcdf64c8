package onbai.learning.reading;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.Optional;
import onbai.catalog.Catalog;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveItem;
import onbai.catalog.LiveLesson;
import onbai.learning.record.Progress;
import onbai.people.account.Caller;

/** Courses and their lessons as JSON. */
@Path("/")
@Produces(MediaType.APPLICATION_JSON)
public class CourseApi {

    public record CourseSummary(String slug, String title, String lang, String url) {}

    public record CourseReply(String title, String lang, Progress progress, List<LessonReply> lessons) {}

    /** {@code items} is empty for a checkpoint, and for a lesson that the caller may not read. */
    public record LessonReply(
            String slug, String title, String url, String access, boolean done, List<ItemName> items) {}

    public record ItemName(String id, String type) {}

    private final Catalog catalog;
    private final Caller caller;
    private final ViewCourses viewCourses;
    private final MoveOn moveOn;

    CourseApi(Catalog catalog, Caller caller, ViewCourses viewCourses, MoveOn moveOn) {
        this.catalog = catalog;
        this.caller = caller;
        this.viewCourses = viewCourses;
        this.moveOn = moveOn;
    }

    @GET
    @Path("api/v1/courses")
    public List<CourseSummary> courses() {
        return catalog.courses().stream()
                .map(course -> new CourseSummary(course.slug(), course.title(), course.lang(), course.url()))
                .toList();
    }

    @GET
    @Path("api/v1/courses/{course}")
    public CourseReply course(String course) {
        LiveCourse live = catalog.course(course);
        CourseView view = viewCourses.asLearner(live, caller.viewer());
        List<LessonReply> lessons = live.lessons().stream()
                .map(lesson ->
                        reply(lesson, view.done(lesson), view.pass().allows(lesson) ? lesson.practice() : List.of()))
                .toList();
        return new CourseReply(live.title(), live.lang(), view.progress(), lessons);
    }

    @POST
    @Path("api/v1/courses/{course}/lessons/{lesson}/next")
    public void next(String course, String lesson) {
        moveOn.from(catalog.course(course).lesson(lesson), Optional.of(caller.signedIn()));
    }

    private static LessonReply reply(LiveLesson lesson, boolean done, List<LiveItem> items) {
        return new LessonReply(
                lesson.slug(),
                lesson.title(),
                lesson.url(),
                lesson.content().access().label(),
                done,
                items.stream()
                        .map(item ->
                                new ItemName(item.publicId(), item.content().type()))
                        .toList());
    }
}
