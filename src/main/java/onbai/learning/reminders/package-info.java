/** The daily mail that says reviews are due, for learners who have asked for it. */
package onbai.learning.reminders;
