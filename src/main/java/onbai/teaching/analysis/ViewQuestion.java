package onbai.teaching.analysis;

import jakarta.inject.Singleton;
import java.util.List;
import onbai.catalog.LiveItem;
import onbai.teaching.classes.Classroom;

/** Gathers what an instructor needs to judge one question and to mend it. */
@Singleton
public record ViewQuestion(Analyse analyse, FixList fixList, AlikeStudents answers, RegradeRecord regrades) {
    /** The figures and the counts are of the cohort in view. A regrade is always of the whole course. */
    public record View(
            QuestionFigures question,
            List<FixList.Fix> fixes,
            AnswerKey key,
            AnswerCounts counts,
            RegradePreview preview,
            int attemptsUnderWay,
            List<RegradeRecord.Line> pending,
            List<RegradeRecord.Order> regrades,
            List<RegradeRecord.Line> made) {

        public boolean running() {
            return !regrades.isEmpty() && regrades.get(0).state().equals("running");
        }
    }

    View view(Classroom room, AnswerKey key) {
        LiveItem item = key.item();
        QuestionFigures question = analyse.lesson(room, item.lesson()).question(item);
        List<RegradeRecord.Order> record = regrades.of(item);
        var counts = new AnswerCounts(item);
        var preview = new RegradePreview(item.content());
        answers.stream(item, room.cohortId(), (group, students, inView) -> {
            preview.add(group, students);
            if (inView) {
                counts.add(group, students);
            }
        });
        return new View(
                question,
                question.awaitsRegrade() ? List.of() : fixList.of(List.of(question), 1),
                key,
                counts,
                preview,
                regrades.attemptsUnderWay(item),
                regrades.named(item.course(), preview.listed()),
                record,
                regrades.made(item));
    }
}
