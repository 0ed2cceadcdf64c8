package onbai.teaching.lms;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import onbai.people.account.Caller;
import onbai.people.account.Cookies;
import onbai.platform.lti.DynamicRegistration;
import onbai.platform.lti.Launch;
import onbai.platform.lti.Launches;
import onbai.platform.lti.Lms;
import onbai.platform.lti.Person;
import onbai.platform.lti.ToolKeys;
import onbai.platform.lti.ToolUrls;
import onbai.platform.web.LocalPath;
import onbai.platform.web.Refusal;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;

/** The addresses that an LMS knows. Their requests come from another site, so none of them trusts a cookie. */
@Path("/")
public class ToolResource {
    @CheckedTemplate(basePath = "lms")
    static class Templates {
        static native TemplateInstance registered(Lms lms);
    }

    private final Caller caller;
    private final FramedPages framed;
    private final DynamicRegistration registration;
    private final ToolKeys keys;
    private final Launches launches;
    private final LmsClasses classes;
    private final LmsColumns columns;
    private final LmsMembers members;

    ToolResource(
            Caller caller,
            FramedPages framed,
            DynamicRegistration registration,
            ToolKeys keys,
            Launches launches,
            LmsClasses classes,
            LmsColumns columns,
            LmsMembers members) {
        this.caller = caller;
        this.framed = framed;
        this.registration = registration;
        this.keys = keys;
        this.launches = launches;
        this.classes = classes;
        this.columns = columns;
        this.members = members;
    }

    @GET
    @Path(ToolUrls.KEYS)
    public Response keys() {
        return Response.ok(keys.published(), MediaType.APPLICATION_JSON).build();
    }

    @GET
    @Path(ToolUrls.REGISTER)
    public Response register(
            @RestQuery @DefaultValue("") String code,
            @RestQuery("openid_configuration") @DefaultValue("") String configuration,
            @RestQuery("registration_token") @DefaultValue("") String token) {
        return framed.fromLms("registration", () -> {
            DynamicRegistration.Invitation invitation = registration.find(code);
            if (configuration.isEmpty()) {
                throw Refusal.invalid("lms.pasteIt", invitation.address());
            }
            return framed.page(
                    FramedPages.ANYWHERE,
                    Templates.registered(registration.run(invitation, configuration, token, framed.tool())));
        });
    }

    @GET
    @Path(ToolUrls.LOGIN)
    public Response loginByLink(
            @RestQuery @DefaultValue("") String iss,
            @RestQuery("client_id") @DefaultValue("") String client,
            @RestQuery("login_hint") @DefaultValue("") String person,
            @RestQuery("lti_message_hint") @DefaultValue("") String message) {
        return login(new Launches.Login(iss, client, person, message));
    }

    @POST
    @Path(ToolUrls.LOGIN)
    public Response loginByForm(
            @RestForm @DefaultValue("") String iss,
            @RestForm("client_id") @DefaultValue("") String client,
            @RestForm("login_hint") @DefaultValue("") String person,
            @RestForm("lti_message_hint") @DefaultValue("") String message) {
        return login(new Launches.Login(iss, client, person, message));
    }

    @POST
    @Path(ToolUrls.LAUNCH)
    public Response launch(
            @RestForm @DefaultValue("") String state,
            @RestForm("id_token") @DefaultValue("") String token,
            @RestForm @DefaultValue("") String error) {
        return framed.fromLms("launch", () -> {
            if (!error.isEmpty()) {
                throw Refusal.invalid("lms.declined", error.matches("\\w{1,60}") ? error : "?");
            }
            Launches.Arrival arrival = launches.accept(state, token);
            classes.find(arrival.launch()).ifPresent(linked -> meet(linked, arrival.launch()));
            classes.meet(arrival.launch());
            // A browser sends our cookies with this GET, and not with the LMS's POST.
            return LocalPath.redirect(ArrivalPages.PATH + arrival.code());
        });
    }

    private void meet(LmsClass linked, Launch launch) {
        columns.meet(linked, launch);
        if (launch.person().role() == Person.Role.TEACHER) {
            classes.useTurn(linked, () -> members.seeTeacher(linked, launch.person()));
        }
    }

    private Response login(Launches.Login login) {
        return framed.fromLms("login", () -> {
            Launches.Departure departure = launches.depart(login, framed.tool());
            Cookies.startTrip(caller.request(), departure.state());
            return Response.status(303).header("Location", departure.url()).build();
        });
    }
}
