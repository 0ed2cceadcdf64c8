package onbai.core.grading;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import onbai.core.grading.Exercise.Case;
import onbai.core.grading.Exercise.Step;
import org.jspecify.annotations.Nullable;

/** Reads an exercise's cases: a line {@code case: Name} or {@code hidden: Name}, then one call a line. */
final class CaseFile {
    private static final int MAX_CASES = 200;
    private static final int MAX_CHARACTERS = 500_000;
    private static final int MAX_FAULTS = 20;
    private static final String DEFAULT_SUBJECT = "Solution";

    private static final Pattern HEADING = Pattern.compile("(?is)(case|hidden)(?:\\.([a-z-]+))?\\s*:(.*)");
    private static final String ARGUMENTS = "((?:\"(?:[^\"\\\\]|\\\\.)*+\"|[^\")])*+)";
    private static final Pattern CALL =
            Pattern.compile("(?s)((new\\s+)?([A-Za-z_]\\w*)\\s*\\(" + ARGUMENTS + "\\))\\s*(?:(?:->|→)\\s*(.+))?");

    private static final ObjectMapper JSON = new ObjectMapper()
            .enable(DeserializationFeature.USE_LONG_FOR_INTS, DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    private final List<Case> cases = new ArrayList<>();
    private final List<String> faults = new ArrayList<>();
    private @Nullable String subject;
    private int line;

    CaseFile(String text) {
        if (text.length() > MAX_CHARACTERS) {
            fault(1, "It may have " + MAX_CHARACTERS + " characters. Shorten some cases.");
            return;
        }
        text.lines().map(String::strip).forEachOrdered(this::read);
        if (faults.isEmpty()) {
            checkWhole();
        }
    }

    String subject() {
        return Objects.requireNonNullElse(subject, DEFAULT_SUBJECT);
    }

    List<Case> cases() {
        return cases.stream().sorted(Comparator.comparing(Case::hidden)).toList();
    }

    List<String> faults() {
        return faults;
    }

    private void read(String text) {
        line++;
        if (text.isEmpty() || text.startsWith("#")) {
            return;
        }
        Matcher heading = HEADING.matcher(text);
        boolean isHeading = heading.matches();
        Matcher call = CALL.matcher(text);
        if (isHeading && heading.group(2) == null) {
            Map<String, String> names =
                    new TreeMap<>(Map.of("", heading.group(3).strip()));
            cases.add(new Case(names, heading.group(1).equalsIgnoreCase("hidden"), line, new ArrayList<>()));
        } else if (cases.isEmpty()) {
            fault(line, "This line is in no case. Start one with \"case: Its name\".");
        } else if (isHeading) {
            last().names()
                    .put(
                            heading.group(2).toLowerCase(Locale.ROOT),
                            heading.group(3).strip());
        } else if (call.matches()) {
            readCall(call);
        } else {
            fault(line, "This is no call. Write one like get(\"a\", 5) -> \"b\".");
        }
    }

    private void readCall(Matcher call) {
        boolean constructs = call.group(2) != null;
        String name = call.group(3);
        if (constructs && subject != null && !subject.equals(name)) {
            fault(line, "An exercise has one class, and an earlier line calls it " + subject + ".");
        } else if (constructs && call.group(5) != null) {
            fault(line, "\"new\" has no result to compare. Remove the arrow and what follows it.");
        } else if (constructs) {
            subject = name;
        }
        try {
            List<?> arguments = JSON.readValue("[" + call.group(4) + "]", List.class);
            JsonNode expected = call.group(5) == null ? null : JSON.readTree(call.group(5));
            last().steps().add(new Step(call.group(1), name, arguments, constructs, expected));
        } catch (JsonProcessingException e) {
            fault(line, "Arguments and results must be JSON, such as 5, \"text\", true, null or [1, 2].");
        }
    }

    private void checkWhole() {
        if (cases.stream().allMatch(Case::hidden)) {
            fault(1, "No case is shown to students. Start one with \"case: Its name\".");
        } else if (cases.size() > MAX_CASES) {
            fault(cases.get(MAX_CASES).line(), "An exercise may have " + MAX_CASES + " cases. Join or remove some.");
        }
        for (Case each : cases) {
            if (each.steps().stream().allMatch(step -> step.expected() == null)) {
                fault(each.line(), "This case expects nothing. Add \"-> result\" to one of its calls.");
            } else if (subject != null && !each.steps().get(0).constructs()) {
                fault(each.line(), "Each case starts afresh, so begin this one with new " + subject + "(…).");
            }
        }
    }

    private Case last() {
        return cases.get(cases.size() - 1);
    }

    private void fault(int at, String message) {
        if (faults.size() < MAX_FAULTS) {
            faults.add(Exercise.CASES + ":" + at + ": " + message);
        }
    }
}
