package onbai.learning.review;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.Optional;
import onbai.catalog.Catalog;
import onbai.catalog.LiveCourse;
import onbai.learning.access.Gate;
import onbai.learning.cards.Deck;
import onbai.people.account.Caller;
import onbai.people.account.Viewer;
import onbai.platform.web.LocalPath;
import org.jboss.resteasy.reactive.RestForm;

/** The page on which a learner takes up a course. */
@Path("/")
public class IntakeResource {

    @CheckedTemplate(basePath = "review")
    static class Templates {
        static native TemplateInstance intake(LiveCourse course, int unseen, int newPerDay);
    }

    private final Caller caller;
    private final Catalog catalog;
    private final Gate gate;
    private final NewItems newItems;
    private final TakeUpCourse takeUp;

    IntakeResource(Caller caller, Catalog catalog, Gate gate, NewItems newItems, TakeUpCourse takeUp) {
        this.caller = caller;
        this.catalog = catalog;
        this.gate = gate;
        this.newItems = newItems;
        this.takeUp = takeUp;
    }

    @GET
    @Path("enrolments/{course}/pace")
    public Response page(String course) {
        Viewer learner = caller.signedIn();
        LiveCourse live = catalog.course(course);
        Gate.Pass pass = gate.pass(Optional.of(learner), live);
        long unseen = newItems.unseen(learner, live, true).stream()
                .filter(item -> pass.allows(item.lesson()))
                .count();
        return caller.page(
                Templates.intake(live, (int) unseen, newItems.paces(learner).getOrDefault(live.id(), 0)));
    }

    @POST
    @Path("enrolments/{course}/pace")
    public Response save(String course, @RestForm @DefaultValue("") String pace) {
        Viewer learner = caller.signedIn();
        LiveCourse live = catalog.course(course);
        int newPerDay = Deck.typedPace(pace);
        takeUp.setPace(learner, live, newPerDay);
        return LocalPath.redirect(
                newPerDay == 0 ? live.url() : "/review?" + Source.of(live).query());
    }
}
