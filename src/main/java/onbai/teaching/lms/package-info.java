/**
 * A school's LMS and our classes: its launches, its courses as cohorts, its rosters, and the grades that go back to it.
 *
 * <p>Tables: lms_class, lms_column, lms_member, lms_score, lms_student, lms_user.
 */
package onbai.teaching.lms;
