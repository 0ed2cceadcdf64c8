/** What the names of files and the addresses of other sites say about sound and video. */
package onbai.core.media;
