package onbai.learning.practice;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Optional;
import onbai.catalog.Catalog;
import onbai.catalog.LiveItem;
import onbai.learning.access.PracticeGate;
import onbai.learning.practice.ItemView.Stage;
import onbai.learning.runs.Activities;
import onbai.people.account.Caller;
import onbai.people.account.Viewer;
import onbai.platform.ratelimit.HeavyWork;
import onbai.platform.web.Frame;
import onbai.platform.web.LocalPath;
import onbai.platform.web.Refusal;

/** An item by itself: a fragment for htmx, and without JavaScript a page of its own. */
@Path("/")
public class ItemResource {

    @CheckedTemplate(basePath = "practice")
    static class Templates {
        static native TemplateInstance page(LiveItem item, String fragment, String back);
    }

    private final Catalog catalog;
    private final Caller caller;
    private final PracticeGate gate;
    private final ShowItem showItem;
    private final AnswerItem answerItem;
    private final Activities activities;
    private final HeavyWork heavyWork;

    ItemResource(
            Catalog catalog,
            Caller caller,
            PracticeGate gate,
            ShowItem showItem,
            AnswerItem answerItem,
            Activities activities,
            HeavyWork heavyWork) {
        this.catalog = catalog;
        this.caller = caller;
        this.gate = gate;
        this.showItem = showItem;
        this.answerItem = answerItem;
        this.activities = activities;
        this.heavyWork = heavyWork;
    }

    @GET
    @Path("items/{course}/{id}")
    public Response show(String course, String id) {
        Optional<Viewer> viewer = caller.learner();
        LiveItem item = gate.admit(viewer, catalog.course(course).item(id));
        return activities
                .of(item)
                .map(activity -> LocalPath.redirect(activity.url(item)))
                .orElseGet(() -> heavyWork.run(
                        item.workingBytes(),
                        () -> respond(
                                caller.wantsFragment()
                                        ? showItem.forLesson(viewer, item)
                                        : showItem.view(viewer, item, item.passageUrl(), false))));
    }

    @POST
    @Path("items/{course}/{id}")
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    @AnswerLimit.Applies
    public Response answer(String course, String id, MultivaluedMap<String, String> fields) {
        LiveItem item = catalog.course(course).item(id);
        if (activities.of(item).isPresent()) {
            throw Refusal.notFound();
        }
        ItemForm form = new ItemForm(fields);
        return heavyWork.run(
                item.workingBytes(), () -> respond(form.isTry() ? graded(item, form) : ungraded(item, form)));
    }

    private ItemView ungraded(LiveItem item, ItemForm form) {
        gate.admit(caller.learner(), item);
        return showItem.ungraded(item, form);
    }

    private ItemView graded(LiveItem item, ItemForm form) {
        Submission submission = form.submission();
        Outcome outcome = answerItem.answer(caller.learner(), item, submission);
        boolean tried = outcome.grade().verdict().decidesReview();
        Integer round =
                tried && !submission.isOffSchedule() ? Integer.valueOf(Submission.LATER_TRY) : submission.round();
        Stage stage = new Stage(form.backPath(), round, submission.hinted(), List.of(), null);
        return new ItemView(item, stage, outcome.seed(), outcome.answer(), outcome);
    }

    private Response respond(ItemView view) {
        Frame frame = caller.frame();
        String fragment = showItem.render(frame, view);
        if (caller.wantsFragment()) {
            return Response.ok(fragment, Frame.HTML).build();
        }
        String back = view.alone() ? view.stage().back() : view.live().passageUrl();
        return frame.respond(200, Templates.page(view.live(), fragment, back));
    }
}
