package onbai.teaching.analysis;

import static java.util.Objects.requireNonNull;

import jakarta.inject.Singleton;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import onbai.catalog.ItemVersions;
import onbai.catalog.LiveItem;
import onbai.core.statistics.ItemFigures;
import onbai.learning.regrade.StoredAnswer;
import onbai.platform.database.Sql;
import onbai.platform.web.Language;

/** Picks the questions that need an instructor, and says why. */
@Singleton
public record FixList(Sql sql, ItemVersions versions) {
    /** {@code answer} is the wrong answer in question, in words, or empty. */
    public record Fix(QuestionFigures question, QuestionFigures.Concern concern, String answer) {

        public Typeset reason(Language language) {
            ItemFigures.Mistake mistake = question.mistake();
            return question.quoting(language.text(
                    concern.titleKey() + "_why",
                    answer,
                    mistake == null ? 0 : mistake.students(),
                    question.figures().answers(),
                    question.facility(language)));
        }
    }

    /** By concern, and then by how many marks the class lost. */
    List<Fix> of(List<QuestionFigures> questions, int most) {
        return questions.stream()
                .filter(question -> question.concern() != null)
                .sorted(Comparator.comparing((QuestionFigures question) -> requireNonNull(question.concern()))
                        .thenComparingDouble(question -> -marksLost(question.figures())))
                .limit(most)
                .map(question -> new Fix(question, requireNonNull(question.concern()), mistakeInWords(question)))
                .toList();
    }

    private static double marksLost(ItemFigures figures) {
        return figures.answers() * (1 - Objects.requireNonNullElse(figures.facility(), 1.0));
    }

    private String mistakeInWords(QuestionFigures question) {
        LiveItem item = question.item();
        boolean inCheckpoint = item.lesson().isCheckpoint();
        return Optional.ofNullable(question.mistake())
                .flatMap(mistake -> sql.query("""
                        select item_version_id, seed, parts from answer
                        where (account_id, item_id, attempt_id is not null) = (:student, :item, :inCheckpoint) and first_try limit 1""")
                        .bind("student", mistake.firstStudent())
                        .bindMap(Map.of("item", item.id(), "inCheckpoint", inCheckpoint))
                        .mapTo(StoredAnswer.class)
                        .findOne())
                .map(first -> first.given(item.course(), versions::get).inWords())
                .orElse("");
    }
}
