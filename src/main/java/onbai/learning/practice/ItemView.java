package onbai.learning.practice;

import java.time.Duration;
import java.util.List;
import onbai.catalog.LiveItem;
import onbai.core.grading.Verdict;
import onbai.core.grading.Written;
import onbai.platform.web.Language;
import org.jspecify.annotations.Nullable;

/**
 * An item as its template shows it. The key and the explanation can be had only once the outcome opens them.
 *
 * @param outcome null before a try
 */
public record ItemView(
        LiveItem live,
        Stage stage,
        long seed,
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

    static ItemView inLesson(LiveItem item, long seed) {
        return new ItemView(item, Stage.IN_LESSON, seed, List.of(), null);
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

    public String labelKey() {
        return Question.labelKey(live.content());
    }

    public boolean drawsNumbers() {
        return live.showing(seed).drawsNumbers();
    }

    /** It stands in a shared page, which has yet to fetch this reader's numbers. */
    public boolean undrawn() {
        return seed == Variants.SHARED_SEED && drawsNumbers();
    }

    public Question question() {
        Question.Mode mode = undrawn() ? Question.Mode.UNDRAWN : Question.Mode.OPEN;
        return new Question(
                domId(), live.showing(seed), answer, outcome == null ? null : outcome.grade(), keyShown(), mode);
    }

    public boolean isSelfRated() {
        return Written.isSelfRated(live.content());
    }

    public String backHtml() {
        return live.content().field("back").html();
    }

    public List<RatingButton> ratings() {
        return RatingButton.all(stage.intervals());
    }

    public boolean offersHint() {
        return !stage.hinted() && !keyShown() && !live.content().field("hint").isEmpty();
    }

    public String hintHtml() {
        return stage.hinted() && !keyShown()
                ? live.showing(seed).fill(live.content().field("hint").html())
                : "";
    }

    public String verdict() {
        return outcome == null
                ? ""
                : outcome.revealed() ? "revealed" : outcome.grade().verdict().label();
    }

    /** Where an answer could not be read, its notes say why. */
    public String verdictKey(Language language) {
        boolean explained =
                verdict().equals("unreadable") && !question().notes(language).isEmpty();
        return explained ? "practice.notCounted" : "practice." + verdict();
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

    public String whyHtml() {
        return settled() ? live.showing(seed).fill(live.content().field("why").html()) : "";
    }
}
