package onbai.operating.admin;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.sql.SQLException;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import onbai.people.account.AuditLog;
import onbai.people.account.Caller;
import onbai.platform.database.Database;
import onbai.platform.database.Row;
import onbai.platform.web.LocalPath;
import onbai.platform.web.Paging;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The audit log, newest first. */
@Path("/")
public class AuditPage {
    private static final int PAGE_SIZE = 50;
    private static final DateTimeFormatter MINUTE = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT);
    private static final String MATCHING =
            "from audit_log where (? = '' or action = ?) and (? = 0 or ? in (actor_id, subject_id))";

    /** A name is null where there was nobody, or where the account has since been deleted. */
    public record Entry(
            String time,
            AuditLog.Action action,
            long actorId,
            @Nullable String actor,
            @Nullable String tool,
            long subjectId,
            @Nullable String subject,
            @Nullable String course,
            String detail) {
        public boolean byCommand() {
            return tool != null && tool.isEmpty();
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
        static native TemplateInstance audit(Filter filter, Paging paging, List<Entry> entries, String zone);
    }

    private final Caller caller;
    private final Database database;

    AuditPage(Caller caller, Database database) {
        this.caller = caller;
        this.database = database;
    }

    @GET
    @Path("admin/audit")
    public Response show(@RestQuery @DefaultValue("") String action, @RestQuery long account, @RestQuery int page) {
        ZoneId zone = caller.admin().zone();
        int total = database.one(
                "select count(*) " + MATCHING, row -> row.asInt("count"), action, action, account, account);
        var paging = new Paging(page, PAGE_SIZE, total);
        List<Entry> entries = database.list(
                "with entry as (select * " + MATCHING + " order by happened_at desc, id desc offset ? limit ?)\n" + """
                select entry.*, actor.name as actor, subject.name as subject, course.slug from entry
                left join account actor on actor.id = actor_id
                left join account subject on subject.id = subject_id
                left join course on course.id = course_id
                order by happened_at desc, entry.id desc""",
                row -> entry(row, zone),
                action,
                action,
                account,
                account,
                paging.offset(),
                paging.size());
        return caller.page(Templates.audit(new Filter(action, account), paging, entries, zone.getId()));
    }

    private static Entry entry(Row row, ZoneId zone) throws SQLException {
        return new Entry(
                MINUTE.format(row.instant("happened_at").atZone(zone)),
                AuditLog.Action.valueOf(row.text("action")),
                row.asLong("actor_id"),
                row.valueOrNull("actor", String.class),
                row.valueOrNull("tool", String.class),
                row.asLong("subject_id"),
                row.valueOrNull("subject", String.class),
                row.valueOrNull("slug", String.class),
                row.text("detail"));
    }
}
