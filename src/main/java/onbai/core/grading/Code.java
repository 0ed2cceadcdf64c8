package onbai.core.grading;

import java.util.ArrayList;
import java.util.List;
import onbai.core.course.Item;
import onbai.core.exercise.Exercise;
import onbai.core.exercise.Tries;

/** A code exercise's place in a lesson or a checkpoint. Its answers are run in a sandbox, so none is graded here. */
final class Code implements KeylessType {
    static final String TYPE = "code";
    private static final String EXERCISE = "exercise";

    @Override
    public List<String> attributes() {
        return List.of(EXERCISE, Tries.ATTRIBUTE);
    }

    @Override
    public List<String> faults(Item item, String lang) {
        String name = item.attributes().getOrDefault(EXERCISE, "true");
        if (name.equals("true")) {
            return List.of(
                    "This item names no exercise. Write \"::: code exercise=NAME\", with a folder of exercises/.");
        }
        List<String> faults = new ArrayList<>(Exercise.of(item).faults());
        if (item.field("task").isEmpty()) {
            faults.add("task.md is missing. Say in it what the student is to build.");
        }
        faults.replaceAll(fault -> "exercises/" + name + "/" + fault);
        Tries.fault(item).ifPresent(faults::add);
        return faults;
    }

    @Override
    public String keyFingerprint(Item item) {
        return Exercise.fingerprint(item.attachments());
    }
}
