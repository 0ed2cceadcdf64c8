/**
 * How instructors arrange a class, and the links by which people join it: class lists, invitations, premium access.
 *
 * <p>Tables: roster_place, roster_upload, roster_invitation, instructor_invitation, class_link.
 */
package onbai.teaching.classes;
