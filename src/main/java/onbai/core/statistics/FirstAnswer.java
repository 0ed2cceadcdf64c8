package onbai.core.statistics;

/**
 * A student's first answer to one question.
 *
 * @param item the question's index in its test
 * @param score from 0 to 1
 * @param mistake equal for equal wrong answers; {@link #NO_MISTAKE} for a right or an omitted one
 */
public record FirstAnswer(int item, double score, int mistake) {
    public static final int NO_MISTAKE = 0;
}
