/** A page's pictures, sounds and videos: their sizes, their players, and the files that only pass for one. */
package onbai.core.markdown.media;
