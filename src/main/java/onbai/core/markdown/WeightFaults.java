package onbai.core.markdown;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ToIntBiFunction;
import onbai.core.course.Course;
import onbai.core.course.Group;
import onbai.core.course.Item;
import onbai.core.course.Lesson;
import onbai.core.course.WorkRules;
import onbai.core.markdown.source.CourseFiles;
import onbai.core.markdown.source.Problems;
import onbai.core.standing.Answer;

/** Checks that the points, groups and keys rules of a course add up to one grade. */
final class WeightFaults {
    private final Problems problems;
    private final List<Group> groups;
    private final Multiset<Group> members = HashMultiset.create();

    private WeightFaults(Problems problems, List<Group> groups) {
        this.problems = problems;
        this.groups = groups;
    }

    /** {@code lineOf} finds a key in a file's front matter. */
    static void check(Course course, Problems problems, ToIntBiFunction<String, String> lineOf) {
        Problems.Report about = problems.in(CourseFiles.COURSE);
        int line = lineOf.applyAsInt(CourseFiles.COURSE, Group.SETTING);
        List<String> unreadable = new ArrayList<>();
        var faults = new WeightFaults(problems, Group.read(course, unreadable::add));
        faults.groups.stream()
                .filter(group -> !Group.named(group.name(), faults.groups).equals(Optional.of(group)))
                .forEach(group -> unreadable.add("The group \"%s\" is named twice. Keep one.".formatted(group.name())));
        unreadable.forEach(fault -> about.error(line, fault));
        if (unreadable.isEmpty()) {
            course.lessons().forEach(lesson -> faults.check(lesson, lineOf));
            faults.groups.forEach(group -> faults.check(group, fault -> about.warning(line, fault)));
        }
    }

    private void check(Lesson lesson, ToIntBiFunction<String, String> lineOf) {
        Problems.Report report = problems.in(lesson.file());
        boolean checkpoint = lesson.kind() == Lesson.Kind.CHECKPOINT;
        if (checkpoint) {
            checkWork(
                    lesson,
                    lesson.settings(),
                    fault -> report.error(
                            lineOf.applyAsInt(lesson.file(), fault.replaceFirst("(?s)^\"(\\w+)\".*", "$1")), fault));
        }
        if (checkpoint
                && !lesson.items().isEmpty()
                && lesson.items().stream().allMatch(item -> WorkRules.of(item).points() == 0)) {
            report.error(
                    1,
                    "No question here has any points. To make the checkpoint practice, write \"points: 0\" above it.");
        }
        for (Item item : lesson.items()) {
            Consumer<String> faults = fault -> report.error(item.line(), fault);
            if (!checkpoint && Answer.Kind.of(item).isGraded()) {
                checkWork(lesson, item.attributes(), faults);
                continue;
            }
            WorkRules rules = WorkRules.read(item.attributes(), faults);
            if (rules.keys() != null || !rules.group().isEmpty()) {
                faults.accept(
                        "\"group\" and \"keys\" have no effect on a question. Set them in a checkpoint's front matter.");
            }
        }
    }

    private void checkWork(Lesson lesson, Map<String, String> written, Consumer<String> faults) {
        WorkRules rules = WorkRules.read(written, faults);
        Optional<Group> group = Group.named(rules.group(), groups);
        String names = groups.stream().map(Group::name).collect(joining(", "));
        if (group.isPresent()) {
            members.add(group.get(), rules.points() > 0 && !lesson.draft() ? 1 : 0);
        } else if (!rules.group().isEmpty()) {
            faults.accept("\"group\" names \"%s\", which is not among the groups in course.md%s."
                    .formatted(rules.group(), groups.isEmpty() ? "" : ": " + names));
        } else if (!groups.isEmpty() && rules.points() > 0) {
            faults.accept("This work is in no group, so it has no weight. Give it a \"group\" (%s), or 0 \"points\"."
                    .formatted(names));
        }
    }

    private void check(Group group, Consumer<String> warnings) {
        int size = members.count(group);
        if (size == 0) {
            warnings.accept(
                    "The group \"%s\" has no work yet, so the other groups share its weight.".formatted(group.name()));
        } else if (group.drop() >= size) {
            warnings.accept(
                    "The group \"%s\" would drop all its scores. Its best one still counts.".formatted(group.name()));
        }
    }
}
