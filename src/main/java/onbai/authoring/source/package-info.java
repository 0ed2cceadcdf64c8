/**
 * The files that each revision was read from, and the edits made to them in the browser, which a folder must not undo.
 *
 * <p>Tables: course_source, source_edit.
 */
package onbai.authoring.source;
