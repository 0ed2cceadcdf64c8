package onbai.teaching.analysis;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.function.Supplier;
import onbai.catalog.LiveItem;
import onbai.catalog.Staff;
import onbai.core.standing.Answer;
import onbai.learning.exercise.Task;
import onbai.learning.regrade.AcceptedAnswers;
import onbai.learning.regrade.RunRegrade;
import onbai.people.account.Caller;
import onbai.platform.cache.Cache;
import onbai.platform.cache.CachePolicy;
import onbai.platform.web.Frame;
import onbai.platform.web.LocalPath;
import onbai.platform.web.Paging;
import onbai.teaching.classes.Classroom;
import onbai.teaching.classes.Teaching;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The instructor's pages about questions, and a lesson's analysis as JSON. */
@Path("/")
public class QuestionPages {
    private static final int LESSONS_ON_PAGE = 60;
    private static final int FIXES_ON_TAB = 8;
    private static final int FIXES_ON_OVERVIEW = 4;

    @CheckedTemplate(basePath = "regrade")
    static class Templates {
        static native TemplateInstance questions(
                Classroom room,
                List<FixList.Fix> fixes,
                List<LessonFigures> lessons,
                Paging paging,
                List<Task> exercises);

        static native TemplateInstance worst(Classroom room, List<FixList.Fix> fixes);

        static native TemplateInstance question(Classroom room, ViewQuestion.View view, boolean writes);

        static native TemplateInstance code(
                Classroom room,
                Task task,
                QuestionFigures question,
                String stamp,
                int reruns,
                int underWay,
                boolean ordered);
    }

    /** A figure that cannot be computed is null, and never left out. */
    @JsonInclude(JsonInclude.Include.ALWAYS)
    public record Analysis(int students, @Nullable Double alpha, List<Question> items) {}

    @JsonInclude(JsonInclude.Include.ALWAYS)
    public record Question(
            String id, @Nullable Double facility, @Nullable Double discrimination, List<String> flags) {}

    private final Caller caller;
    private final Teaching teaching;
    private final Staff staff;
    private final Analyse analyse;
    private final FixList fixList;
    private final ViewQuestion viewQuestion;
    private final AcceptedAnswers accepted;
    private final RunRegrade runRegrade;
    private final RegradeRecord regradeRecord;
    private final Cache cache;

    QuestionPages(
            Caller caller,
            Teaching teaching,
            Staff staff,
            Analyse analyse,
            FixList fixList,
            ViewQuestion viewQuestion,
            AcceptedAnswers accepted,
            RunRegrade runRegrade,
            RegradeRecord regradeRecord,
            Cache cache) {
        this.caller = caller;
        this.teaching = teaching;
        this.staff = staff;
        this.analyse = analyse;
        this.fixList = fixList;
        this.viewQuestion = viewQuestion;
        this.accepted = accepted;
        this.runRegrade = runRegrade;
        this.regradeRecord = regradeRecord;
        this.cache = cache;
    }

    @GET
    @Path("teach/{course}/questions")
    public Response questions(String course, @RestQuery int page) {
        Classroom room = teaching.asStaff(course);
        List<LessonFigures> lessons = answeredLessons(room);
        var paging = new Paging(page, LESSONS_ON_PAGE, lessons.size());
        return caller.page(Templates.questions(
                room,
                fixes(lessons, FIXES_ON_TAB),
                lessons.subList(paging.offset(), paging.last()),
                paging,
                room.items(Answer.Kind.CODE).map(Task::of).toList()));
    }

    /** A panel that the overview loads. It reads the whole class, so it is cached; the questions tab never is. */
    @GET
    @Path("teach/{course}/to-fix")
    public Response worst(String course) {
        Classroom room = teaching.asStaff(course);
        Frame frame = Frame.shared(caller.language(), room.url(""));
        String key = "to-fix:%d:%s:%s"
                .formatted(room.course().revision(), frame.language().tag(), frame.path());
        Supplier<String> panel =
                () -> frame.render(Templates.worst(room, fixes(answeredLessons(room), FIXES_ON_OVERVIEW)));
        return Response.ok(
                        cache.get(key, String.class, CachePolicy.TOTALS, panel)
                                .await()
                                .indefinitely(),
                        Frame.HTML)
                .build();
    }

    @GET
    @Path("teach/{course}/questions/{id}")
    public Response question(String course, String id, @RestQuery @Nullable String saved) {
        Classroom room = teaching.asStaff(course);
        AnswerKey key = AnswerKey.of(room, id, accepted);
        LiveItem item = key.written();
        if (item.kind() == Answer.Kind.WRITTEN) {
            return LocalPath.redirect(room.url("/marking/" + item.id()));
        }
        return caller.page(
                item.kind().isRun()
                        ? Templates.code(
                                room,
                                Task.of(item),
                                analyse.lesson(room, item.lesson()).question(item),
                                key.stamp(),
                                runRegrade.reruns(item).size(),
                                regradeRecord.attemptsUnderWay(item),
                                saved != null)
                        : Templates.question(
                                room,
                                viewQuestion.view(room, key),
                                staff.roles(room.viewer(), room.course()).contains(Staff.Role.AUTHOR)));
    }

    @GET
    @Path("api/v1/courses/{course}/lessons/{lesson}/analysis")
    public Analysis analysis(String course, String lesson) {
        Classroom room = teaching.asStaff(course);
        LessonFigures figures = analyse.lesson(room, room.course().lesson(lesson));
        return new Analysis(
                figures.students(),
                figures.alpha(),
                figures.questions().stream()
                        .map(question -> new Question(
                                question.item().publicId(),
                                question.figures().facility(),
                                question.figures().discrimination(),
                                question.figures().flags()))
                        .toList());
    }

    private List<LessonFigures> answeredLessons(Classroom room) {
        return analyse.lessons(room, room.course().lessons()).stream()
                .filter(lesson -> lesson.students() > 0
                        || lesson.questions().stream().anyMatch(question -> question.concern() != null))
                .toList();
    }

    private List<FixList.Fix> fixes(List<LessonFigures> lessons, int most) {
        return fixList.of(
                lessons.stream().flatMap(lesson -> lesson.questions().stream()).toList(), most);
    }
}
