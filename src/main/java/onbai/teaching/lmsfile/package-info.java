/**
 * Fills in the gradebook file that Canvas or Moodle exports, for a school whose LMS is not connected.
 *
 * <p>Tables: lms_file.
 */
package onbai.teaching.lmsfile;
