package onbai.teaching.lms;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Enums;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;
import onbai.catalog.LiveCourse;
import onbai.learning.grade.Grades;
import onbai.people.account.Caller;
import onbai.people.account.Cookies;
import onbai.people.account.Sessions;
import onbai.people.account.SignedIn;
import onbai.people.account.Viewer;
import onbai.platform.lti.Launch;
import onbai.platform.lti.Launches;
import onbai.platform.lti.Person;
import onbai.platform.lti.PickedLinks;
import onbai.platform.web.LocalPath;
import onbai.platform.web.Refusal;
import org.jboss.resteasy.reactive.RestForm;
import org.jspecify.annotations.Nullable;

/**
 * Where a verified launch lands. Only a form of our own page signs anyone in. The page sends it by itself in the browser
 * that began the launch; in a frame, or in any other browser, the person presses a button that names them.
 */
@Path("/")
public class ArrivalPages {
    static final String PATH = "/lti/arrive/";

    @CheckedTemplate(basePath = "lms")
    static class Templates {
        static native TemplateInstance open(String path, Launch launch, boolean begunHere);

        static native TemplateInstance whose(String path, Launch launch, FollowLaunch.Question question);

        static native TemplateInstance unlinked(String path, LmsClasses.Unlinked unlinked, String site);

        static native TemplateInstance pick(String path, LiveCourse course, OfferedLinks offers, boolean several);

        static native TemplateInstance picked(String returnUrl, String message);
    }

    private final Caller caller;
    private final FramedPages framed;
    private final Launches launches;
    private final LmsClasses classes;
    private final FollowLaunch followLaunch;
    private final Grades grades;
    private final PickedLinks pickedLinks;
    private final SyncTimes times;
    private final Sessions sessions;

    ArrivalPages(
            Caller caller,
            FramedPages framed,
            Launches launches,
            LmsClasses classes,
            FollowLaunch followLaunch,
            Grades grades,
            PickedLinks pickedLinks,
            SyncTimes times,
            Sessions sessions) {
        this.caller = caller;
        this.framed = framed;
        this.launches = launches;
        this.classes = classes;
        this.followLaunch = followLaunch;
        this.grades = grades;
        this.pickedLinks = pickedLinks;
        this.times = times;
        this.sessions = sessions;
    }

    @GET
    @Path(PATH + "{code}")
    public Response arrive(String code) {
        return framed.orRefusal(() -> {
            Launches.Arrival arrival = launches.find(code);
            Launch launch = arrival.launch();
            LmsClass linked = classes.find(launch).orElse(null);
            LmsClasses.Unlinked unlinked = linked == null ? classes.unlinked(launch) : null;
            TemplateInstance page;
            if (launch.picking() == null) {
                page = Templates.open(
                        PATH + code, launch, arrival.state().equals(Cookies.read(caller.request(), Cookies.TRIP)));
            } else if (unlinked != null) {
                page = Templates.unlinked(PATH + code, unlinked, caller.siteUrl());
            } else {
                LiveCourse course = followLaunch.course(requireNonNull(linked));
                page = Templates.pick(
                        PATH + code, course, offers(course), picking(launch).several());
            }
            return framed.page(launch.framers(), page);
        });
    }

    @POST
    @Path(PATH + "{code}")
    public Response enter(String code, @RestForm @Nullable String zone, @RestForm @DefaultValue("") String account) {
        Launches.Arrival arrival = launches.find(code);
        Viewer present = caller.viewer().orElse(null);
        FollowLaunch.Choice choice =
                Enums.getIfPresent(FollowLaunch.Choice.class, account).or(FollowLaunch.Choice.NONE);
        FollowLaunch.Outcome outcome = followLaunch.run(arrival, present, choice, caller.origin(zone));
        if (outcome instanceof FollowLaunch.Question question) {
            return caller.page(Templates.whose(PATH + code, arrival.launch(), question));
        }
        var entered = (FollowLaunch.Entered) outcome;
        SignedIn session = entered.session();
        if (session != null) {
            // On a shared computer, the last person's session ends.
            sessions.signOut(caller.token());
            Cookies.signIn(caller.request(), session);
        }
        return LocalPath.redirect(entered.path());
    }

    @POST
    @Path(PATH + "{code}/links")
    public Response pick(String code, @RestForm List<String> targets) {
        return framed.orRefusal(() -> {
            Launch launch = launches.find(code).launch();
            Launch.Picking picking = picking(launch);
            LmsClass linked = classes.find(launch).orElseThrow(Launches::over);
            List<PickedLinks.Link> links = offers(followLaunch.course(linked)).among(targets);
            if (links.size() > 1 && !picking.several()) {
                throw Refusal.invalid("lms.pickOne");
            }
            times.picked(linked);
            return framed.page(
                    launch.framers(),
                    Templates.picked(picking.returnUrl(), pickedLinks.sign(launch, picking, links, framed.tool())));
        });
    }

    private OfferedLinks offers(LiveCourse course) {
        return OfferedLinks.of(course, grades.work(course, null));
    }

    private static Launch.Picking picking(Launch launch) {
        Launch.Picking picking = launch.picking();
        if (picking == null || launch.person().role() != Person.Role.TEACHER) {
            throw new Refusal(403, "lms.teachersPick");
        }
        return picking;
    }
}
