/**
 * Who is in which course, and in which of its cohorts.
 *
 * <p>Tables: enrolment, cohort, learner, student.
 */
package onbai.learning.enrolment;
