package onbai.teaching.report;

/** How far a student is with a lesson. {@link LessonStates} stores the ordinal. */
enum Stage {
    NEW,
    BEGUN,
    DONE
}
