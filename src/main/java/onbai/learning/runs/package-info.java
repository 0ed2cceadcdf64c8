/**
 * Items that are run instead of graded at once: programs and experiments, their queue and their replies.
 *
 * <p>Tables: run.
 */
package onbai.learning.runs;
