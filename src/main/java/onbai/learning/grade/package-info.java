/**
 * A student's grade with its arithmetic, as it stands now or as it was when their cohort was archived.
 *
 * <p>Tables: work_elsewhere, frozen_work, frozen_mark, frozen_student.
 */
package onbai.learning.grade;
