/**
 * Turns an author's folder into an immutable revision, and says beforehand what that does to students.
 *
 * <p>Tables: publish_token, served_folder.
 */
package onbai.authoring.publishing;
