package onbai.core.grading;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import onbai.core.course.Item;
import org.jspecify.annotations.Nullable;

/**
 * What an exercise's folder holds. Starters and solutions are by language, as the API spells it.
 *
 * @param subject the class that the cases call
 * @param cases the shown ones first
 * @param faults what is wrong with the folder, each naming its file
 */
public record Exercise(
        String subject,
        List<Case> cases,
        Map<String, String> starters,
        Map<String, String> solutions,
        List<String> faults) {
    public static final String CASES = "cases.txt";

    private static final Map<String, String> EXTENSIONS =
            new TreeMap<>(Map.of("java", ".java", "python", ".py", "javascript", ".js"));

    /** Its {@code names} are by language tag, with the empty tag for any other language. */
    public record Case(Map<String, String> names, boolean hidden, int line, List<Step> steps) {

        public String name(String lang) {
            String primary = lang.replaceFirst("-.*", "");
            return names.getOrDefault(lang, names.getOrDefault(primary, names.getOrDefault("", "")));
        }
    }

    /**
     * One call of a case.
     *
     * @param text the call as the author wrote it
     * @param expected null if any result will do
     */
    public record Step(
            String text,
            String name,
            List<?> arguments,
            boolean constructs,
            @Nullable JsonNode expected) {
        private static final double TOLERANCE = 1e-9;

        /** Whole numbers must be equal; others may differ by the rounding of floating point. */
        public boolean accepts(JsonNode actual) {
            return expected == null || expected.equals((want, got) -> same(want, got) ? 0 : 1, actual);
        }

        private static boolean same(JsonNode want, JsonNode got) {
            if (!want.isNumber() || !got.isNumber()) {
                return want.equals(got);
            } else if (want.isIntegralNumber() && got.isIntegralNumber()) {
                return want.bigIntegerValue().equals(got.bigIntegerValue());
            }
            double size = Math.abs(want.doubleValue());
            double allowed = TOLERANCE * (want.isIntegralNumber() || size == 0 ? 1 : size);
            return Math.abs(want.doubleValue() - got.doubleValue()) <= allowed;
        }
    }

    public static Exercise of(Item item) {
        Map<String, String> files = item.attachments();
        var caseFile = new CaseFile(files.getOrDefault(CASES, ""));
        List<String> faults = new ArrayList<>(caseFile.faults());
        Map<String, String> starters = new TreeMap<>();
        Map<String, String> solutions = new TreeMap<>();
        EXTENSIONS.forEach((language, extension) -> {
            String starter = files.get("starter" + extension);
            String solution = files.get("solution" + extension);
            if (starter != null && solution != null) {
                starters.put(language, starter);
                solutions.put(language, solution);
            } else if (starter != null || solution != null) {
                faults.add((starter == null ? "starter" : "solution") + extension
                        + " is missing. Each language needs both a starter and a solution.");
            }
        });
        if (starters.isEmpty() && faults.size() == caseFile.faults().size()) {
            faults.add("starter.js and solution.js are missing. Add them, or a pair that ends in .java or .py.");
        }
        if (item.field("task").isEmpty()) {
            faults.add("task.md is missing. Say in it what the student is to build.");
        }
        return new Exercise(caseFile.subject(), caseFile.cases(), starters, solutions, faults);
    }

    public static String extension(String language) {
        return EXTENSIONS.getOrDefault(language, "");
    }

    public List<Case> shown() {
        return cases.stream().filter(each -> !each.hidden()).toList();
    }
}
