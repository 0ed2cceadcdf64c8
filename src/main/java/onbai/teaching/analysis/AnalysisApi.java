package onbai.teaching.analysis;

import com.fasterxml.jackson.annotation.JsonInclude;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import java.util.List;
import onbai.teaching.classes.Classroom;
import onbai.teaching.classes.Teaching;
import org.jspecify.annotations.Nullable;

/** A lesson's item analysis as JSON. */
@Path("/")
public class AnalysisApi {
    /** A figure that cannot be computed is null, and never left out. */
    @JsonInclude(JsonInclude.Include.ALWAYS)
    public record Analysis(int students, @Nullable Double alpha, List<Question> items) {}

    @JsonInclude(JsonInclude.Include.ALWAYS)
    public record Question(
            String id, @Nullable Double facility, @Nullable Double discrimination, List<String> flags) {}

    private final Teaching teaching;
    private final Analyse analyse;

    AnalysisApi(Teaching teaching, Analyse analyse) {
        this.teaching = teaching;
        this.analyse = analyse;
    }

    @GET
    @Path("api/v1/courses/{course}/lessons/{lesson}/analysis")
    public Analysis analysis(String course, String lesson) {
        Classroom room = teaching.enter(course);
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
}
