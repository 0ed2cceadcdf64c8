/**
 * Files that belong to a person. Whoever uses them decides who else may read one.
 *
 * <p>Tables: personal_file, personal_file_slice.
 */
package onbai.people.files;
