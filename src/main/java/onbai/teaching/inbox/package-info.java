/**
 * Staff's side of discussion: what waits for an answer, and their notices to a class.
 *
 * <p>Tables: notice.
 */
package onbai.teaching.inbox;
