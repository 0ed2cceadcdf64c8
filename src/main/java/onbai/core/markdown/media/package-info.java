/** The players that a page's sounds and videos become. */
package onbai.core.markdown.media;
