/** Who is in which course, and in which of its cohorts. */
package onbai.learning.enrolment;
