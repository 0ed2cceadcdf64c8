/**
 * Videos on the other sites that the admin lists, which play inside a page once the reader asks.
 *
 * <p>Tables: video_host.
 */
package onbai.learning.video;
