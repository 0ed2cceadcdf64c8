package onbai.teaching.analysis;

import java.util.List;
import onbai.catalog.LiveItem;
import onbai.catalog.LiveLesson;
import onbai.core.statistics.ItemFigures;
import org.jspecify.annotations.Nullable;

/** The analysis of one lesson. {@code students} counts those who answered any of its questions. */
public record LessonFigures(
        LiveLesson lesson, int students, @Nullable Double alpha, List<QuestionFigures> questions) {

    public boolean tooFew() {
        return students < ItemFigures.ENOUGH_ANSWERS;
    }

    QuestionFigures question(LiveItem item) {
        return questions.stream()
                .filter(question -> question.item().id() == item.id())
                .findFirst()
                .orElseThrow();
    }
}
