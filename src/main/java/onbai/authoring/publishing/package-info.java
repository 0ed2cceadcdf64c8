/** Turns an author's folder into an immutable revision, and keeps the identity of its lessons and items. */
package onbai.authoring.publishing;
