package onbai.teaching.marking;

import com.google.common.collect.Iterables;
import com.google.common.collect.Sets;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;
import onbai.learning.written.Marks;
import onbai.learning.written.WrittenAnswer;
import onbai.learning.written.WrittenAnswers;
import onbai.people.account.Caller;
import onbai.platform.web.LocalPath;
import onbai.platform.web.Refusal;
import onbai.teaching.classes.Classroom;
import onbai.teaching.classes.Teaching;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** One item's queue. It works as plain forms; {@code marking.js} adds the keys, and loads the next answer ahead. */
@Path("/")
public class QueueResource {
    static final String ITEM = "teach/{course}/marking/{item:\\d{1,18}}";

    private static final String ANSWER = ITEM + "/answers/{answer:\\d{1,18}}";

    @CheckedTemplate(basePath = "marking")
    static class Templates {
        static native TemplateInstance queue(
                MarkedItem item, ClassAnswers.Counts counts, boolean holding, @Nullable MarkingSheet sheet);

        static native TemplateInstance sheet(MarkingSheet sheet);

        static native TemplateInstance end(MarkedItem item, ClassAnswers.Counts counts);
    }

    private final Caller caller;
    private final Teaching teaching;
    private final MarkedItems items;
    private final MarkingQueue queue;
    private final ShowSheet showSheet;
    private final ClassAnswers inClass;
    private final WrittenAnswers answers;
    private final Marks marks;
    private final MarkAnswer markAnswer;
    private final ReopenAnswer reopenAnswer;

    QueueResource(
            Caller caller,
            Teaching teaching,
            MarkedItems items,
            MarkingQueue queue,
            ShowSheet showSheet,
            ClassAnswers inClass,
            WrittenAnswers answers,
            Marks marks,
            MarkAnswer markAnswer,
            ReopenAnswer reopenAnswer) {
        this.caller = caller;
        this.teaching = teaching;
        this.items = items;
        this.queue = queue;
        this.showSheet = showSheet;
        this.inClass = inClass;
        this.answers = answers;
        this.marks = marks;
        this.markAnswer = markAnswer;
        this.reopenAnswer = reopenAnswer;
    }

    @GET
    @Path(ITEM)
    public Response start(String course, long item, @RestQuery boolean names) {
        MarkedItem marked = items.get(teaching.asStaff(course), item, names);
        return page(
                marked,
                queue.claimNext(marked, null, List.of())
                        .map(id -> showSheet.of(marked, id))
                        .orElse(null));
    }

    /** {@code holding} are the answers that the page has, and {@code skipped} those that it gives up. */
    @POST
    @Path(ITEM + "/next")
    public Response next(
            String course,
            long item,
            @RestQuery boolean names,
            @RestForm @Nullable Long near,
            @RestForm List<Long> holding,
            @RestForm List<Long> skipped) {
        MarkedItem marked = items.get(teaching.asStaff(course), item, names);
        queue.giveUp(marked, skipped);
        return caller.page(
                queue.claimNext(marked, near, List.copyOf(Sets.newHashSet(Iterables.concat(holding, skipped))))
                        .map(id -> Templates.sheet(showSheet.of(marked, id)))
                        .orElseGet(() -> Templates.end(marked, inClass.counts(marked))));
    }

    @POST
    @Path(ITEM + "/claims")
    public Response renewClaims(String course, long item, @RestForm List<Long> holding, @RestForm List<Long> skipped) {
        MarkedItem marked = items.get(teaching.asStaff(course), item, false);
        queue.renew(marked, holding);
        queue.giveUp(marked, skipped);
        return Response.noContent().build();
    }

    @GET
    @Path(ANSWER)
    public Response answer(String course, long item, long answer, @RestQuery boolean names) {
        MarkingSheet sheet = showSheet.of(items.get(teaching.asStaff(course), item, names), answer);
        return caller.wantsFragment() ? caller.page(Templates.sheet(sheet)) : page(sheet.item(), sheet);
    }

    /** {@code seen} is the id of the mark that the form showed, or 0. */
    @POST
    @Path(ANSWER)
    public Response mark(
            String course,
            long item,
            long answer,
            @RestQuery boolean names,
            @RestForm long seen,
            @RestForm List<String> line,
            @RestForm @DefaultValue("") String points,
            @RestForm @Nullable Double outOf,
            @RestForm @DefaultValue("") String comment,
            @RestForm boolean together) {
        MarkedItem marked = items.get(teaching.asStaff(course), item, names);
        markAnswer.mark(
                marked,
                answers.get(answer),
                new MarkAnswer.Entered(line, points, outOf, comment),
                mark -> mark.id() == seen,
                together);
        return caller.wantsFragment() ? Response.noContent().build() : LocalPath.redirect(marked.url(""));
    }

    @POST
    @Path(ANSWER + "/reopen")
    public Response reopen(
            String course, long item, long answer, @RestQuery boolean names, @RestForm boolean reopened) {
        MarkedItem marked = items.get(teaching.asStaff(course), item, names);
        reopenAnswer.set(marked, answer, reopened);
        return LocalPath.redirect(marked.answerUrl(answer));
    }

    /** Where a student's own page leads. */
    @GET
    @Path("teach/{course}/students/{student}/written/{answer}")
    public Response ofStudent(String course, long student, long answer) {
        Classroom room = teaching.asStaff(course);
        WrittenAnswer given = answers.get(answer);
        if (given.accountId() != student) {
            throw Refusal.notFound();
        }
        inClass.owner(room, given);
        return LocalPath.redirect(items.get(room, given.itemId(), true).answerUrl(answer));
    }

    private Response page(MarkedItem item, @Nullable MarkingSheet sheet) {
        ClassAnswers.Counts counts = sheet == null ? inClass.counts(item) : sheet.counts();
        return caller.page(Templates.queue(item, counts, marks.isHolding(item.id()), sheet));
    }
}
