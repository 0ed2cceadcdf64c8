package onbai.core.grading.gap;

import java.util.Map;
import onbai.core.grading.arithmetic.Real;

/**
 * All that a gap may know of its question as one student was asked it.
 *
 * @param numbers drawn for its {@code Given:} lines
 * @param question its text with the drawn numbers in place, and {@code _____} for each gap
 * @param after the HTML that follows this gap, to the end of the question
 */
public record GapContext(String lang, Map<String, Real> numbers, String question, String after) {}
