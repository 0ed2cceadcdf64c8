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

    /** A common answer turns up long before others have filled this. Near misses and shared answers get twice as much. */
    private static final long MOST_BYTES = 10_000_000;

    /** Of a spelling's entries in the maps, without its text. */
    private static final int SPELLING_BYTES = 500;

    /** {@code share} is of the first answers. */
    public record Chosen(String text, boolean right, int students, double share) {}

    /**
     * One row of the wrong answers.
     *
     * @param blank from 0, and 0 for an answer that is not typed
     * @param givens the numbers that those who gave it had been drawn, or empty
     * @param key for those numbers
     */
    public record Wrong(
            int blank, String text, int students, boolean nearMiss, boolean acceptable, String givens, String key) {}

    private record Form(int blank, String text, String givens) {}

    private record Givers(Set<Long> students, Multiset<String> spellings, boolean nearMiss, String key) {}

    private final LiveItem item;
    private final Multiset<String> chosen = HashMultiset.create();
    private final Map<Form, Givers> wrong = new HashMap<>();
    private int firstAnswers;
    private long bytes;

    /** The item has its accepted answers, so that those are no longer listed as wrong. */
    AnswerCounts(LiveItem item) {
        this.item = item;
    }

    void add(GivenAnswers.Group group, List<Long> students) {
        if (!isChoice()) {
            addIfWrong(group, students);
        } else if (group.firstTry() && group.inCheckpoint() == item.lesson().isCheckpoint()) {
            firstAnswers += students.size();
            Set.copyOf(group.given().carriedTo(item.content()).parts()).forEach(id -> chosen.add(id, students.size()));
        }
    }

    private void addIfWrong(GivenAnswers.Group group, List<Long> students) {
        GivenAnswer given = group.given();
        List<String> answer = given.parts();
        Grade grade = item.type().regrade(given.asked(), item.content(), answer);
        if (grade.verdict().earnsCredit() || grade.verdict() == Verdict.UNREADABLE) {
            return;
        }
        Showing now = given.carriedTo(item.content()).asked();
        String givens = now.drawsNumbers() ? now.givens() : "";
        if (item.content().blanks().isEmpty()) {
            String key =
                    givens.isEmpty() ? "" : new GivenAnswer(now, item.type().key(now)).inWords();
            count(new Form(0, given.inWords(), givens), given.inWords(), false, key, students);
            return;
        }
        List<String> read = item.type().readAs(given.asked(), answer);
        List<String> words = item.type().inWords(given.asked(), answer);
        for (int blank = 0; blank < answer.size(); blank++) {
            Verdict verdict = grade.parts().get(blank);
            if (!answer.get(blank).isBlank() && !verdict.earnsCredit()) {
                boolean text = Accepted.appliesTo(item.content(), blank);
                String spelling = Accepted.typed(
                                blank, (read.isEmpty() || read.get(blank).isEmpty() ? words : read).get(blank))
                        .spelling();
                Form form = text
                        ? new Form(blank, Accepted.form(item.content(), blank, spelling), "")
                        : new Form(blank, spelling, givens);
                String key = form.givens().isEmpty()
                        ? ""
                        : item.type().spelling(now, answer).get(blank);
                count(form, spelling, verdict == Verdict.ALMOST, key, students);
            }
        }
    }

    private void count(Form form, String spelling, boolean nearMiss, String key, List<Long> students) {
        boolean hasRoom = bytes < (nearMiss || students.size() > 1 ? 2 : 1) * MOST_BYTES;
        if (!hasRoom && !wrong.containsKey(form)) {
            return;
        }
        Givers givers = wrong.computeIfAbsent(
                form, unused -> new Givers(new HashSet<>(), HashMultiset.create(), nearMiss, key));
        givers.students().addAll(students);
        boolean known = givers.spellings().contains(spelling);
        if (known || hasRoom) {
            givers.spellings().add(spelling, students.size());
            bytes += known
                    ? 0
                    : SPELLING_BYTES + 2L * (spelling.length() + form.text().length());
        }
    }

    public boolean isChoice() {
        return item.type().answerForm(item.content()).isChoice();
    }

    /** The most chosen first. */
    public List<Chosen> options() {
        Showing showing = item.showingFrom(0);
        List<String> key = item.type().key(showing);
        return item.type().options(showing).stream()
                .map(option -> new Chosen(
                        showing.fill(option.label().text()),
                        key.contains(option.id()),
                        chosen.count(option.id()),
                        (double) chosen.count(option.id()) / Math.max(1, firstAnswers)))
                .sorted(Comparator.comparingInt(Chosen::students).reversed())
                .toList();
    }

    /** Near misses, then the most common, each in its most common spelling. A student counts once for each, on any try. */
    public List<Wrong> wrong() {
        return wrong.entrySet().stream()
                .map(entry -> new Wrong(
                        entry.getKey().blank(),
                        commonest(entry.getValue().spellings()),
                        entry.getValue().students().size(),
                        entry.getValue().nearMiss(),
                        Accepted.appliesTo(item.content(), entry.getKey().blank()),
                        entry.getKey().givens(),
                        entry.getValue().key()))
                .sorted(Comparator.comparing(Wrong::nearMiss)
                        .thenComparingInt(Wrong::students)
                        .reversed()
                        .thenComparing(Wrong::text))
                .limit(MOST_SHOWN)
                .toList();
    }

    private static String commonest(Multiset<String> spellings) {
        return Collections.max(
                spellings.elementSet(),
                Comparator.<String>comparingInt(spellings::count).thenComparing(Comparator.naturalOrder()));
    }
}
