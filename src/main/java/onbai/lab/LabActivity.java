package onbai.lab;

import com.fasterxml.jackson.databind.JsonNode;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.Response;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import onbai.catalog.LiveItem;
import onbai.core.grading.Lab;
import onbai.lab.experiments.Experiment;
import onbai.lab.experiments.Laboratory;
import onbai.learning.practice.Activity;
import onbai.people.account.Caller;
import onbai.people.account.Viewer;
import onbai.platform.web.Frame;
import onbai.platform.web.Language;
import onbai.platform.web.LocalPath;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/** Experiments on the routes that all items share. */
@Singleton
class LabActivity implements Activity {

    private final Laboratory laboratory;
    private final StartRun startRun;

    LabActivity(Laboratory laboratory, StartRun startRun) {
        this.laboratory = laboratory;
        this.startRun = startRun;
    }

    @Override
    public String type() {
        return Lab.TYPE;
    }

    @Override
    public String inLesson(Frame frame, LiveItem item) {
        return frame.render(Templates.card(item, Worksheet.key(item, "title"), Worksheet.url(item)));
    }

    @Override
    public Response page(Caller caller, LiveItem item) {
        return LocalPath.redirect(Worksheet.url(item));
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
    public Uni<Response> answer(Caller caller, LiveItem item, JsonNode body, @Nullable String idempotencyKey) {
        Viewer student = caller.signedIn();
        Language language = caller.language();
        if (body.hasNonNull("knobs") && !body.get("knobs").isObject()) {
            throw Refusal.invalid("lab.knobsAsObject");
        }
        Map<String, String> knobs = new HashMap<>();
        body.path("knobs")
                .properties()
                .forEach(knob -> knobs.put(knob.getKey(), knob.getValue().asText()));
        return startRun.start(student, item, body.path("prediction").asText(), knobs, idempotencyKey)
                .map(run -> startRun.await(run, StartRun.LONGEST_WAIT, now -> RunApi.reply(item, now, language)))
                .orElseGet(() -> Uni.createFrom()
                        .item(Response.ok(Map.of("skipped", true)).build()));
    }
}
