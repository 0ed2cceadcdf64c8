package onbai.learning.practice;

import io.quarkus.qute.Engine;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import onbai.catalog.LiveItem;
import onbai.core.scheduling.Planner;
import onbai.core.scheduling.Schedule;
import onbai.learning.practice.ItemView.Stage;
import onbai.learning.record.History;
import onbai.learning.record.ItemStates;
import onbai.learning.runs.Activities;
import onbai.people.account.Viewer;
import onbai.platform.web.Frame;

/** Renders an item with the template of its type. Lessons, the item's own page and review all use this fragment. */
@Singleton
public record ShowItem(
        Engine templates,
        ItemStates states,
        EarlierAnswers earlier,
        Activities activities,
        Variants variants,
        Clock clock) {
    /** The same for every reader, so it can be part of a shared page. */
    public String inLesson(Frame frame, LiveItem item) {
        return activities
                .of(item)
                .map(activity -> activity.inLesson(frame, item))
                .orElseGet(() -> render(frame, ItemView.inLesson(item, Variants.SHARED_SEED)));
    }

    /** A showing that counts as a review even a little before it is due. */
    public String inReview(Frame frame, Viewer learner, LiveItem item, String back) {
        return render(frame, view(Optional.of(learner), item, back, true));
    }

    /** A question whose tries are recorded, but are no reviews. */
    public String offSchedule(Frame frame, LiveItem item, String back) {
        var stage = new Stage(back, Submission.OFF_SCHEDULE, false, List.of(), null);
        return render(frame, new ItemView(item, stage, variants.freshSeed(item), List.of(), null));
    }

    /** A question's text and inputs, with no form around them. */
    public String inputs(Frame frame, Question question) {
        return frame.render(templates
                .getTemplate("items/" + question.showing().item().type())
                .data("question", question));
    }

    /** What a lesson's page fetches for one reader: a card's intervals, or the numbers that they last worked on. */
    ItemView forLesson(Optional<Viewer> viewer, LiveItem item) {
        if (viewer.isEmpty() || !item.showing(Variants.SHARED_SEED).drawsNumbers()) {
            return view(viewer, item, "", false);
        }
        return earlier.latest(viewer.get(), item)
                .map(latest -> new ItemView(item, Stage.IN_LESSON, latest.seed(), latest.parts(), null))
                .orElseGet(() -> ItemView.inLesson(item, variants.firstSeed(item, viewer.get())));
    }

    ItemView view(Optional<Viewer> viewer, LiveItem item, String back, boolean early) {
        History history = states.history(viewer, item);
        Instant now = clock.instant();
        Planner planner = history.planner();
        long seed = variants.freshSeed(item);
        Schedule schedule = history.state().schedule();
        if (schedule != null && !early && !planner.isDue(schedule, now)) {
            return new ItemView(
                    item, new Stage(back, null, false, List.of(), planner.until(schedule, now)), seed, List.of(), null);
        }
        return new ItemView(
                item,
                new Stage(back, history.state().reviews(), false, history.intervals(now), null),
                seed,
                List.of(),
                null);
    }

    /** What a form that is no {@link ItemForm#isTry try} leads to. */
    ItemView ungraded(LiveItem item, ItemForm form) {
        if (form.asksForNewNumbers()) {
            return ItemView.inLesson(item, variants.freshSeed(item));
        }
        Submission sent = form.submission();
        var stage = new Stage(form.backPath(), sent.round(), form.asksForHint() || sent.hinted(), List.of(), null);
        return new ItemView(item, stage, variants.seedOf(item, sent.variant()), sent.answer(), null);
    }

    String render(Frame frame, ItemView view) {
        if (view.live().isCard()) {
            return frame.render(templates.getTemplate("practice/card").data("item", view));
        }
        String variant = view.seed() == Variants.SHARED_SEED ? "" : variants.sign(view.live(), view.seed());
        return frame.render(templates
                .getTemplate("practice/question")
                .data("item", view, "inputs", inputs(frame, view.question()), "variant", variant));
    }
}
