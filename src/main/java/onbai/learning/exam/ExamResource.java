package onbai.learning.exam;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Optional;
import onbai.learning.review.ReviewFilter;
import onbai.learning.review.ReviewQueue;
import onbai.learning.review.ReviewableItems;
import onbai.people.account.Caller;
import onbai.people.account.Viewer;
import onbai.platform.web.LocalPath;
import onbai.platform.web.Refusal;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;

/** The page "Before an exam", of one course or deck. */
@Path("/")
public class ExamResource {

    @CheckedTemplate(basePath = "exam")
    static class Templates {
        static native TemplateInstance subjects(List<Subject> subjects, int recentMisses);

        static native TemplateInstance exam(ExamView view, boolean saved);
    }

    private final Caller caller;
    private final ReviewQueue queue;
    private final Exams exams;
    private final ViewExam viewExam;
    private final ChoosePractice practice;

    ExamResource(Caller caller, ReviewQueue queue, Exams exams, ViewExam viewExam, ChoosePractice practice) {
        this.caller = caller;
        this.queue = queue;
        this.exams = exams;
        this.viewExam = viewExam;
        this.practice = practice;
    }

    /** With no subject named, it lists them unless there is just one. */
    @GET
    @Path("exam")
    public Response show(@BeanParam ReviewFilter filter, @RestQuery boolean saved) {
        Viewer learner = caller.signedIn();
        ReviewableItems reviewable = queue.reviewable(learner);
        List<Subject> all = Subject.all(reviewable);
        Optional<Subject> subject = filter.source().isEmpty() && all.size() == 1
                ? Optional.of(all.get(0))
                : Subject.find(reviewable, filter.source());
        return caller.page(subject.map(one -> Templates.exam(viewExam.of(learner, reviewable, one), saved))
                .orElseGet(() -> Templates.subjects(
                        all, practice.recentMisses(learner, reviewable, "").size())));
    }

    @POST
    @Path("exam")
    public Response set(
            @BeanParam ReviewFilter filter,
            @RestForm long checkpoint,
            @RestForm @DefaultValue("") String day,
            @RestForm @DefaultValue("") String target) {
        Viewer learner = caller.signedIn();
        Subject subject = subject(learner, filter);
        exams.set(learner, subject, checkpoint, day, target);
        return LocalPath.redirect(subject.url() + "&saved=true");
    }

    @POST
    @Path("exam/remove")
    public Response remove(@BeanParam ReviewFilter filter) {
        Viewer learner = caller.signedIn();
        Subject subject = subject(learner, filter);
        exams.remove(learner, subject);
        return LocalPath.redirect(subject.url());
    }

    private Subject subject(Viewer learner, ReviewFilter filter) {
        return Subject.find(queue.reviewable(learner), filter.source()).orElseThrow(Refusal::notFound);
    }
}
