package onbai.learning.checkpoint;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import onbai.catalog.Catalog;
import onbai.catalog.LiveItem;
import onbai.catalog.LiveLesson;
import onbai.core.grading.Grade;
import onbai.learning.exercise.CodeActivity;
import onbai.learning.exercise.Exercises;
import onbai.learning.exercise.ProgramRun;
import onbai.learning.exercise.SentProgram;
import onbai.learning.practice.Question;
import onbai.learning.practice.Wording;
import onbai.learning.written.WrittenActivity;
import onbai.people.account.Caller;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/** Checkpoints as JSON. Texts are Markdown. */
@Path("/")
@Produces(MediaType.APPLICATION_JSON)
public class CheckpointApi {
    private static final String ATTEMPTS = "api/v1/courses/{course}/lessons/{lesson}/attempts";
    private static final String ATTEMPT = ATTEMPTS + "/{number:\\d{1,9}}";

    /** {@code score} and {@code passed} come once it is submitted, and no longer {@code pending}. */
    public record Summary(
            int number,
            int pass,
            boolean counts,
            Instant startedAt,
            @Nullable Instant deadline,
            @Nullable Instant submittedAt,
            boolean pending,
            @Nullable Double score,
            @Nullable Boolean passed) {
        static Summary of(CheckpointAttempt attempt) {
            boolean over = !attempt.isUnderWay() && !attempt.isPending();
            return new Summary(
                    attempt.number(),
                    attempt.passMark(),
                    attempt.counts(),
                    attempt.startedAt(),
                    attempt.deadline(),
                    attempt.submittedAt(),
                    attempt.isPending(),
                    over ? attempt.score() : null,
                    over ? attempt.passed() : null);
        }
    }

    /** {@code keysWaiting}: they are due, and open on request. */
    public record ListReply(
            boolean passed, @Nullable Integer attemptsLeft, boolean keysWaiting, List<Summary> attempts) {}

    public record AttemptReply(
            @JsonUnwrapped Summary summary, @Nullable Long secondsLeft, List<QuestionReply> questions) {}

    /** {@code task} is as on the item routes, and {@code report} as a submission's reply there. */
    public record CodeReply(
            Map<String, Object> task,
            boolean pending,
            boolean lost,
            CodeActivity.@Nullable Reply report,
            @Nullable Map<String, Object> solutions) {}

    public record QuestionReply(
            int position,
            String id,
            double points,
            @JsonUnwrapped Wording wording,
            List<String> answer,
            @Nullable String verdict,
            @Nullable Double score,
            @Nullable String teaches,
            @Nullable CodeReply code,
            WrittenActivity.@Nullable Reply handedIn,
            @JsonUnwrapped Wording.@Nullable Remarks remarks) {
        static QuestionReply of(QuestionView shown, @Nullable CodeReply code) {
            Question question = shown.question();
            Grade grade = shown.grade();
            AskedWritings.WritingView written = shown.written();
            QuestionView.Link passage = shown.passage();
            return new QuestionReply(
                    shown.position(),
                    question.showing().item().id(),
                    shown.points(),
                    Wording.of(question.showing()),
                    written == null ? question.answer() : List.of(written.text()),
                    grade == null ? null : grade.verdict().apiLabel(),
                    grade == null ? null : grade.score(),
                    passage == null ? null : passage.url(),
                    code,
                    written == null || written.handedIn() == null ? null : WrittenActivity.Reply.of(written.handedIn()),
                    question.keyShown() ? Wording.Remarks.of(question.showing(), question.answer(), true) : null);
        }
    }

    public record AnswerRequest(@Nullable List<String> answer) {}

    private final Catalog catalog;
    private final Caller caller;
    private final EnterCheckpoint enter;
    private final StartAttempt startAttempt;
    private final SaveAnswer saveAnswer;
    private final ViewAttempt viewAttempt;
    private final ShowKeys showKeys;
    private final Exercises exercises;
    private final CodeActivity codeActivity;
    private final ObjectMapper json;

    CheckpointApi(
            Catalog catalog,
            Caller caller,
            EnterCheckpoint enter,
            StartAttempt startAttempt,
            SaveAnswer saveAnswer,
            ViewAttempt viewAttempt,
            ShowKeys showKeys,
            Exercises exercises,
            CodeActivity codeActivity,
            ObjectMapper json) {
        this.catalog = catalog;
        this.caller = caller;
        this.enter = enter;
        this.startAttempt = startAttempt;
        this.saveAnswer = saveAnswer;
        this.viewAttempt = viewAttempt;
        this.showKeys = showKeys;
        this.exercises = exercises;
        this.codeActivity = codeActivity;
        this.json = json;
    }

    @GET
    @Path(ATTEMPTS)
    public ListReply list(String course, String lesson) {
        CheckpointStatus status =
                enter.enter(caller.viewer(), catalog.course(course).lesson(lesson));
        return new ListReply(
                status.passed(),
                status.attemptsLeft(),
                status.keysWaiting(),
                status.attempts().stream().map(Summary::of).toList());
    }

    @POST
    @Path(ATTEMPTS)
    public AttemptReply start(String course, String lesson) {
        return attempt(
                course,
                lesson,
                startAttempt.start(caller.viewer(), catalog.course(course).lesson(lesson)));
    }

    @GET
    @Path(ATTEMPT)
    public AttemptReply attempt(String course, String lesson, int number) {
        AttemptView view =
                viewAttempt.view(caller.viewer(), catalog.course(course).lesson(lesson), number);
        return new AttemptReply(
                Summary.of(view.attempt()),
                view.secondsLeft(),
                view.questions().stream()
                        .map(shown -> QuestionReply.of(shown, code(shown.code())))
                        .toList());
    }

    @POST
    @Path(ATTEMPT + "/answers/{position:\\d{1,9}}")
    @Consumes(MediaType.APPLICATION_JSON)
    public Receipt save(String course, String lesson, int number, int position, @Nullable JsonNode body)
            throws JsonProcessingException {
        if (body == null || !body.isObject()) {
            throw Refusal.invalid("practice.needsAnswer");
        }
        AnswerSlot slot =
                saveAnswer.find(caller.viewer(), catalog.course(course).lesson(lesson), number, position);
        if (slot.isCode()) {
            return saveAnswer.save(slot, SentProgram.ofJson(exercises.of(slot.item()), body));
        }
        List<String> answer = json.treeToValue(body, AnswerRequest.class).answer();
        if (answer == null) {
            throw Refusal.invalid("practice.needsAnswer");
        }
        return saveAnswer.save(slot, answer);
    }

    @POST
    @Path("api/v1/courses/{course}/lessons/{lesson}/keys")
    public AttemptReply keys(String course, String lesson) {
        LiveLesson live = catalog.course(course).lesson(lesson);
        return attempt(course, lesson, showKeys.onRequest(enter.enter(caller.viewer(), live), live));
    }

    @POST
    @Path(ATTEMPT + "/submit")
    public AttemptReply submit(String course, String lesson, int number) {
        enter.submit(caller.viewer(), catalog.course(course).lesson(lesson), number);
        return attempt(course, lesson, number);
    }

    private @Nullable CodeReply code(AskedPrograms.@Nullable CodeView code) {
        if (code == null) {
            return null;
        }
        LiveItem item = code.task().item();
        ProgramRun run = code.run();
        return new CodeReply(
                codeActivity.task(item),
                code.pending(),
                code.lost(),
                run == null ? null : codeActivity.reply(item, run.run(), caller.language()),
                code.solution() == null ? null : codeActivity.solutionsOf(item));
    }
}
