package onbai.learning.reading;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import onbai.catalog.Catalog;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveItem;
import onbai.catalog.LiveLesson;
import onbai.core.course.Footprint;
import onbai.core.dates.Dates;
import onbai.learning.certificates.Certificate;
import onbai.learning.certificates.Certificates;
import onbai.learning.enrolment.Memberships;
import onbai.learning.enrolment.Memberships.Membership;
import onbai.learning.record.Progress;
import onbai.people.account.Caller;
import onbai.people.account.Viewer;
import onbai.platform.ratelimit.HeavyWork;
import onbai.platform.web.Paging;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Each course as a page, and the courses as JSON. */
@Path("/")
public class CourseResource {
    /** As an object, and as JSON. */
    private static final int LISTED_ITEM_BYTES = 60;

    @CheckedTemplate(basePath = "reading")
    static class Templates {
        static native TemplateInstance course(
                CourseView view,
                Paging paging,
                @Nullable Translation translation,
                @Nullable Membership membership,
                @Nullable Certificate certificate);
    }

    public record CourseSummary(String slug, String title, String lang, String url) {}

    public record CourseReply(String title, String lang, Progress progress, List<LessonReply> lessons) {}

    /** {@code items} is empty for a checkpoint, and for a lesson that the caller may not read. */
    public record LessonReply(
            String slug,
            String title,
            String url,
            String access,
            boolean done,
            List<ItemName> items,
            @Nullable Instant opens,
            @Nullable Instant due,
            @Nullable Instant closes) {}

    public record ItemName(String id, String type) {}

    private final Catalog catalog;
    private final Caller caller;
    private final ViewCourses viewCourses;
    private final Memberships memberships;
    private final Certificates certificates;
    private final HeavyWork heavyWork;

    CourseResource(
            Catalog catalog,
            Caller caller,
            ViewCourses viewCourses,
            Memberships memberships,
            Certificates certificates,
            HeavyWork heavyWork) {
        this.catalog = catalog;
        this.caller = caller;
        this.viewCourses = viewCourses;
        this.memberships = memberships;
        this.certificates = certificates;
        this.heavyWork = heavyWork;
    }

    @GET
    @Path("courses/{course}")
    public Response course(String course, @RestQuery int page) {
        LiveCourse live = catalog.course(course);
        long bytes = HeavyWork.toWorkOn(Footprint.of(live.content().description()));
        return heavyWork.run(bytes, () -> page(live, page));
    }

    private Response page(LiveCourse live, int page) {
        Optional<Viewer> viewer = caller.viewer();
        CourseView view = viewCourses.one(live, viewer);
        return caller.page(Templates.course(
                view,
                view.paging(page),
                Translation.twinOf(live, catalog).map(Translation::of).orElse(null),
                viewer.filter(found -> view.roles().isEmpty())
                        .flatMap(found -> memberships.of(found.id(), live))
                        .orElse(null),
                viewer.flatMap(found -> certificates.of(found.id(), live)).orElse(null)));
    }

    @GET
    @Path("api/v1/courses")
    @Produces(MediaType.APPLICATION_JSON)
    public List<CourseSummary> courses() {
        return catalog.courses().stream()
                .map(course -> new CourseSummary(course.slug(), course.title(), course.lang(), course.url()))
                .toList();
    }

    @GET
    @Path("api/v1/courses/{course}")
    @Produces(MediaType.APPLICATION_JSON)
    public CourseReply courseAsJson(String course) {
        LiveCourse live = catalog.course(course);
        long items = live.lessons().stream()
                .mapToLong(lesson -> lesson.items().size())
                .sum();
        return heavyWork.run(items * LISTED_ITEM_BYTES, () -> reply(live));
    }

    private CourseReply reply(LiveCourse live) {
        CourseView view = viewCourses.asLearner(live, caller.viewer());
        List<LessonReply> lessons = live.lessons().stream()
                .map(lesson -> reply(
                        lesson,
                        view.pass().dates(lesson),
                        view.done(lesson),
                        view.pass().allows(lesson) ? lesson.practice() : List.of()))
                .toList();
        return new CourseReply(live.title(), live.lang(), view.progress(), lessons);
    }

    private static LessonReply reply(LiveLesson lesson, Dates dates, boolean done, List<LiveItem> items) {
        return new LessonReply(
                lesson.slug(),
                lesson.title(),
                lesson.url(),
                lesson.content().access().label(),
                done,
                items.stream()
                        .map(item -> new ItemName(item.publicId(), item.text().type()))
                        .toList(),
                dates.opens(),
                dates.due(),
                dates.closes());
    }
}
