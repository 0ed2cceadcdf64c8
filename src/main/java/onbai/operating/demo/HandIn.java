package onbai.operating.demo;

import java.time.Instant;
import java.util.List;
import onbai.catalog.LiveItem;
import onbai.catalog.LiveLesson;
import onbai.core.grading.CheckpointRules;
import onbai.learning.checkpoint.Sitting;
import onbai.learning.exercise.Report;
import onbai.learning.record.Work;
import onbai.operating.demo.Question.Answer;
import onbai.operating.demo.Rows.Into;
import onbai.platform.database.StoredJson;

/** Records one simulated student's checkpoint attempts, programs and marks. */
record HandIn(Rows rows, ReservedIds sittings, long account) {
    static final int CASES = 8;
    private static final String PROGRAM = "// Simulated: no program was written or run.";

    /** One attempt at a checkpoint, with an answer for each question. */
    record Paper(List<Question> questions, List<Answer> answers, Instant started, Instant submitted) {
        double score() {
            return answers.stream()
                    .mapToDouble(answer -> answer.grade().score())
                    .average()
                    .orElse(0);
        }

        boolean passes(CheckpointRules rules) {
            return Sitting.percent(score()) >= rules.pass();
        }
    }

    void checkpoint(LiveLesson lesson, CheckpointRules rules, List<Paper> papers, boolean keysShown) {
        int number = 0;
        for (Paper paper : papers) {
            long id = sittings.next();
            rows.add(
                    Into.CHECKPOINT_ATTEMPT,
                    id,
                    account,
                    lesson.course().id(),
                    lesson.id(),
                    ++number,
                    rules.pass(),
                    paper.started(),
                    paper.submitted(),
                    paper.score(),
                    paper.passes(rules),
                    keysShown);
            for (int i = 0; i < paper.answers().size(); i++) {
                LiveItem item = paper.questions().get(i).item();
                Answer answer = paper.answers().get(i);
                rows.add(
                        Into.CHECKPOINT_ANSWER,
                        id,
                        i + 1,
                        item.id(),
                        item.version(),
                        answer.seed(),
                        answer.parts(),
                        answer.grade().verdict().label(),
                        answer.grade().score());
            }
        }
        Paper last = papers.get(papers.size() - 1);
        mark(
                Work.of(lesson),
                papers.stream().mapToDouble(Paper::score).max().orElseThrow(),
                last.passes(rules),
                last.submitted());
    }

    void program(LiveItem item, int passed, Instant at) {
        var report = new Report(passed, CASES, passed, CASES, null, List.of(), List.of());
        rows.add(
                Into.CODE_RUN,
                account,
                item.course().id(),
                item.id(),
                item.version(),
                "submission",
                "java",
                PROGRAM,
                at,
                passed,
                CASES,
                StoredJson.write(report));
        mark(Work.of(item), report.score(), report.hasPassed(), at);
    }

    void mark(Work work, double score, boolean passed, Instant at) {
        rows.add(Into.MARK, account, work.course().id(), work.kind(), work.subject(), score, passed, at);
    }
}
