package onbai.learning.enrolment;

/** A named group of a course's students. A student is in one at most. */
public record Cohort(long id, String name, String joinCode) {}
