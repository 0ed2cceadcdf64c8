package onbai.teaching.marking;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.google.common.collect.Iterables;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import onbai.core.written.Writing;
import onbai.learning.written.WrittenAnswer;
import onbai.learning.written.WrittenAnswers;
import onbai.platform.web.Refusal;
import onbai.teaching.classes.Classroom;
import onbai.teaching.classes.Teaching;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Marking for scripts. Each answer is listed and marked by itself, and none is claimed. */
@Path("/")
@Produces(MediaType.APPLICATION_JSON)
public class MarkingApi {
    private static final int PAGE_SIZE = 500;

    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Pending(
            long answer,
            String item,
            String text,
            List<String> files,
            double outOf,
            @Nullable String secondLook) {}

    /** {@code next} is what to send as {@code after} for more. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Page(List<Pending> pending, @Nullable Long next) {}

    /** {@code replace} allows a mark in the place of another marker's. */
    public record Given(
            @Nullable BigDecimal points,
            @Nullable Double outOf,
            @Nullable String comment,
            boolean replace) {}

    private final Teaching teaching;
    private final MarkedItems items;
    private final ClassAnswers inClass;
    private final WrittenAnswers answers;
    private final MarkAnswer markAnswer;

    MarkingApi(
            Teaching teaching, MarkedItems items, ClassAnswers inClass, WrittenAnswers answers, MarkAnswer markAnswer) {
        this.teaching = teaching;
        this.items = items;
        this.inClass = inClass;
        this.answers = answers;
        this.markAnswer = markAnswer;
    }

    @GET
    @Path("api/v1/courses/{course}/marking")
    public Page pending(String course, @RestQuery long after, @RestQuery @Nullable String cohort) {
        Classroom looking = teaching.asStaff(course);
        Classroom room = looking.narrowedTo(looking.findCohort(cohort));
        List<Long> ids = inClass.toMark(room, after, PAGE_SIZE);
        Map<Long, MarkedItem> asked = new HashMap<>();
        return new Page(
                answers.get(ids).stream()
                        .map(answer -> pending(
                                asked.computeIfAbsent(answer.itemId(), id -> items.get(room, id, false)), answer))
                        .toList(),
                ids.size() < PAGE_SIZE ? null : Iterables.getLast(ids));
    }

    @POST
    @Path("api/v1/courses/{course}/marking/{answer}")
    @Consumes(MediaType.APPLICATION_JSON)
    public void mark(String course, long answer, @Nullable Given body) {
        Classroom room = teaching.asStaff(course);
        WrittenAnswer given = answers.get(answer);
        if (body == null || body.points() == null) {
            throw Refusal.invalid("marking.needsPoints");
        }
        markAnswer.mark(
                items.get(room, given.itemId(), false),
                given,
                new MarkAnswer.Entered(
                        List.of(),
                        Double.toString(body.points().doubleValue()),
                        body.outOf(),
                        requireNonNullElse(body.comment(), "")),
                mark -> body.replace()
                        || given.queried()
                        || Objects.equals(mark.markedBy(), room.viewer().id()),
                false);
    }

    private static Pending pending(MarkedItem item, WrittenAnswer answer) {
        Writing writing = answer.writing();
        return new Pending(
                answer.id(),
                item.content().id(),
                writing.text(),
                IntStream.rangeClosed(1, writing.files().size())
                        .mapToObj(number -> "/api/v1" + answer.fileUrl(number))
                        .toList(),
                item.rubric().outOf(),
                answer.queried() ? answer.secondLook() : null);
    }
}
