package onbai.authoring.publishing;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import onbai.authoring.effects.Effect;
import onbai.authoring.publishing.Plan.Change;
import onbai.authoring.publishing.Plan.Changed;
import onbai.platform.web.Language;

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
        if (!plan.settings().isEmpty()) {
            lines.add("  " + count(plan.settings().size(), "setting") + " changed");
            some(plan.settings(), setting -> setting.text(Language.EN));
        }
        plan.effects().forEach(this::effect);
        if (plan.isUnseen()) {
            lines.add("  " + Language.EN.text("plan.nothing"));
        }
        if (plan.learners() > 0) {
            lines.add("  " + count(plan.learners(), "learner") + " affected. No history is lost.");
        }
        if (plan.regrade().total() > 0) {
            lines.add(
                    "  A regrade would change %s: %d up, %d down. Scores stay as they are until an instructor regrades."
                            .formatted(
                                    count(plan.regrade().total(), "score"),
                                    plan.regrade().raised(),
                                    plan.regrade().lowered()));
        }
        grades(plan.grades());
        if (plan.withdrawn()) {
            lines.add("  The course is off the site, and stays so until it is brought back.");
        }
        return lines;
    }

    private void grades(GradeEffect effect) {
        if (!effect.applies()) {
            return;
        }
        lines.add("  The grade is worked out differently");
        some(effect.changes(), change -> change.text(Language.EN));
        lines.add("  " + effect.text(Language.EN));
    }

    private void effect(Effect effect) {
        String learners = effect.learners() == 0 ? "" : " (" + count(effect.learners(), "learner") + ")";
        lines.add("  " + effect.text(Language.EN) + learners);
        some(effect.lessons(), slug -> slug);
    }

    private <T> void some(List<T> entries, Function<T, String> describe) {
        entries.stream().limit(mostEntries).forEach(entry -> lines.add("    " + describe.apply(entry)));
        if (entries.size() > mostEntries) {
            lines.add("    and " + (entries.size() - mostEntries) + " more");
        }
    }

    private void list(Change change, List<Changed> entries, String noun, Function<Changed, String> describe) {
        // A whole new course needs no listing.
        boolean listed = change != Change.NEW || entries.size() <= mostEntries;
        lines.add("  " + count(entries.size(), noun) + " " + change.label());
        if (listed) {
            some(entries, changed -> describe.apply(changed) + effect(changed));
        }
    }

    private static String lesson(Changed changed) {
        return move(changed.from(), changed.id()) + ": " + changed.text();
    }

    private static String item(Changed changed) {
        return move(changed.from(), changed.lesson()) + " #" + changed.id()
                + (changed.text().isEmpty() ? "" : ": " + changed.text());
    }

    private static String move(String from, String to) {
        return from.isEmpty() ? to : from + " -> " + to;
    }

    private static String effect(Changed changed) {
        Plan.Regrade regrade = changed.regrade();
        String scores = regrade.total() == 0 ? "" : "; " + regrade.raised() + " up, " + regrade.lowered() + " down";
        return changed.learners() == 0 ? "" : " (" + count(changed.learners(), "learner") + scores + ")";
    }

    private static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
