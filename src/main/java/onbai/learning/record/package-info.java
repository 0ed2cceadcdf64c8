/**
 * The record of work: three append-only logs, and what is derived from them. {@link onbai.learning.record.RecordOfWork}
 * is its one writer.
 *
 * <p>Tables: answer, judgement, review, undone_review, lesson_passage, item_state, work_result, judged_answer,
 * standing_review, item_memory, item_try, shown_solution.
 */
package onbai.learning.record;
