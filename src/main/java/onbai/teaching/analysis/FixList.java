package onbai.teaching.analysis;

import static java.util.Objects.requireNonNull;

import jakarta.inject.Singleton;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import onbai.core.course.Item;
import onbai.core.grading.Showing;
import onbai.core.grading.Vocabulary;
import onbai.core.statistics.ItemFigures;
import onbai.platform.database.Database;
import onbai.platform.database.StoredJson;
import onbai.platform.web.Language;

/** Picks the questions that need an instructor, and says why. */
@Singleton
public class FixList {
    /** {@code answer} is the wrong answer in question, in words, or empty. */
    public record Fix(QuestionFigures question, QuestionFigures.Concern concern, String answer) {

        public String reason(Language language) {
            ItemFigures.Mistake mistake = question.mistake();
            return language.text(
                    concern.titleKey() + "_why",
                    answer,
                    mistake == null ? 0 : mistake.students(),
                    question.figures().answers(),
                    Objects.requireNonNullElse(question.figures().facility(), 0.0));
        }
    }

    private final Database database;

    FixList(Database database) {
        this.database = database;
    }

    /** By concern, and then by how many marks the class lost. */
    List<Fix> of(List<QuestionFigures> questions, int most) {
        List<QuestionFigures> worst = questions.stream()
                .filter(question -> question.concern() != null)
                .sorted(Comparator.comparing((QuestionFigures question) -> requireNonNull(question.concern()))
                        .thenComparingDouble(question -> -marksLost(question.figures())))
                .limit(most)
                .toList();
        Map<Long, String> answers = mistakesInWords(worst);
        return worst.stream()
                .map(question -> new Fix(
                        question,
                        requireNonNull(question.concern()),
                        answers.getOrDefault(question.item().id(), "")))
                .toList();
    }

    private static double marksLost(ItemFigures figures) {
        return figures.answers() * (1 - Objects.requireNonNullElse(figures.facility(), 1.0));
    }

    private Map<Long, String> mistakesInWords(List<QuestionFigures> questions) {
        List<QuestionFigures> missed = questions.stream()
                .filter(question -> question.mistake() != null)
                .toList();
        Map<Long, String> words = new HashMap<>();
        database.list(
                        """
                        select given.*, content
                        from unnest(?::bigint[], ?::bigint[], ?::boolean[]) as wanted (account, item, checkpoint),
                        lateral (select * from standing_answer
                                 where (account_id, item_id, in_checkpoint) = (account, item, checkpoint) and is_first
                                 limit 1) given
                        join item_version on id = item_version_id""",
                        row -> Map.entry(
                                row.asLong("item_id"),
                                Given.inWords(
                                        new Showing(
                                                StoredJson.read(row.text("content"), Item.class),
                                                questions.get(0).item().course().lang(),
                                                Vocabulary.EMPTY,
                                                row.asLong("seed")),
                                        row.list("answer", String[].class))),
                        missed.stream()
                                .mapToLong(one -> requireNonNull(one.mistake()).firstStudent())
                                .toArray(),
                        missed.stream().mapToLong(one -> one.item().id()).toArray(),
                        missed.stream()
                                .map(one -> one.item().lesson().isCheckpoint())
                                .toArray(Boolean[]::new))
                .forEach(entry -> words.put(entry.getKey(), entry.getValue()));
        return words;
    }
}
