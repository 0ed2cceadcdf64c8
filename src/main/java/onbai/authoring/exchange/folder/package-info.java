/** Writes a bank as a course folder, in Markdown that reads as if its author had typed it. */
package onbai.authoring.exchange.folder;
