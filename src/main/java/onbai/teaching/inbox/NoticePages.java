package onbai.teaching.inbox;

import com.google.common.base.Strings;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;
import onbai.people.account.Caller;
import onbai.platform.web.LocalPath;
import onbai.platform.web.Refusal;
import onbai.teaching.classes.Classroom;
import onbai.teaching.classes.Teaching;
import onbai.teaching.report.ClassSummary;
import onbai.teaching.report.Gradebook;
import onbai.teaching.report.Need;
import onbai.teaching.report.Recount;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Writing to the students in view, or with {@code need} to those of them on that list of who needs help. */
@Path("/")
public class NoticePages {
    private static final int MOST_LISTED = 50;

    @CheckedTemplate(basePath = "inbox")
    static class Templates {
        static native TemplateInstance notices(
                Classroom room, @Nullable Need need, int recipients, List<Notices.Notice> notices, boolean saved);
    }

    private final Caller caller;
    private final Teaching teaching;
    private final Notices notices;
    private final Recount recount;
    private final Gradebook gradebook;

    NoticePages(Caller caller, Teaching teaching, Notices notices, Recount recount, Gradebook gradebook) {
        this.caller = caller;
        this.teaching = teaching;
        this.notices = notices;
        this.recount = recount;
        this.gradebook = gradebook;
    }

    @GET
    @Path("teach/{course}/notices")
    public Response notices(String course, @RestQuery @Nullable String need, @RestQuery boolean saved) {
        Classroom room = teaching.asStaff(course);
        Need list = list(need);
        return caller.page(Templates.notices(room, list, count(room, list), notices.of(room, MOST_LISTED), saved));
    }

    @POST
    @Path("teach/{course}/notices")
    public Response post(String course, @RestForm @Nullable String need, @RestForm @DefaultValue("") String text) {
        Classroom room = teaching.asStaff(course);
        Need list = list(need);
        notices.post(room, list, recipients(room, list), text);
        // A further message must not go to everyone unasked.
        return LocalPath.redirect(room.url("/notices?saved=true" + (list == null ? "" : "&need=" + list.label())));
    }

    @POST
    @Path("teach/{course}/notices/{id}/withdraw")
    public Response withdraw(String course, long id) {
        Classroom room = teaching.asStaff(course);
        notices.withdraw(room, id);
        return LocalPath.redirect(room.url("/notices"));
    }

    private int count(Classroom room, @Nullable Need need) {
        ClassSummary summary = need == null ? null : recount.summary(room);
        return summary == null || summary.report().behind()
                ? recipients(room, need).size()
                : summary.needs().getOrDefault(need, 0);
    }

    private List<Long> recipients(Classroom room, @Nullable Need need) {
        return need == null ? notices.students(room) : gradebook.needing(recount.complete(room), need);
    }

    /** A list that is not known must not become everyone. */
    private static @Nullable Need list(@Nullable String label) {
        Need need = Need.of(label);
        if (need == null && !Strings.isNullOrEmpty(label)) {
            throw Refusal.invalid("web.malformed");
        }
        return need;
    }
}
