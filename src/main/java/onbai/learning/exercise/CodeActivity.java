package onbai.learning.exercise;

import com.fasterxml.jackson.databind.JsonNode;
import jakarta.inject.Singleton;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import onbai.catalog.LiveItem;
import onbai.core.exercise.Exercise;
import onbai.core.exercise.Tries;
import onbai.core.standing.Answer;
import onbai.learning.judge.Program;
import onbai.learning.judge.Report;
import onbai.learning.runs.Run;
import onbai.learning.runs.RunActivity;
import onbai.learning.runs.Runs;
import onbai.people.account.Viewer;
import onbai.platform.sandbox.Fault;
import onbai.platform.sandbox.Toolchain;
import onbai.platform.web.Frame;
import onbai.platform.web.Language;
import onbai.platform.web.LocalPath;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/** Code exercises on the routes that all items share. */
@Singleton
public record CodeActivity(
        Exercises exercises, Languages languages, Runs runs, Solutions solutions, SendProgram sendProgram)
        implements RunActivity {

    /** {@code cases} has the shown ones only; {@code passed} and {@code total} count the hidden too. */
    public record Reply(
            String verdict,
            double score,
            String outcome,
            String message,
            int passed,
            int total,
            List<Fault> errors,
            List<Report.CaseResult> cases,
            List<Report.HiddenResult> hidden) {}

    @Override
    public Answer.Kind kind() {
        return Answer.Kind.CODE;
    }

    @Override
    public String inLesson(Frame frame, LiveItem item) {
        return frame.render(Templates.card(Task.of(item)));
    }

    @Override
    public String url(LiveItem item) {
        return Task.url(item);
    }

    /** What the API asks, which is the same for everyone. */
    public Map<String, Object> task(LiveItem item) {
        Exercise exercise = exercises.of(item);
        List<Toolchain> offered = languages.offered(exercise);

        String lang = item.course().lang();
        Map<String, Object> reply = new LinkedHashMap<>();
        String lead = item.content().prompt().markdown();
        reply.put("prompt", (lead + "\n\n" + item.content().field("task").markdown()).strip());
        reply.put("starters", byLanguage(offered, toolchain -> Program.starter(exercise, toolchain)));
        reply.put("cases", ShownCase.of(exercise, lang, Toolchain.JAVASCRIPT));
        reply.put("tests", exercise.shownTests());
        reply.put("files", exercise.given());
        return reply;
    }

    public Map<String, Object> solutionsOf(LiveItem item) {
        Exercise exercise = exercises.of(item);
        return byLanguage(languages.offered(exercise), toolchain -> Program.solution(exercise, toolchain));
    }

    @Override
    public Map<String, Object> describe(Optional<Viewer> viewer, LiveItem item) {
        Map<String, Object> reply = task(item);
        Optional.ofNullable(Tries.limit(item.content())).ifPresent(tries -> reply.put("tries", tries));
        reply.put(
                "attempts",
                viewer.map(learner -> runs.attempts(learner.id(), item)).orElse(0));
        if (viewer.isPresent() && solutions.status(viewer.get().id(), item).shown()) {
            reply.put("solutions", solutionsOf(item));
        }
        return reply;
    }

    @Override
    public Optional<Run> send(Viewer learner, LiveItem item, JsonNode body, @Nullable String idempotencyKey) {
        if (sendProgram.skipIfUnavailable(learner, item)) {
            return Optional.empty();
        }
        Program program = SentProgram.ofJson(exercises.of(item), body);
        return Optional.of(sendProgram.send(learner, item, body.path("trial").asBoolean(), program, idempotencyKey));
    }

    @Override
    public String runsPath(LiveItem item) {
        return item.course().url() + "/items/" + LocalPath.segment(item.publicId()) + "/runs";
    }

    @Override
    public Reply reply(LiveItem item, Run run, Language language) {
        ProgramRun ended = ProgramRun.of(run);
        Report report = ended.report();
        if (report == null) {
            throw new Refusal(503, "exercise.lost");
        }
        return new Reply(
                report.grade().verdict().label(),
                report.grade().score(),
                report.outcome(),
                language.text(ended.advice()),
                report.passed(),
                report.total(),
                report.errors(),
                report.shown(),
                report.hidden());
    }

    /** A source, or else the files by path. */
    private static Map<String, Object> byLanguage(List<Toolchain> offered, Function<Toolchain, Program> programs) {
        Map<String, Object> found = new TreeMap<>();
        offered.stream()
                .map(programs)
                .forEach(program -> found.put(
                        program.toolchain().label(), program.hasNamedFiles() ? program.files() : program.source()));
        return found;
    }
}
