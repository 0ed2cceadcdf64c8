/**
 * What an author has changed in the browser and not yet published, and the ways to change, read and publish it.
 *
 * <p>Tables: draft_file.
 */
package onbai.authoring.draft;
