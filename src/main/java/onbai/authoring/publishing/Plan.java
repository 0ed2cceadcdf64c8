package onbai.authoring.publishing;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import onbai.authoring.effects.Effect;
import onbai.authoring.effects.SettingChange;
import onbai.core.course.Labelled;

/**
 * What a publish or a rollback does to a course and to its students.
 *
 * @param unchanged the same content is already on the site
 * @param withdrawn the course is off the site, and stays so
 * @param learners how many students have a history with anything that changes, or stand otherwise after it
 */
public record Plan(
        String course,
        int lessons,
        boolean unchanged,
        boolean withdrawn,
        Map<Change, List<Changed>> lessonChanges,
        Map<Change, List<Changed>> changes,
        int learners,
        Regrade regrade,
        GradeEffect grades,
        List<Effect> effects,
        List<SettingChange> settings) {
    /** The reply of a site that still runs the first release has none of these. */
    public Plan {
        grades = Objects.requireNonNullElse(grades, GradeEffect.NONE);
        effects = Objects.requireNonNullElse(effects, List.of());
        settings = Objects.requireNonNullElse(settings, List.of());
    }

    public enum Change implements Labelled {
        NEW,
        RESTORED,
        REWORDED,
        REKEYED,
        /** An item to another lesson, or a lesson to another address. */
        MOVED,
        RETIRED;

        /** The key of its name in the interface. */
        public String message() {
            return "publishing." + label();
        }
    }

    /**
     * A lesson or an item that changes.
     *
     * @param id an item's public id, or a lesson's slug
     * @param lesson the slug of an item's lesson
     * @param from the slug that a move starts from, else empty
     * @param text the start of an item's question, or a lesson's title
     */
    public record Changed(String id, String lesson, String from, String text, int learners, Regrade regrade) {}

    /** How many recorded answers the new keys would score higher and lower. No score changes until a regrade. */
    public record Regrade(int raised, int lowered) {
        static final Regrade NONE = new Regrade(0, 0);

        public int total() {
            return raised + lowered;
        }

        Regrade plus(Regrade other) {
            return new Regrade(raised + other.raised, lowered + other.lowered);
        }
    }

    static Plan unchanged(String course, int lessons, boolean withdrawn) {
        return new Plan(
                course,
                lessons,
                true,
                withdrawn,
                Map.of(),
                Map.of(),
                0,
                Regrade.NONE,
                GradeEffect.NONE,
                List.of(),
                List.of());
    }

    /** Something is stored, and none of it reaches a learner. */
    @JsonIgnore
    public boolean isUnseen() {
        return !unchanged && lessonChanges.isEmpty() && changes.isEmpty() && effects.isEmpty() && settings.isEmpty();
    }

    /** For a terminal, with a few examples of each change. */
    public List<String> lines() {
        return new PlanText(this, PlanText.FEW).lines();
    }

    /** For a terminal, with every change to what students already have. */
    public List<String> allLines() {
        return new PlanText(this, Integer.MAX_VALUE).lines();
    }
}
