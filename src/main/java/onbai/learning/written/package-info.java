/**
 * Work that a person marks, as its student has it: writing, handing in, the mark and a second look.
 *
 * <p>Tables: written_draft, written_answer, written_mark, holding_item.
 */
package onbai.learning.written;
