package onbai.teaching.analysis;

import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import onbai.core.grading.Accepted;
import onbai.core.standing.Answer;
import onbai.learning.regrade.AcceptedAnswers;
import onbai.learning.regrade.Regrades;
import onbai.learning.regrade.RunRegrade;
import onbai.platform.web.LocalPath;
import onbai.platform.web.Refusal;
import onbai.teaching.classes.Classroom;
import onbai.teaching.classes.Teaching;
import org.jboss.resteasy.reactive.RestForm;

/** What an instructor does about a question: accept an answer, withdraw it, or regrade. */
@Path("/")
public class RegradeResource {
    private final Teaching teaching;
    private final AcceptedAnswers accepted;
    private final Regrades regrades;
    private final RunRegrade runRegrade;

    RegradeResource(Teaching teaching, AcceptedAnswers accepted, Regrades regrades, RunRegrade runRegrade) {
        this.teaching = teaching;
        this.accepted = accepted;
        this.regrades = regrades;
        this.runRegrade = runRegrade;
    }

    @POST
    @Path("teach/{course}/questions/{id}/accept")
    public Response accept(
            String course,
            String id,
            @RestForm @DefaultValue("") String stamp,
            @RestForm int blank,
            @RestForm @DefaultValue("") String spelling) {
        Classroom room = teaching.asInstructor(course);
        AnswerKey key = AnswerKey.of(room, id, accepted);
        Accepted answer = Accepted.typed(blank, spelling);
        if (!key.accepted().contains(answer)) {
            accepted.accept(room.viewer(), unchanged(room, key, stamp).written(), answer);
            regrades.order(room.viewer(), AnswerKey.of(room, id, accepted).item(), true);
        }
        return back(room, key);
    }

    @POST
    @Path("teach/{course}/questions/{id}/withdraw")
    public Response withdraw(
            String course, String id, @RestForm int blank, @RestForm @DefaultValue("") String spelling) {
        Classroom room = teaching.asInstructor(course);
        AnswerKey key = AnswerKey.of(room, id, accepted);
        accepted.withdraw(key.written(), new Accepted(blank, spelling));
        return back(room, key);
    }

    @POST
    @Path("teach/{course}/questions/{id}/regrade")
    public Response regrade(
            String course, String id, @RestForm @DefaultValue("") String stamp, @RestForm boolean lower) {
        Classroom room = teaching.asInstructor(course);
        AnswerKey key = unchanged(room, AnswerKey.of(room, id, accepted), stamp);
        if (key.item().kind() == Answer.Kind.WRITTEN) {
            throw Refusal.notFound();
        } else if (key.item().kind().isRun()) {
            regrades.orderReruns(
                    room.viewer(), key.item(), runRegrade.reruns(key.item()).size());
            return LocalPath.redirect(room.path(QuestionFigures.page(key.written()) + "?saved=regrade"));
        }
        regrades.order(room.viewer(), key.item(), !lower);
        return back(room, key);
    }

    private static AnswerKey unchanged(Classroom room, AnswerKey key, String stamp) {
        if (!key.stamp().equals(stamp)) {
            throw new Refusal(409, "regrade.keyMoved").leadingTo(page(room, key), "regrade.lookAgain");
        }
        return key;
    }

    private static Response back(Classroom room, AnswerKey key) {
        return LocalPath.redirect(page(room, key));
    }

    private static String page(Classroom room, AnswerKey key) {
        return room.url(QuestionFigures.page(key.written()));
    }
}
