/**
 * Judging answers again, after a key was mended, a spelling accepted or an exercise's cases changed.
 *
 * <p>Tables: accepted_answer, regrade.
 */
package onbai.learning.regrade;
