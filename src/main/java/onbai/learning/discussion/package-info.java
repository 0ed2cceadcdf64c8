/**
 * Questions and answers on a lesson, a passage or an item. {@code Threads} has the one rule of who sees which.
 *
 * <p>Tables: thread, post, post_evidence, post_vote, muted_person, quiet_course.
 */
package onbai.learning.discussion;
