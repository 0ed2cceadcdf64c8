package onbai.authoring.exchange.bank;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One note or question of the source, and what became of it. */
public final class SourceItem {
    /** As many as {@code points=} takes. */
    private static final int POINT_DECIMALS = 7;

    private final String where;
    private final List<String> deck;
    private final List<SourceQuestion> questions = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>(0);
    private final boolean personal;
    private String tags = "";
    private Map<Integer, CardProgress> progress = Map.of();
    private String id = "";
    private String name = "";
    private BigDecimal points = BigDecimal.ONE;
    private @Nullable String skipReason;

    SourceItem(String where, List<String> deck, boolean personal) {
        this.personal = personal;
        this.where = where;
        this.deck = deck;
    }

    /**
     * Says how to know it again in a newer version of the source. Either may be empty.
     *
     * @param id the source's own, which outlasts any edit
     * @param name a title or a first field, which need not be unique
     */
    public void identify(String id, String name) {
        this.id = id.strip();
        this.name = name.strip();
    }

    /** Whether it becomes a learner's own cards, which are all turned and rated. */
    public boolean isPersonal() {
        return personal;
    }

    /** What only a learner's own cards keep. {@code progress} is by the card's number, from 1. */
    public void keep(String tags, Map<Integer, CardProgress> progress) {
        this.tags = tags;
        this.progress = progress;
    }

    public String tags() {
        return tags;
    }

    public CardProgress progress(int card) {
        return progress.getOrDefault(card, CardProgress.NONE);
    }

    /** Sets its marks, unless the source gives none. */
    public void weigh(String marks) {
        points = marks.isBlank() ? points : SourceNumber.number(marks).setScale(POINT_DECIMALS, RoundingMode.HALF_UP);
    }

    public BigDecimal points() {
        return points;
    }

    public void ask(SourceQuestion question) {
        if (questions.size() == ImportLimits.QUESTIONS_IN_ENTRY) {
            throw new Unfit("It makes more than " + ImportLimits.QUESTIONS_IN_ENTRY + " items.");
        }
        questions.add(question);
    }

    /** For a part that does not carry over, while the rest does. */
    public void warn(String reason) {
        if (!warnings.contains(reason)) {
            warnings.add(reason);
        }
    }

    public void skip(String reason) {
        questions.clear();
        warnings.clear();
        skipReason = reason;
    }

    public String where() {
        return where;
    }

    /** Its deck or category, outermost first. */
    public List<String> deck() {
        return deck;
    }

    public String id() {
        return id;
    }

    public String name() {
        return name;
    }

    public List<SourceQuestion> questions() {
        return questions;
    }

    /** Of its questions' wording, as the source writes it. */
    public long characters() {
        return questions.stream()
                .flatMap(SourceQuestion::wording)
                .mapToLong(text -> text.source().length())
                .sum();
    }

    public List<String> warnings() {
        return warnings;
    }

    public Optional<String> skipReason() {
        return Optional.ofNullable(skipReason);
    }
}
