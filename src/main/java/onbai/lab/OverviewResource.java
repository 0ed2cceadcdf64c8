package onbai.lab;

import com.google.common.base.Suppliers;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import onbai.catalog.Catalog;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveItem;
import onbai.core.grading.Lab;
import onbai.core.standing.Answer;
import onbai.lab.experiments.Laboratory;
import onbai.learning.record.Standing;
import onbai.learning.record.Standings;
import onbai.people.account.Caller;
import onbai.people.account.Viewer;
import onbai.platform.metrics.LiveFigures;
import onbai.platform.ratelimit.Limit;
import onbai.platform.ratelimit.RateLimiter;
import onbai.platform.web.Language;
import onbai.platform.web.Refusal;

/** The page that draws the running system, and the drawing by itself, which the page asks for once a second. */
@Path("/")
public class OverviewResource {

    private static final Limit LOOKS = new Limit("lab-look", 240, Duration.ofMinutes(1));

    public record Link(LiveItem item, String titleKey, boolean done) {}

    private final Caller caller;
    private final Catalog catalog;
    private final Laboratory laboratory;
    private final Standings standings;
    private final LiveFigures figures;
    private final RateLimiter limiter;

    OverviewResource(
            Caller caller,
            Catalog catalog,
            Laboratory laboratory,
            Standings standings,
            LiveFigures figures,
            RateLimiter limiter) {
        this.caller = caller;
        this.catalog = catalog;
        this.laboratory = laboratory;
        this.standings = standings;
        this.figures = figures;
        this.limiter = limiter;
    }

    @GET
    @Path("lab")
    public Response page() {
        return caller.page(Templates.overview(look(), experiments(caller.signedIn(), caller.language())));
    }

    @GET
    @Path("lab/now")
    public Response now() {
        return caller.page(Templates.system(look()));
    }

    private Snapshot look() {
        if (!laboratory.isOpen()) {
            throw new Refusal(404, "lab.off");
        }
        limiter.require(LOOKS, Long.toString(caller.signedIn().id()));
        return new Snapshot(figures.now(), laboratory.replicas());
    }

    /** For each experiment, a lesson that has it: one in which the reader has run it, else one in their language. */
    private List<Link> experiments(Viewer reader, Language language) {
        Map<String, Link> byName = new HashMap<>();
        catalog.courses().stream()
                .sorted(Comparator.comparing((LiveCourse course) -> Language.ofTag(course.lang()) != language)
                        .thenComparing(LiveCourse::id))
                .flatMap(course -> links(reader, course))
                .forEach(link -> byName.merge(
                        Lab.experiment(link.item().content()),
                        link,
                        (first, later) -> later.done() && !first.done() ? later : first));
        return Lab.EXPERIMENTS.stream()
                .filter(byName::containsKey)
                .map(byName::get)
                .toList();
    }

    private Stream<Link> links(Viewer reader, LiveCourse course) {
        Supplier<Standing> standing = Suppliers.memoize(() -> standings.read(reader.id(), course));
        return course.lessons().stream()
                .flatMap(lesson -> lesson.practice().stream())
                .filter(item -> item.kind() == Answer.Kind.LAB)
                .map(item -> new Link(
                        item, Worksheet.key(item, "title"), standing.get().hasDone(item)));
    }
}
