package onbai.operating.demo;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.StringReader;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;

/** Rows on their way into the database, in the text format of {@code COPY}. */
final class Rows {

    /** In the order that their foreign keys need. */
    enum Into {
        ACCOUNT("id, email, name, created_at"),
        SIMULATED_ACCOUNT("account_id"),
        ENROLMENT("course_id, account_id, enrolled_at, active_at, cohort_id"),
        LESSON_PASSAGE("account_id, course_id, lesson_id, passed_at"),
        MARK("account_id, course_id, kind, subject_id, best_score, passed, marked_at"),
        CHECKPOINT_ATTEMPT("id, account_id, course_id, lesson_id, number, pass_mark, started_at, submitted_at, score, "
                + "passed, keys_shown"),
        CHECKPOINT_ANSWER("attempt_id, position, item_id, item_version_id, seed, answer, verdict, score"),
        CODE_RUN("account_id, course_id, item_id, item_version_id, purpose, language, source, sent_at, passed, total, "
                + "report"),
        ATTEMPT("account_id, item_id, number, item_version_id, answered_at, seed, answer, verdict, score, hinted, "
                + "revealed, copied, rating, study_day, stability, difficulty, step, due"),
        LEARNER_ITEM("account_id, course_id, item_id, attempts, done, first_score, last_answer, last_verdict, "
                + "answered_at, stability, difficulty, step, reviewed_at, due, reviews, lapses");

        private final String copy;

        Into(String columns) {
            copy = "copy " + name().toLowerCase(Locale.ROOT) + " (" + columns + ") from stdin";
        }
    }

    private final Map<Into, StringBuilder> tables = new EnumMap<>(Into.class);

    /** A list of strings becomes an array. */
    void add(Into table, @Nullable Object... values) {
        StringBuilder text = tables.computeIfAbsent(table, unused -> new StringBuilder());
        for (Object value : values) {
            if (value instanceof List<?> parts) {
                text.append(escape(parts.stream().map(Rows::element).collect(joining(",", "{", "}"))));
            } else {
                text.append(value == null ? "\\N" : value instanceof String string ? escape(string) : value);
            }
            text.append('\t');
        }
        text.setCharAt(text.length() - 1, '\n');
    }

    void copyTo(Connection connection) throws SQLException, IOException {
        for (Map.Entry<Into, StringBuilder> table : tables.entrySet()) {
            connection
                    .unwrap(PGConnection.class)
                    .getCopyAPI()
                    .copyIn(
                            table.getKey().copy,
                            new StringReader(table.getValue().toString()));
        }
    }

    private static String element(Object part) {
        return '"' + part.toString().replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }

    private static String escape(String text) {
        return text.replace("\\", "\\\\")
                .replace("\t", "\\t")
                .replace("\n", "\\n")
                .replace("\r", "\\r");
    }
}
