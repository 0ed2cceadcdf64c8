package onbai.core.grading;

/** What a student hands in. The API, reports and exports go by this, so they need not know the types. */
public enum AnswerForm {
    /** The student's own judgement, from "1" to "4". */
    RATING,
    /** A text for each blank. */
    WORDS,
    /** A quantity for each blank. */
    NUMBERS,
    /** A text for each gap, of which some are formulas or drop-down lists, or not all are of one kind. */
    MIXED,
    ONE_OPTION,
    /** The ids of the chosen options, in any order. */
    SEVERAL_OPTIONS,
    /** Every option's id, first to last. */
    SEQUENCE,
    /** An option's id, or nothing, for each row. */
    OPTION_PER_ROW,
    /** Something that has to be run before it can be judged. */
    RUN,
    /** A text and files, for a person to mark. */
    WRITING;

    public boolean isChoice() {
        return this == ONE_OPTION || this == SEVERAL_OPTIONS;
    }
}
