package onbai.authoring.exchange.bank;

import java.util.List;

/** The most that an import takes. The manual states these. */
public final class ImportLimits {
    public static final int MEGABYTE = 1024 * 1024;

    public static final int TEXT_FILE_BYTES = 100 * MEGABYTE;
    public static final int MEDIA_FILE_BYTES = 20 * MEGABYTE;
    public static final int ENTRIES = 200_000;
    public static final int QUESTIONS_IN_ENTRY = 500;
    public static final int ANSWERS_IN_GAP = 500;
    public static final int TEXT_CHARACTERS = 500_000;

    /** Of all prompts and backs together, which templates can make far longer than the file. */
    public static final int BANK_CHARACTERS = 200_000_000;

    /** Of HTML elements, XML elements or cloze deletions inside one another. */
    public static final int NESTING = 200;

    private ImportLimits() {}

    public static void requireFewAnswers(List<?> answers) {
        if (answers.size() > ANSWERS_IN_GAP) {
            throw new Unfit("It lists more than " + ANSWERS_IN_GAP + " answers for one gap.");
        }
    }
}
