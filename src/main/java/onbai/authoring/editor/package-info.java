/** The pages on which an author starts a course, writes it beside a preview, and publishes it. */
package onbai.authoring.editor;
