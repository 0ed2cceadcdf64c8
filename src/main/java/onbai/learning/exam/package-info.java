/**
 * Getting ready for an exam: practice that leaves the schedule alone, and extra reviews that are spread up to a date.
 *
 * <p>Tables: exam.
 */
package onbai.learning.exam;
