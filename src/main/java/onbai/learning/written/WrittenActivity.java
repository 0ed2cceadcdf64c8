package onbai.learning.written;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Lists;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import onbai.catalog.LiveItem;
import onbai.core.course.WorkRules;
import onbai.core.grading.Grade;
import onbai.core.standing.Answer;
import onbai.core.written.Marking;
import onbai.core.written.Rubric;
import onbai.learning.runs.MarkedActivity;
import onbai.people.account.Viewer;
import onbai.platform.web.Frame;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/** Written items on the routes that all items share. */
@Singleton
public record WrittenActivity(HandIn handIn, ShowWriting showWriting) implements MarkedActivity {

    /** {@code verdict} is pending, and what follows it is left out, until the mark is released. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Reply(
            boolean saved,
            Instant handedInAt,
            String text,
            List<String> files,
            String verdict,
            @Nullable Double score,
            @Nullable Double points,
            @Nullable List<Rubric.Line> rubric,
            @Nullable String comment) {

        public static Reply of(HandedIn handedIn) {
            WrittenAnswer answer = handedIn.answer();
            Optional<Marking> marking = Optional.ofNullable(handedIn.mark()).map(GivenMark::marking);
            return new Reply(
                    true,
                    answer.answeredAt(),
                    answer.writing().text(),
                    Lists.transform(handedIn.shownFiles(), file -> "/api/v1" + file.url()),
                    marking.map(given -> Grade.ofScore(given.score(), List.of())
                                    .verdict()
                                    .apiLabel())
                            .orElse("pending"),
                    marking.map(Marking::score).orElse(null),
                    marking.map(Marking::points).orElse(null),
                    marking.map(Marking::lines).orElse(null),
                    marking.map(Marking::comment).orElse(null));
        }
    }

    /** A text, as the API's one-part {@code answer}. */
    public static String textOf(JsonNode body) {
        JsonNode answer = body.path("answer");
        if (!answer.isArray() || answer.size() != 1 || !answer.get(0).isTextual()) {
            throw Refusal.invalid("written.needsText");
        }
        return answer.get(0).asText();
    }

    @Override
    public Answer.Kind kind() {
        return Answer.Kind.WRITTEN;
    }

    @Override
    public String inLesson(Frame frame, LiveItem item) {
        return frame.render(WrittenResource.Templates.inLesson(item));
    }

    @Override
    public String url(LiveItem item) {
        return WrittenTags.writingUrl(item);
    }

    @Override
    public Map<String, Object> describe(Optional<Viewer> viewer, LiveItem item) {
        Map<String, Object> reply = new LinkedHashMap<>();
        reply.put("points", WorkRules.of(item.content()).points());
        viewer.map(student -> showWriting.status(student.id(), item)).ifPresent(status -> {
            reply.put("attempts", status.answers().size());
            reply.put("open", status.mayHandIn());
            Optional.ofNullable(status.latest()).ifPresent(latest -> reply.put("handedIn", Reply.of(latest)));
            if (status.showsModel()) {
                reply.put("why", item.content().field("why").markdown());
            }
        });
        return reply;
    }

    @Override
    public Reply handIn(Viewer learner, LiveItem item, JsonNode body) {
        handIn.handIn(learner, item, textOf(body), null);
        return Reply.of(requireNonNull(showWriting.status(learner.id(), item).latest()));
    }
}
