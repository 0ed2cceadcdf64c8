package onbai.teaching.report;

import onbai.teaching.classes.Classroom;

/**
 * What every page about a class starts from.
 *
 * @param behind some students' totals are still being counted
 */
public record ClassReport(Classroom room, Syllabus syllabus, boolean behind) {}
