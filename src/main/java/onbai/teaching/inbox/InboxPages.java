package onbai.teaching.inbox;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Optional;
import onbai.learning.discussion.InboxNews;
import onbai.learning.discussion.Moderate;
import onbai.learning.discussion.Participant;
import onbai.learning.discussion.Participants;
import onbai.learning.discussion.QuietCourses;
import onbai.learning.discussion.ShowThreads;
import onbai.learning.discussion.ThreadView;
import onbai.learning.discussion.Threads;
import onbai.people.account.Caller;
import onbai.platform.web.LocalPath;
import onbai.platform.web.Paging;
import onbai.teaching.classes.Classroom;
import onbai.teaching.classes.Teaching;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** A course's threads as its staff go through them, and the settings of its discussion. */
@Path("/")
public class InboxPages {
    private static final int PAGE_SIZE = 20;

    @CheckedTemplate(basePath = "inbox")
    static class Templates {
        static native TemplateInstance inbox(
                Classroom room, boolean all, Paging paging, List<ThreadView> threads, boolean quiet);

        static native TemplateInstance problems(Classroom room, int count, List<ThreadView> threads);

        static native TemplateInstance settings(Classroom room, boolean quiet, List<Moderate.Muted> muted);
    }

    private final Caller caller;
    private final Teaching teaching;
    private final Participants participants;
    private final Threads threads;
    private final ShowThreads showThreads;
    private final Moderate moderate;
    private final QuietCourses quietCourses;
    private final InboxNews inboxNews;

    InboxPages(
            Caller caller,
            Teaching teaching,
            Participants participants,
            Threads threads,
            ShowThreads showThreads,
            Moderate moderate,
            QuietCourses quietCourses,
            InboxNews inboxNews) {
        this.caller = caller;
        this.teaching = teaching;
        this.participants = participants;
        this.threads = threads;
        this.showThreads = showThreads;
        this.moderate = moderate;
        this.quietCourses = quietCourses;
        this.inboxNews = inboxNews;
    }

    /** An assistant gets all their cohorts at once, unless they choose one. */
    @GET
    @Path("teach/{course}/inbox")
    public Response inbox(
            String course, @RestQuery boolean all, @RestQuery int page, @RestQuery @Nullable String cohort) {
        Classroom looking = teaching.asStaff(course);
        Classroom room = looking.narrowedTo(looking.findCohort(cohort));
        Participant reader = reader(room);
        var inbox = new Threads.Inbox(room.cohortId(), !all, false);
        var paging = new Paging(page, PAGE_SIZE, threads.count(reader, inbox));
        inboxNews.seen(room.viewer(), room.course());
        return caller.page(Templates.inbox(
                room,
                all,
                paging,
                showThreads.listed(reader, threads.moderated(reader, inbox, paging.offset(), PAGE_SIZE)),
                reader.quiet()));
    }

    /** A part of the Questions tab. */
    @GET
    @Path("teach/{course}/inbox/problems")
    public Response problems(String course) {
        Classroom room = teaching.asStaff(course);
        Participant reader = reader(room);
        var open = new Threads.Inbox(room.cohortId(), true, true);
        return caller.page(Templates.problems(
                room,
                threads.count(reader, open),
                showThreads.listed(reader, threads.moderated(reader, open, 0, PAGE_SIZE))));
    }

    @GET
    @Path("teach/{course}/inbox/settings")
    public Response settings(String course) {
        Classroom room = teaching.asStaff(course);
        Participant reader = reader(room);
        return caller.page(Templates.settings(room, reader.quiet(), moderate.muted(reader)));
    }

    @POST
    @Path("teach/{course}/inbox/settings")
    public Response turn(String course, @RestForm boolean quiet) {
        Classroom room = teaching.asInstructor(course);
        quietCourses.set(room.viewer(), room.course(), quiet);
        return LocalPath.redirect(room.url("/inbox/settings"));
    }

    @POST
    @Path("teach/{course}/inbox/unmute")
    public Response unmute(String course, @RestForm long person) {
        Classroom room = teaching.asStaff(course);
        moderate.unmute(reader(room), person);
        return LocalPath.redirect(room.url("/inbox/settings"));
    }

    private Participant reader(Classroom room) {
        return participants.of(Optional.of(room.viewer()), room.course());
    }
}
