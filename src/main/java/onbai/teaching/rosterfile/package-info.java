/** Whom each row of an uploaded table is about. Class lists, files of scores and an LMS's gradebooks all go by it. */
package onbai.teaching.rosterfile;
