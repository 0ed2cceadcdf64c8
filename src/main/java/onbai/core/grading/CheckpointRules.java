package onbai.core.grading;

import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import onbai.core.course.Item;
import onbai.core.course.ItemRules.Fault;
import onbai.core.course.ItemRules.Shape;
import onbai.core.course.Lesson;
import onbai.core.exercise.Tries;
import org.jspecify.annotations.Nullable;

/**
 * What a checkpoint's front matter sets.
 *
 * @param pass in percent
 * @param attempts null for any number
 * @param minutes null for no limit
 * @param draw how many of its items an attempt asks
 */
public record CheckpointRules(
        int pass, @Nullable Integer attempts, @Nullable Integer minutes, int draw, boolean gate) {
    /** Also where the author sets no limit. */
    public static final int MAX_ATTEMPTS = 1_000;

    private static final int DEFAULT_PASS = 70;
    private static final int MAX_MINUTES = 7 * 24 * 60;
    private static final int MAX_DRAW = 200;

    /** Where an item's {@code teaches=lesson#anchor} points. The anchor may be empty. */
    public record Passage(String lesson, String anchor) {
        public static Optional<Passage> of(Item item) {
            return Optional.ofNullable(item.attributes().get("teaches"))
                    .map(target -> target.split("#", 2))
                    .map(parts -> new Passage(parts[0], parts.length > 1 ? parts[1] : ""));
        }
    }

    public static CheckpointRules of(Lesson lesson) {
        return read(lesson, new ArrayList<>());
    }

    static List<Fault> faults(Lesson lesson, List<Lesson> course) {
        List<Fault> faults = new ArrayList<>();
        for (Item item : lesson.items()) {
            Passage.of(item)
                    .flatMap(passage -> fault(passage, course))
                    .ifPresent(fault -> faults.add(new Fault(item.line(), fault)));
        }
        if (lesson.kind() != Lesson.Kind.CHECKPOINT) {
            return faults;
        }
        int drawn = read(lesson, faults).draw();
        if (lesson.items().isEmpty() && !lesson.draft()) {
            faults.add(new Fault(0, "This checkpoint has no questions. Write some, or add \"draft: true\"."));
        } else if (drawn > MAX_DRAW) {
            faults.add(new Fault(0, "An attempt may ask " + MAX_DRAW + " questions. Set \"draw:\" to that or less."));
        }
        for (Item item : lesson.items()) {
            Shape shape = QuestionTypes.RULES.shapes().get(item.type());
            if (item.type().equals(Code.TYPE)) {
                if (item.attributes().containsKey(Tries.ATTRIBUTE)) {
                    faults.add(new Fault(
                            item.line(),
                            "\"tries\" has no effect in a checkpoint. Set \"attempts\" in its front matter."));
                }
            } else if (Written.isSelfRated(item)) {
                faults.add(new Fault(
                        item.line(), "Written work with no points is practice. Give it some, or move it to a lesson."));
            } else if (shape == Shape.CARD || item.type().equals(Lab.TYPE)) {
                faults.add(new Fault(
                        item.line(), "A checkpoint cannot hold a " + item.type() + " item. Move it to a lesson."));
            }
        }
        return faults;
    }

    private static CheckpointRules read(Lesson lesson, List<Fault> faults) {
        Map<String, String> settings = lesson.settings();
        int written = lesson.items().size();
        Optional<Integer> minutes = number(settings, "minutes", MAX_MINUTES, faults);
        String gate = settings.getOrDefault("gate", "false");
        if (!gate.matches("(?i)true|false|yes|no")) {
            faults.add(new Fault(0, "\"gate\" is true or false, not \"" + gate + "\"."));
        }
        return new CheckpointRules(
                number(settings, "pass", 100, faults).orElse(DEFAULT_PASS),
                number(settings, "attempts", MAX_ATTEMPTS, faults).orElse(null),
                minutes.orElse(null),
                number(settings, "draw", Math.max(1, written), faults).orElse(written),
                gate.matches("(?i)true|yes"));
    }

    private static Optional<Integer> number(Map<String, String> settings, String key, int most, List<Fault> faults) {
        String text = settings.get(key);
        if (text == null) {
            return Optional.empty();
        }
        Integer value = Ints.tryParse(key.equals("pass") ? text.replaceFirst(" ?%$", "") : text);
        if (value == null || value < 1 || value > most) {
            faults.add(
                    new Fault(0, "\"%s\" takes a whole number from 1 to %d, not \"%s\".".formatted(key, most, text)));
            return Optional.empty();
        }
        return Optional.of(value);
    }

    private static Optional<String> fault(Passage passage, List<Lesson> course) {
        Optional<Lesson> target = course.stream()
                .filter(lesson -> lesson.slug().equals(passage.lesson()))
                .findFirst();
        if (target.isEmpty()) {
            return Optional.of("\"teaches\" names the lesson \"" + passage.lesson()
                    + "\", which this course lacks. Write teaches=lesson-slug#anchor.");
        }
        List<String> anchors =
                target.get().outline().stream().map(Lesson.Heading::anchor).toList();
        return passage.anchor().isEmpty() || anchors.contains(passage.anchor())
                ? Optional.empty()
                : Optional.of("\"teaches\" names #%s, which is no heading of \"%s\". It has: %s."
                        .formatted(passage.anchor(), passage.lesson(), String.join(", ", anchors)));
    }
}
