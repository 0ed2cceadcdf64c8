package onbai.teaching.marking;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.collect.Lists;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Map;
import onbai.core.grading.PlainTex;
import onbai.learning.written.GivenMark;
import onbai.learning.written.Marks;
import onbai.learning.written.WrittenAnswer;
import onbai.learning.written.WrittenAnswers;
import onbai.people.account.Caller;
import onbai.platform.web.LocalPath;
import onbai.platform.web.Paging;
import onbai.teaching.classes.Classroom;
import onbai.teaching.classes.Teaching;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** What there is to mark, what has been marked, and its release. */
@Path("/")
public class MarkingPages {
    private static final int PAGE_SIZE = 50;
    private static final int LONGEST_QUOTE = 120;

    public record ItemLine(MarkedItem item, ClassAnswers.Counts counts) {}

    public record AnswerLine(WrittenAnswer answer, @Nullable String student, GivenMark mark) {
        public String quote() {
            return Ascii.truncate(PlainTex.inTyped(answer.writing().text()), LONGEST_QUOTE, "…");
        }
    }

    @CheckedTemplate(basePath = "marking")
    static class Templates {
        static native TemplateInstance items(Classroom room, List<ItemLine> lines);

        static native TemplateInstance marked(
                MarkedItem item, ClassAnswers.Counts counts, boolean holding, Paging paging, List<AnswerLine> lines);
    }

    private final Caller caller;
    private final Teaching teaching;
    private final MarkedItems items;
    private final ClassAnswers inClass;
    private final WrittenAnswers answers;
    private final Marks marks;
    private final ReleaseMarks releaseMarks;

    MarkingPages(
            Caller caller,
            Teaching teaching,
            MarkedItems items,
            ClassAnswers inClass,
            WrittenAnswers answers,
            Marks marks,
            ReleaseMarks releaseMarks) {
        this.caller = caller;
        this.teaching = teaching;
        this.items = items;
        this.inClass = inClass;
        this.answers = answers;
        this.marks = marks;
        this.releaseMarks = releaseMarks;
    }

    @GET
    @Path("teach/{course}/marking")
    public Response items(String course) {
        Classroom room = teaching.asStaff(course);
        Map<Long, ClassAnswers.Counts> counts = inClass.counts(room);
        return caller.page(Templates.items(
                room,
                items.all(room, counts.keySet()).stream()
                        .map(item ->
                                new ItemLine(item, counts.getOrDefault(item.id(), ClassAnswers.Counts.none(item.id()))))
                        .toList()));
    }

    @GET
    @Path(QueueResource.ITEM + "/marked")
    public Response marked(String course, long item, @RestQuery boolean names, @RestQuery int page) {
        MarkedItem marked = items.get(teaching.asStaff(course), item, names);
        ClassAnswers.Counts counts = inClass.counts(marked);
        var paging = new Paging(page, PAGE_SIZE, counts.marked());
        List<Long> ids = inClass.marked(marked, paging.offset(), PAGE_SIZE);
        List<WrittenAnswer> given = Lists.reverse(answers.get(ids));
        Map<Long, String> students = names ? inClass.names(Lists.transform(given, WrittenAnswer::accountId)) : Map.of();
        Map<Long, GivenMark> latest = marks.latest(ids);
        List<AnswerLine> lines = given.stream()
                .filter(answer -> latest.containsKey(answer.id()))
                .map(answer -> new AnswerLine(
                        answer, students.get(answer.accountId()), requireNonNull(latest.get(answer.id()))))
                .toList();
        return caller.page(Templates.marked(marked, counts, marks.isHolding(item), paging, lines));
    }

    @POST
    @Path(QueueResource.ITEM + "/hold")
    public Response hold(String course, long item, @RestQuery boolean names) {
        MarkedItem marked = items.get(teaching.asInstructor(course), item, names);
        releaseMarks.hold(marked);
        return LocalPath.redirect(marked.url(""));
    }

    @POST
    @Path(QueueResource.ITEM + "/release")
    public Response release(String course, long item, @RestQuery boolean names) {
        MarkedItem marked = items.get(teaching.asInstructor(course), item, names);
        releaseMarks.release(marked);
        return LocalPath.redirect(marked.url("/marked"));
    }
}
