/**
 * Reads folders of Markdown into courses; {@link onbai.core.markdown.ContentFolder} is the way in. Items are cut out of a
 * lesson, and keys out of items, before the Markdown parser sees the text, so no rendered form can hold a key.
 */
package onbai.core.markdown;
