/**
 * The daily mail that says reviews are due, for learners who have asked for it.
 *
 * <p>Tables: reminder.
 */
package onbai.learning.reminders;
