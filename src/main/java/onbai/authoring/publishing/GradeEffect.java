package onbai.authoring.publishing;

import java.util.List;
import onbai.core.course.Group;
import onbai.core.standing.Percent;
import onbai.platform.web.Language;
import org.jspecify.annotations.Nullable;

/**
 * What new, retired, moved or reweighted work does to grades. Archived cohorts keep theirs, and are not counted.
 *
 * @param mostLost the furthest that one grade falls, from 0 to 1
 */
public record GradeEffect(List<WeightChange> changes, int raised, int lowered, double mostLost) {
    static final GradeEffect NONE = new GradeEffect(List.of(), 0, 0, 0);

    /** {@code before} is null for work that joins the grade, and {@code after} for work that leaves it. */
    public record WeightChange(
            String title, @Nullable Weight before, @Nullable Weight after) {
        public String text(Language language) {
            return language.text("publishing.weightChange", title, text(before, language), text(after, language));
        }

        private static String text(@Nullable Weight weight, Language language) {
            if (weight == null) {
                return language.text("publishing.notGraded");
            }
            Group group = weight.group();
            return group.equals(Group.NONE)
                    ? language.text("grade.points", weight.points())
                    : language.text(
                            "publishing.pointsInGroup",
                            language.text("grade.points", weight.points()),
                            OneLine.excerpt(group.name()),
                            group.weight(),
                            group.drop());
        }
    }

    public record Weight(double points, Group group) {}

    /** Grades also move with no change of weights, when work comes under other dates. */
    public boolean applies() {
        return !changes.isEmpty() || raised + lowered > 0;
    }

    public String text(Language language) {
        return raised + lowered == 0
                ? language.text("publishing.noGradeMoves")
                : language.text(
                        lowered == 0 ? "publishing.gradesRise" : "publishing.gradesMove",
                        raised,
                        lowered,
                        Percent.of(mostLost));
    }
}
