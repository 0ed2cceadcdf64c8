/**
 * What instructors see of a whole class. Its pages read one row of totals for each student, which
 * {@code Recount} brings up to date first.
 *
 * <p>Tables: student_total, counted_syllabus.
 */
package onbai.teaching.report;
