package onbai.teaching.analysis;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.function.Consumer;
import onbai.catalog.LiveItem;
import onbai.teaching.classes.Classroom;

/** Gathers what an instructor needs to judge one question and to mend it. */
@Singleton
public class ViewQuestion {
    /** The figures and the counts are of the cohort in view. A regrade is always of the whole course. */
    public record View(
            QuestionFigures question,
            List<FixList.Fix> fixes,
            AnswerKey key,
            AnswerCounts counts,
            Preview preview,
            List<Regrades.Line> pending,
            List<Regrades.Entry> regrades,
            List<Regrades.Line> made) {

        public boolean running() {
            return !regrades.isEmpty() && regrades.get(0).state().equals("running");
        }
    }

    private final Analyse analyse;
    private final FixList fixList;
    private final GivenAnswers answers;
    private final Regrades regrades;

    ViewQuestion(Analyse analyse, FixList fixList, GivenAnswers answers, Regrades regrades) {
        this.analyse = analyse;
        this.fixList = fixList;
        this.answers = answers;
        this.regrades = regrades;
    }

    View view(Classroom room, AnswerKey key) {
        LiveItem item = key.item();
        QuestionFigures question = analyse.lesson(room, item.lesson()).question(item);
        List<Regrades.Entry> record = regrades.of(item);
        var counts = new AnswerCounts(item);
        var preview = new Preview(item);
        Consumer<Given> count = counts::add;
        if (room.cohort() == null) {
            answers.stream(item, room.students(), null, count.andThen(preview::add));
        } else {
            answers.stream(item, room.students(), null, count);
            answers.stream(item, Classroom.studentsOf(room.course()), null, preview::add);
        }
        return new View(
                question,
                question.awaitsRegrade() ? List.of() : fixList.of(List.of(question), 1),
                key,
                counts,
                preview,
                regrades.named(preview.listed()),
                record,
                regrades.made(item));
    }
}
