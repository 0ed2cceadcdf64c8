/** Who is in a course and who teaches it: cohorts, class lists, invitations, leaving and removal. */
package onbai.teaching.classes;
