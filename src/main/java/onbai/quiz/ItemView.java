package onbai.quiz;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import onbai.catalog.LiveItem;
import onbai.course.Item;
import onbai.grading.Showing;
import onbai.grading.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * An item as its template shows it. The key and the explanation can be had only once the outcome opens them.
 *
 * @param outcome null before a try
 */
public record ItemView(
        LiveItem live,
        Stage stage,
        List<String> answer,
        @Nullable Outcome outcome) {

    /**
     * Where the item stands and what the student has had of it.
     *
     * @param back where to go on to when the item has a page to itself; empty in its lesson
     * @param round as in {@link Submission}
     * @param intervals what each rating would give, from Again to Easy; empty if not known
     * @param dueIn set if rating it now would not be a review
     */
    public record Stage(
            String back,
            @Nullable Integer round,
            boolean hinted,
            List<Duration> intervals,
            @Nullable Duration dueIn) {
        static final Stage IN_LESSON = new Stage("", null, false, List.of(), null);
    }

    /** The prompt's HTML up to a blank, and that blank, numbered from 1. */
    public record Gap(String before, int number, String typed, String verdict) {}

    public record RatingButton(
            int value, String labelKey, @Nullable Duration interval) {}

    static ItemView inLesson(LiveItem item) {
        return new ItemView(item, Stage.IN_LESSON, List.of(), null);
    }

    public String domId() {
        return "Item-" + live.id();
    }

    public String type() {
        return live.content().type();
    }

    public boolean alone() {
        return !stage.back().isEmpty();
    }

    public String promptHtml() {
        return live.content().prompt().html();
    }

    public List<Gap> gaps() {
        String html = promptHtml();
        List<Verdict> parts = outcome == null ? List.of() : outcome.grade().parts();
        List<Gap> gaps = new ArrayList<>();
        int from = 0;
        for (int i = 0; i < live.content().blanks().size(); i++) {
            int at = html.indexOf(Item.blankSlot(i), from);
            String verdict = i < parts.size() ? parts.get(i).label() : "";
            gaps.add(new Gap(html.substring(from, at), i + 1, i < answer.size() ? answer.get(i) : "", verdict));
            from = at + Item.blankSlot(i).length();
        }
        return gaps;
    }

    public String afterGaps() {
        String last = Item.blankSlot(live.content().blanks().size() - 1);
        return promptHtml().substring(promptHtml().indexOf(last) + last.length());
    }

    public String backHtml() {
        return live.content().field("back").html();
    }

    public List<RatingButton> ratings() {
        List<Duration> intervals = stage.intervals();
        return IntStream.rangeClosed(1, 4)
                .mapToObj(value -> new RatingButton(
                        value, "quiz.rating" + value, intervals.isEmpty() ? null : intervals.get(value - 1)))
                .toList();
    }

    public boolean offersHint() {
        return !stage.hinted() && !keyShown() && !live.content().field("hint").isEmpty();
    }

    public String hintHtml() {
        return stage.hinted() && !keyShown() ? live.content().field("hint").html() : "";
    }

    public String verdict() {
        return outcome == null
                ? ""
                : outcome.revealed() ? "revealed" : outcome.grade().verdict().label();
    }

    public String verdictKey() {
        return "quiz." + verdict();
    }

    /** It was graded, yet nothing was saved. */
    public boolean triedAsVisitor() {
        return outcome != null && !outcome.saved() && outcome.grade().verdict() != Verdict.UNREADABLE;
    }

    public boolean keyShown() {
        return outcome != null && outcome.opensKey();
    }

    /** There is nothing more to do in this showing. */
    public boolean settled() {
        return live.isCard() ? outcome != null && outcome.grade().verdict() != Verdict.UNREADABLE : keyShown();
    }

    public boolean done() {
        return outcome != null
                && outcome.saved()
                && (live.isCard() || outcome.grade().verdict().earnsCredit());
    }

    /** The right spelling of each part, unless the student has just typed exactly that. */
    public List<String> key() {
        if (outcome == null || !keyShown() || outcome.grade().verdict() == Verdict.CORRECT) {
            return List.of();
        }
        Showing showing = live.showing(AnswerItem.FIXED_SEED);
        return outcome.revealed() ? live.type().key(showing) : live.type().spelling(showing, answer);
    }

    public String whyHtml() {
        return settled() ? live.content().field("why").html() : "";
    }
}
