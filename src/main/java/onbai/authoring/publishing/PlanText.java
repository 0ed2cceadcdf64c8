package onbai.authoring.publishing;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import onbai.authoring.publishing.Plan.Change;
import onbai.authoring.publishing.Plan.Entry;

/** A plan as lines for a terminal. */
final class PlanText {
    static final int FEW = 5;

    private final Plan plan;
    private final int mostEntries;
    private final List<String> lines = new ArrayList<>();

    PlanText(Plan plan, int mostEntries) {
        this.plan = plan;
        this.mostEntries = mostEntries;
    }

    List<String> lines() {
        lines.add(plan.course() + ": " + (plan.unchanged() ? "unchanged" : count(plan.lessons(), "lesson")));
        plan.lessonChanges().forEach((change, entries) -> list(change, entries, "lesson", PlanText::lesson));
        plan.changes().forEach((change, entries) -> list(change, entries, "item", PlanText::item));
        if (plan.learners() > 0) {
            lines.add("  " + count(plan.learners(), "learner") + " affected. No history is lost.");
        }
        if (plan.regrade().total() > 0) {
            lines.add(
                    "  A regrade would change %s: %d up, %d down. Grades stay as they are until an instructor regrades."
                            .formatted(
                                    count(plan.regrade().total(), "score"),
                                    plan.regrade().raised(),
                                    plan.regrade().lowered()));
        }
        if (plan.withdrawn()) {
            lines.add("  The course is off the site, and stays so until it is brought back.");
        }
        return lines;
    }

    private void list(Change change, List<Entry> entries, String noun, Function<Entry, String> describe) {
        // A whole new course needs no listing.
        boolean listed = change != Change.NEW || entries.size() <= mostEntries;
        lines.add("  " + count(entries.size(), noun) + " " + change.label());
        if (listed) {
            entries.stream()
                    .limit(mostEntries)
                    .forEach(entry -> lines.add("    " + describe.apply(entry) + effect(entry)));
            if (entries.size() > mostEntries) {
                lines.add("    and " + (entries.size() - mostEntries) + " more");
            }
        }
    }

    private static String lesson(Entry entry) {
        return move(entry.from(), entry.id()) + ": " + entry.text();
    }

    private static String item(Entry entry) {
        return move(entry.from(), entry.lesson()) + " #" + entry.id()
                + (entry.text().isEmpty() ? "" : ": " + entry.text());
    }

    private static String move(String from, String to) {
        return from.isEmpty() ? to : from + " -> " + to;
    }

    private static String effect(Entry entry) {
        Plan.Regrade regrade = entry.regrade();
        String scores = regrade.total() == 0 ? "" : "; " + regrade.raised() + " up, " + regrade.lowered() + " down";
        return entry.learners() == 0 ? "" : " (" + count(entry.learners(), "learner") + scores + ")";
    }

    private static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
