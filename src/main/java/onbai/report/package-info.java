/** What instructors see of their students. Staff and visitors count in no report. */
package onbai.report;
