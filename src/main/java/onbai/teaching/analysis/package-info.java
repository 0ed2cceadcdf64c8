/**
 * Item analysis, and the pages on which an instructor accepts an answer or orders a regrade.
 *
 * <p>Tables: answer_sheet.
 */
package onbai.teaching.analysis;
