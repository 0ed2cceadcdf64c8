package onbai.teaching.analysis;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import onbai.core.statistics.FirstAnswer;
import onbai.core.statistics.ItemAnalysis;
import onbai.teaching.sums.PartialSums;

/** The answer sheets of some students, added up for each lesson in which they have answered. */
final class TestSums implements PartialSums.Sum<TestSums> {
    /** Of an entry in a map, with its key. */
    private static final int ENTRY_BYTES = 60;

    /** A lesson, as a test of its own. */
    record Test(long lesson, boolean isCheckpoint, int questions) {}

    /** Where a version's answers are counted. */
    record Place(Test test, int index) {}

    private final Map<Test, ItemAnalysis> analyses = new HashMap<>();
    private final Set<Long> answeredVersions = new HashSet<>();

    /** {@code places} is by version. */
    void add(AnswerSheets.Sheet sheet, Map<Long, Place> places) {
        Map<Test, List<FirstAnswer>> taken = new HashMap<>();
        for (AnswerSheets.FirstTry cell : sheet.cells()) {
            Long version = cell.version();
            Place place = places.get(version);
            if (place == null) {
                continue;
            }
            answeredVersions.add(version);
            if (cell.inCheckpoint() == place.test().isCheckpoint()) {
                List<FirstAnswer> answers = taken.computeIfAbsent(place.test(), unused -> new ArrayList<>());
                // An item that moved between checkpoints can be in the first attempt at each.
                if (!cell.inCheckpoint() || answers.stream().noneMatch(answer -> answer.item() == place.index())) {
                    answers.add(new FirstAnswer(place.index(), cell.score(), cell.mistake()));
                }
            }
        }
        taken.forEach((test, answers) -> of(test).add(sheet.student(), answers));
    }

    @Override
    public void addAll(TestSums later) {
        answeredVersions.addAll(later.answeredVersions);
        later.analyses.forEach((test, analysis) -> of(test).addAll(analysis));
    }

    @Override
    public int bytes() {
        return ENTRY_BYTES * (1 + answeredVersions.size() + analyses.size())
                + analyses.values().stream().mapToInt(ItemAnalysis::bytes).sum();
    }

    ItemAnalysis of(Test test) {
        return analyses.computeIfAbsent(test, unused -> new ItemAnalysis(test.questions()));
    }

    boolean hasAnswers(long version) {
        return answeredVersions.contains(version);
    }
}
