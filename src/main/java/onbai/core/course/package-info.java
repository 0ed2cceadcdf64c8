/**
 * The model of a course as its authors wrote it. Pure data, stored as JSON in each revision: renaming a record
 * component changes the stored format.
 */
package onbai.core.course;
