package onbai.teaching.marking;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import onbai.core.written.Rubric;
import onbai.learning.written.Marks;
import onbai.people.account.Caller;
import onbai.platform.web.LocalPath;
import onbai.teaching.classes.Teaching;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;

/** A rubric, and an instructor's changes to it. */
@Path("/")
public class RubricPages {
    private static final String RUBRIC = QueueResource.ITEM + "/rubric";

    @CheckedTemplate(basePath = "marking")
    static class Templates {
        static native TemplateInstance rubric(
                MarkedItem item, ClassAnswers.Counts counts, boolean holding, Rubric authored, int stale);

        static native TemplateInstance rescore(
                MarkedItem item,
                ClassAnswers.Counts counts,
                boolean holding,
                ChangeRubric.Preview preview,
                String points,
                boolean outdated);
    }

    private final Caller caller;
    private final Teaching teaching;
    private final MarkedItems items;
    private final ClassAnswers inClass;
    private final Marks marks;
    private final ChangeRubric changeRubric;

    RubricPages(
            Caller caller,
            Teaching teaching,
            MarkedItems items,
            ClassAnswers inClass,
            Marks marks,
            ChangeRubric changeRubric) {
        this.caller = caller;
        this.teaching = teaching;
        this.items = items;
        this.inClass = inClass;
        this.marks = marks;
        this.changeRubric = changeRubric;
    }

    @GET
    @Path(RUBRIC)
    public Response rubric(String course, long item, @RestQuery boolean names) {
        MarkedItem marked = items.get(teaching.asInstructor(course), item, names);
        int stale = changeRubric.preview(marked, "", "").stale().size();
        return caller.page(Templates.rubric(
                marked, inClass.counts(marked), marks.isHolding(item), Rubric.of(marked.content()), stale));
    }

    /** It acts only with the stamp of the preview as that stands, and else shows it. */
    @POST
    @Path(RUBRIC)
    public Response rescore(
            String course,
            long item,
            @RestQuery boolean names,
            @RestForm @DefaultValue("") String line,
            @RestForm @DefaultValue("") String points,
            @RestForm @DefaultValue("") String stamp) {
        MarkedItem marked = items.get(teaching.asInstructor(course), item, names);
        ChangeRubric.Preview preview = changeRubric.preview(marked, line, points);
        if (!preview.stamp().equals(stamp)) {
            return caller.page(Templates.rescore(
                    marked, inClass.counts(marked), marks.isHolding(item), preview, points, !stamp.isEmpty()));
        }
        changeRubric.apply(marked, preview);
        return LocalPath.redirect(marked.url("/rubric"));
    }

    @POST
    @Path(RUBRIC + "/lines")
    public Response add(
            String course,
            long item,
            @RestQuery boolean names,
            @RestForm @DefaultValue("") String text,
            @RestForm @DefaultValue("") String points) {
        MarkedItem marked = items.get(teaching.asInstructor(course), item, names);
        changeRubric.add(marked, text, points);
        return LocalPath.redirect(marked.url("/rubric"));
    }

    @POST
    @Path(RUBRIC + "/lines/{line}/remove")
    public Response remove(String course, long item, String line, @RestQuery boolean names) {
        MarkedItem marked = items.get(teaching.asInstructor(course), item, names);
        changeRubric.remove(marked, line);
        return LocalPath.redirect(marked.url("/rubric"));
    }
}
