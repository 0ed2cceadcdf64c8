/**
 * Writes what a publish or a rollback leaves behind: revisions, files, and the identities of lessons and items.
 *
 * <p>Tables: course, revision, lesson, item, item_version, former_lesson_slug, former_item_id, course_file,
 * course_file_slice.
 */
package onbai.catalog.store;
