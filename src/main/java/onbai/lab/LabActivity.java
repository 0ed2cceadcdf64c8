package onbai.lab;

import com.fasterxml.jackson.databind.JsonNode;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import onbai.catalog.LiveItem;
import onbai.core.grading.Verdict;
import onbai.core.standing.Answer;
import onbai.lab.experiments.Comparison;
import onbai.lab.experiments.Experiment;
import onbai.lab.experiments.Findings;
import onbai.lab.experiments.Laboratory;
import onbai.learning.runs.Run;
import onbai.learning.runs.RunActivity;
import onbai.people.account.Viewer;
import onbai.platform.web.Frame;
import onbai.platform.web.Language;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/** Experiments on the routes that all items share. */
@Singleton
record LabActivity(Laboratory laboratory, SendExperiment sendExperiment) implements RunActivity {

    record Reply(
            String verdict, double score, int prediction, long counted, String why, List<Comparison> comparisons) {}

    @Override
    public Answer.Kind kind() {
        return Answer.Kind.LAB;
    }

    @Override
    public String inLesson(Frame frame, LiveItem item) {
        return frame.render(Templates.card(item, Worksheet.key(item, "title"), Worksheet.url(item)));
    }

    @Override
    public String url(LiveItem item) {
        return Worksheet.url(item);
    }

    @Override
    public Map<String, Object> describe(Optional<Viewer> viewer, LiveItem item) {
        Experiment experiment = laboratory.experiment(item);
        return Map.of(
                "experiment", experiment.name(),
                "question", Language.ofTag(item.course().lang()).text(Worksheet.key(item, "question")),
                "knobs", experiment.knobs(),
                "available", laboratory.obstacle().isEmpty());
    }

    @Override
    public Optional<Run> send(Viewer student, LiveItem item, JsonNode body, @Nullable String idempotencyKey) {

        if (body.hasNonNull("knobs") && !body.get("knobs").isObject()) {
            throw Refusal.invalid("lab.knobsAsObject");
        }
        Map<String, String> knobs = new HashMap<>();
        body.path("knobs")
                .properties()
                .forEach(knob -> knobs.put(knob.getKey(), knob.getValue().asText()));
        return sendExperiment.send(student, item, body.path("prediction").asText(), knobs, idempotencyKey);
    }

    @Override
    public String runsPath(LiveItem item) {
        return url(item) + "/runs";
    }

    @Override
    public Reply reply(LiveItem item, Run run, Language language) {
        ExperimentRun ended = ExperimentRun.of(run, 0);
        Findings findings = ended.findings();
        if (findings == null) {
            throw new Refusal(503, "lab.lost");
        }
        Verdict verdict = ended.setup().against(findings.answer());
        return new Reply(
                verdict.label(),
                verdict.earnsCredit() ? 1 : 0,
                ended.setup().prediction(),
                findings.answer(),
                language.text(Worksheet.key(item, "why")),
                findings.comparisons());
    }
}
