package onbai.operating.admin;

import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import onbai.people.account.AuditLog;
import onbai.people.account.Caller;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;
import onbai.platform.lti.DynamicRegistration;
import onbai.platform.lti.Lms;
import onbai.platform.lti.Registrations;
import onbai.platform.lti.ToolKeys;
import onbai.platform.lti.ToolUrls;
import onbai.platform.web.LocalPath;
import onbai.platform.web.Refusal;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Registering the LMSs that may send their people here. */
@Path("/")
public class LmsPages {
    private static final String PATH = "/admin/lms";
    private static final Splitter WORDS = Splitter.onPattern("[\\s,;]+").omitEmptyStrings();

    @CheckedTemplate(basePath = "admin")
    static class Templates {
        static native TemplateInstance lms(
                List<Form> registered,
                Form blank,
                List<DynamicRegistration.Invitation> invitations,
                ToolUrls tool,
                @Nullable Instant keyMadeAt,
                Viewer admin,
                String saved);
    }

    public record Form(Lms lms) {
        static final Form BLANK = new Form(new Lms(0, "", "", "", List.of(), "", "", ""));

        public long id() {
            return lms.id();
        }

        /** Values by the names of {@link Typed}, in the order shown. */
        public List<Map.Entry<String, String>> fields() {
            return List.of(
                    Map.entry("address", lms.address()),
                    Map.entry("issuer", lms.issuer()),
                    Map.entry("clientId", lms.clientId()),
                    Map.entry("deployments", String.join(", ", lms.deployments())),
                    Map.entry("loginUrl", lms.loginUrl()),
                    Map.entry("tokenUrl", lms.tokenUrl()),
                    Map.entry("keysUrl", lms.keysUrl()));
        }
    }

    public record Typed(
            @RestForm @Nullable String address,
            @RestForm @Nullable String issuer,
            @RestForm @Nullable String clientId,
            @RestForm @Nullable String deployments,
            @RestForm @Nullable String loginUrl,
            @RestForm @Nullable String tokenUrl,
            @RestForm @Nullable String keysUrl) {
        Lms as(long id) {
            return new Lms(
                    id,
                    text(address),
                    text(issuer),
                    text(clientId),
                    WORDS.splitToList(text(deployments)),
                    text(loginUrl),
                    text(tokenUrl),
                    text(keysUrl));
        }

        private static String text(@Nullable String typed) {
            return Strings.nullToEmpty(typed).strip();
        }
    }

    private final Caller caller;
    private final Sql sql;
    private final Registrations registrations;
    private final DynamicRegistration dynamic;
    private final ToolKeys keys;
    private final AuditLog audit;

    LmsPages(
            Caller caller,
            Sql sql,
            Registrations registrations,
            DynamicRegistration dynamic,
            ToolKeys keys,
            AuditLog audit) {
        this.caller = caller;
        this.sql = sql;
        this.registrations = registrations;
        this.dynamic = dynamic;
        this.keys = keys;
        this.audit = audit;
    }

    @GET
    @Path(PATH)
    public Response show(@RestQuery @DefaultValue("") String saved) {
        Viewer admin = caller.admin();
        return caller.page(Templates.lms(
                Lists.transform(registrations.all(), Form::new),
                Form.BLANK,
                dynamic.open(),
                new ToolUrls(caller.siteUrl()),
                keys.madeAt().orElse(null),
                admin,
                saved));
    }

    @POST
    @Path(PATH + "/invitations")
    public Response invite(@RestForm @DefaultValue("") String address) {
        return change(AuditLog.Action.LMS_REGISTERED, "", () -> dynamic.invite(address));
    }

    @POST
    @Path(PATH + "/invitations/{code}/withdraw")
    public Response withdraw(String code) {
        return change(AuditLog.Action.LMS_REMOVED, "", () -> {
            DynamicRegistration.Invitation invitation = dynamic.find(code);
            dynamic.withdraw(invitation);
            return invitation.address();
        });
    }

    @POST
    @Path(PATH)
    public Response add(@BeanParam Typed typed) {
        return save(0, typed);
    }

    @POST
    @Path(PATH + "/{id}")
    public Response save(long id, @BeanParam Typed typed) {
        return change(
                AuditLog.Action.LMS_REGISTERED,
                "lms",
                () -> registrations.save(typed.as(id)).address());
    }

    @POST
    @Path(PATH + "/{id}/remove")
    public Response remove(long id) {
        return change(
                AuditLog.Action.LMS_REMOVED,
                "",
                () -> registrations.delete(id).orElseThrow(Refusal::notFound).address());
    }

    @POST
    @Path(PATH + "/key")
    public Response rotateKey() {
        return change(AuditLog.Action.LMS_KEY_REPLACED, "key", () -> {
            keys.rotate();
            return "";
        });
    }

    /** {@code write} returns what the audit log is to say of it. */
    private Response change(AuditLog.Action action, String saved, Supplier<String> write) {
        Viewer admin = caller.admin();
        sql.useTransaction(() -> audit.add(admin, action, null, null, write.get()));
        return LocalPath.redirect(PATH + (saved.isEmpty() ? "" : "?saved=" + saved));
    }
}
