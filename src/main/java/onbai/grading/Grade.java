package onbai.grading;

import java.util.List;

/**
 * The judgement of one answer.
 *
 * @param score from 0 to 1
 * @param parts one verdict for each part of the answer, where the type judges parts
 */
public record Grade(Verdict verdict, double score, List<Verdict> parts) {
    public static final Grade UNREADABLE = new Grade(Verdict.UNREADABLE, 0, List.of());
}
