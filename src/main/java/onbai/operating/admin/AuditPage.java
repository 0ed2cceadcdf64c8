package onbai.operating.admin;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import onbai.authoring.publishing.Publisher;
import onbai.people.account.AuditLog;
import onbai.people.account.Caller;
import onbai.platform.database.Sql;
import onbai.platform.web.Language;
import onbai.platform.web.LocalPath;
import onbai.platform.web.Paging;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The audit log, newest first. */
@Path("/")
public class AuditPage {
    private static final int PAGE_SIZE = 50;
    private static final DateTimeFormatter MINUTE = DateTimeFormatter.ofPattern("HH:mm", Locale.ROOT);
    private static final Pattern DAYS = Pattern.compile("([+-]\\d+) d(?=$| / | · )");
    private static final String MATCHING =
            "from audit_log where :action in ('', action) and :account in (0, actor_id, subject_id)";

    /** A name is null where there was nobody, or where the account has since been deleted. */
    public record Event(
            Instant happenedAt,
            AuditLog.Action action,
            long actorId,
            @Nullable String actor,
            @Nullable String tool,
            long subjectId,
            @Nullable String subject,
            @Nullable String course,
            String detail) {
        public String day(ZoneId zone) {
            return DateTimeFormatter.ISO_LOCAL_DATE.format(happenedAt.atZone(zone));
        }

        public String time(ZoneId zone) {
            return MINUTE.format(happenedAt.atZone(zone));
        }

        /** The message for a role or a rule, which is stored by its English name. Null for any other detail. */
        public @Nullable String detailKey() {
            return switch (action) {
                case ROLE_GIVEN, ROLE_TAKEN -> detail.equals("admin") ? "account.admin" : "admin." + detail;
                case SIGN_UP_RULE -> detail.matches("open|invitation") ? "admin." + detail : null;
                default -> null;
            };
        }

        /** Days are stored as {@code +7 d}, whoever will read them. */
        public String detailIn(Language language) {
            return action == AuditLog.Action.DATES_CHANGED
                    ? DAYS.matcher(detail).replaceAll(days -> language.text("audit.days", days.group(1)))
                    : detail;
        }

        /** Stands for an actor who has no name here. */
        public String source(Language language) {
            if (tool == null) {
                return language.text("audit.gone");
            }
            return switch (tool) {
                case "" -> language.text("audit.command");
                case Publisher.BROWSER -> language.text("editor.inBrowser");
                default -> language.text("audit.token", tool);
            };
        }
    }

    /** An empty action, or account 0, means all. */
    public record Filter(String action, long account) {
        public String url() {
            return "/admin/audit?action=" + LocalPath.parameter(action) + "&account=" + account;
        }

        public List<AuditLog.Action> actions() {
            return List.of(AuditLog.Action.values());
        }
    }

    @CheckedTemplate(basePath = "admin")
    static class Templates {
        static native TemplateInstance audit(Filter filter, Paging paging, List<Event> events, ZoneId zone);
    }

    private final Caller caller;
    private final Sql sql;

    AuditPage(Caller caller, Sql sql) {
        this.caller = caller;
        this.sql = sql;
    }

    @GET
    @Path("admin/audit")
    public Response show(@RestQuery @DefaultValue("") String action, @RestQuery long account, @RestQuery int page) {
        ZoneId zone = caller.admin().zone();
        var filter = new Filter(action, account);
        int total = sql.query("select count(*) " + MATCHING)
                .bindMethods(filter)
                .mapTo(Integer.class)
                .one();
        var paging = new Paging(page, PAGE_SIZE, total);
        List<Event> events = sql.query("""
                with event as (select * %s order by happened_at desc, id desc offset :offset limit :size)
                select event.*, actor.name as actor, subject.name as subject, course.slug as course from event
                left join account actor on actor.id = actor_id
                left join account subject on subject.id = subject_id
                left join course on course.id = course_id
                order by happened_at desc, event.id desc""".formatted(MATCHING))
                .bindMethods(filter)
                .bindMethods(paging)
                .mapTo(Event.class)
                .list();
        return caller.page(Templates.audit(filter, paging, events, zone));
    }
}
