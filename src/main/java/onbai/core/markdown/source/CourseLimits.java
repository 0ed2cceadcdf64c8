package onbai.core.markdown.source;

/** The most that a course may hold. The authors' manual states these. */
public final class CourseLimits {
    public static final int MEGABYTE = 1024 * 1024;

    public static final int MARKDOWN_BYTES = MEGABYTE;
    public static final int MARKDOWN_LINES = 30_000;

    /** With its pictures, which are held in memory. */
    public static final int NOTEBOOK_BYTES = 15 * MEGABYTE;

    /** MyST's; further ones are not found. */
    public static final int LABELS = 50_000;

    public static final int PARAGRAPH_LINES = 2_000;
    static final int LINKED_FILE_BYTES = 200 * MEGABYTE;
    static final int COURSE_MARKDOWN_BYTES = 100 * MEGABYTE;
    static final int EXERCISE_BYTES = 8 * MEGABYTE;
    static final int EXERCISE_FILES = 500;
    public static final int INCLUDES = 1_000;
    public static final int INCLUDE_DEPTH = 8;
    public static final int INCLUDED_CHARACTERS = 4 * MEGABYTE;
    static final int FILES = 50_000;
    static final int FOLDER_DEPTH = 16;
    static final int SLUG_LENGTH = 255;
    public static final int TITLE_LENGTH = 500;
    public static final int LESSONS = 5_000;
    public static final int ITEMS = 60_000;
    public static final int DIFFERENT_WORDS = 300_000;

    /** As read, in the bytes of a {@link onbai.core.course.Footprint}. Such a course publishes under a heap of 512 MB. */
    public static final int COURSE_SIZE = 128 * MEGABYTE;

    public static final int LESSON_SIZE = 16 * MEGABYTE;

    /** Signs of markup in a lesson's text or in one part of an item. Each may become several nodes of a syntax tree. */
    public static final int SYMBOLS = 100_000;

    static final int PROBLEMS = 10_000;
    static final int PROBLEM_LENGTH = 1_000;

    public static final int ITEMS_IN_LESSON = 5_000;
    public static final int BLANKS_IN_ITEM = 50;
    public static final int OPTIONS_IN_ITEM = 50;

    /** A longer line is not taken for a component, or for a heading with attributes. */
    public static final int TAG_LENGTH = 1_000;

    /** Of quotes, lists, emphasis and HTML elements inside one another. */
    public static final int NESTING = 100;

    /** Symbols times length, summed over paragraphs: one of 50,000 characters with 4,000 symbols reaches it. */
    public static final long PARSER_WORK = 200_000_000;

    private CourseLimits() {}
}
