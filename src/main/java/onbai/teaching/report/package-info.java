/**
 * What instructors see of their students. Pages about a whole class read one row of totals for each student, which
 * {@code Recount} brings up to date first.
 *
 * <p>Tables: student_total.
 */
package onbai.teaching.report;
