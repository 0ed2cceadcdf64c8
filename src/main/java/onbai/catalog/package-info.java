/**
 * The courses that are on the site, held in memory by every replica, their staff, and the format they are stored in.
 *
 * <p>Tables: course_staff, course_starter, lesson_part.
 */
package onbai.catalog;
