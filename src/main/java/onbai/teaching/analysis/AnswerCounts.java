package onbai.teaching.analysis;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import onbai.catalog.LiveItem;
import onbai.core.grading.Accepted;
import onbai.core.grading.Grade;
import onbai.core.grading.Showing;
import onbai.core.grading.Verdict;
import onbai.learning.regrade.GivenAnswer;
import onbai.learning.regrade.GivenAnswers;

/** What a class answered to one question: how often each option was chosen, or else the wrong answers. */
public final class AnswerCounts {
    private static final int MOST_SHOWN = 30;

    /** A common answer turns up long before this many others have. */
    private static final int MOST_KEPT = 20_000;

    /** {@code share} is of the first answers. */
    public record Chosen(String text, boolean right, int students, double share) {}

    /** {@code blank} counts from 0, and is 0 for an answer that is not typed. */
    public record Wrong(int blank, String text, int students) {}

    private record Form(int blank, String text) {}

    private record Givers(Set<Long> students, Multiset<String> spellings) {}

    private final LiveItem item;
    private final Multiset<String> chosen = HashMultiset.create();
    private final Map<Form, Givers> wrong = new HashMap<>();
    private int firstAnswers;

    /** The item has its accepted answers, so that those are no longer listed as wrong. */
    AnswerCounts(LiveItem item) {
        this.item = item;
    }

    void add(GivenAnswers.Group group) {
        if (!isChoice()) {
            addIfWrong(group);
        } else if (group.firstTry() && group.inCheckpoint() == item.lesson().isCheckpoint()) {
            firstAnswers += group.accounts().size();
            Set.copyOf(group.given().carriedTo(item.content()).parts())
                    .forEach(id -> chosen.add(id, group.accounts().size()));
        }
    }

    private void addIfWrong(GivenAnswers.Group group) {
        GivenAnswer given = group.given();
        List<String> answer = given.parts();
        Grade grade = item.type().regrade(given.asked(), item.content(), answer);
        if (grade.verdict().earnsCredit() || grade.verdict() == Verdict.UNREADABLE) {
            return;
        } else if (item.content().blanks().isEmpty()) {
            count(new Form(0, given.inWords()), given.inWords(), group);
            return;
        }
        List<String> read = item.type().readAs(given.asked(), answer);
        for (int blank = 0; blank < answer.size(); blank++) {
            Accepted typed = Accepted.typed(blank, read.isEmpty() ? answer.get(blank) : read.get(blank));
            if (!answer.get(blank).isBlank() && !grade.parts().get(blank).earnsCredit()) {
                count(new Form(blank, Accepted.form(item.content(), typed.spelling())), typed.spelling(), group);
            }
        }
    }

    private void count(Form form, String spelling, GivenAnswers.Group group) {
        if (wrong.size() < MOST_KEPT
                || wrong.containsKey(form)
                || group.accounts().size() > 1) {
            Givers givers = wrong.computeIfAbsent(form, unused -> new Givers(new HashSet<>(), HashMultiset.create()));
            givers.students().addAll(group.accounts());
            givers.spellings().add(spelling, group.accounts().size());
        }
    }

    public boolean isChoice() {
        return item.type().answerForm(item.content()).isChoice();
    }

    /** The most chosen first. */
    public List<Chosen> options() {
        Showing showing = item.showing(0);
        List<String> key = item.type().key(showing);
        return item.type().options(showing).stream()
                .map(option -> new Chosen(
                        option.label().text(),
                        key.contains(option.id()),
                        chosen.count(option.id()),
                        (double) chosen.count(option.id()) / Math.max(1, firstAnswers)))
                .sorted(Comparator.comparingInt(Chosen::students).reversed())
                .toList();
    }

    /** The most common first, each in its most common spelling. A student counts once for each, on any try. */
    public List<Wrong> wrong() {
        return wrong.entrySet().stream()
                .map(entry -> new Wrong(
                        entry.getKey().blank(),
                        commonest(entry.getValue().spellings()),
                        entry.getValue().students().size()))
                .sorted(Comparator.comparingInt(Wrong::students).reversed().thenComparing(Wrong::text))
                .limit(MOST_SHOWN)
                .toList();
    }

    private static String commonest(Multiset<String> spellings) {
        return Collections.max(
                spellings.elementSet(),
                Comparator.<String>comparingInt(spellings::count).thenComparing(Comparator.naturalOrder()));
    }
}
