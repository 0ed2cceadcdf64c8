package onbai.learning.grade;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Multimaps;
import java.math.BigDecimal;
import java.text.NumberFormat;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import onbai.catalog.LiveCourse;
import onbai.core.course.Group;
import onbai.core.standing.CourseGrade;
import onbai.core.standing.Percent;
import onbai.learning.enrolment.Cohort;
import onbai.platform.web.Language;
import org.jspecify.annotations.Nullable;

/**
 * A student's grade, line by line, as they and their instructors see it.
 *
 * @param lines in reading order, then any retired work that has a score
 * @param term the archived cohort that froze it, if the student has since gone elsewhere
 */
public record Explanation(
        LiveCourse course,
        CourseGrade grade,
        CourseGrade soFar,
        List<GradeLine> lines,
        @Nullable Instant frozenAt,
        @Nullable Cohort term) {

    /** {@code group} is null for the work that is outside the grade, and {@code part} for a group of no weight too. */
    public record Section(@Nullable Group group, CourseGrade.@Nullable Part part, List<GradeLine> lines) {
        public BigDecimal percent() {
            return Percent.of(requireNonNull(part).score());
        }

        public BigDecimal earned() {
            return Percent.ofPoints(requireNonNull(part).earned());
        }
    }

    public List<Section> sections() {
        List<Section> sections = new ArrayList<>();
        Multimaps.index(
                        lines.stream().filter(line -> !line.work().isPractice()).toList(),
                        line -> line.work().group())
                .asMap()
                .forEach((group, members) -> sections.add(new Section(
                        group,
                        grade.parts().stream()
                                .filter(part -> part.group().equals(group))
                                .findFirst()
                                .orElse(null),
                        List.copyOf(members))));
        List<GradeLine> others =
                lines.stream().filter(line -> line.work().isPractice()).toList();
        if (!others.isEmpty()) {
            sections.add(new Section(null, null, others));
        }
        return sections;
    }

    /** Then the grade is only the least that it will be. */
    public boolean isPending() {
        return frozenAt == null
                && lines.stream()
                        .anyMatch(line -> line.isPending() && !line.work().isPractice());
    }

    public boolean hasGroups() {
        return lines.stream().anyMatch(line -> !line.work().group().equals(Group.NONE));
    }

    /** Otherwise every piece weighs the same, and points would say nothing. */
    public boolean showsPoints() {
        return hasGroups()
                || lines.stream()
                        .anyMatch(
                                line -> !line.work().isPractice() && line.work().points() != 1);
    }

    public @Nullable BigDecimal percent(CourseGrade sum) {
        Double value = sum.value();
        return value == null ? null : Percent.of(value);
    }

    /** Such as {@code 1.8 ÷ 4}, or with groups {@code (2.6/3 × 40 + 1/2 × 60) ÷ 100}. */
    public String arithmetic(CourseGrade sum, Language language) {
        NumberFormat number = NumberFormat.getInstance(language.locale());
        String parts = sum.parts().stream()
                .map(part -> number.format(Percent.ofPoints(part.earned()))
                        + (hasGroups() ? "/" : " ÷ ")
                        + number.format(part.possible())
                        + (hasGroups() ? " × " + number.format(part.group().weight()) : ""))
                .collect(joining(" + "));
        return hasGroups() ? "(" + parts + ") ÷ " + number.format(sum.weight()) : parts;
    }
}
