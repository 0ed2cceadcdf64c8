/**
 * The daily queue, a learner's view of their memory, and the models that are fitted to their reviews.
 *
 * <p>Tables: suspended_item, scheduled_item, review_setting, review_plan, review_tally, memory_model, course_intake.
 */
package onbai.learning.review;
