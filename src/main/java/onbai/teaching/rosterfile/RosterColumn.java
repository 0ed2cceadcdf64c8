package onbai.teaching.rosterfile;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import onbai.core.grading.text.TextForms;

/** The columns that a class list may have, with their headings in English and Vietnamese. */
public enum RosterColumn {
    FULL_NAME("full name, student name, student, họ tên, họ và tên, họ tên sinh viên, họ và tên sinh viên, "
            + "họ và tên học sinh, họ và tên học viên, tên sinh viên, tên học viên, tên học sinh"),
    /** Stands before {@link #NAME}. */
    VIETNAMESE_FAMILY_NAME("họ, họ đệm, họ lót, họ và tên đệm, họ và tên lót, họ tên đệm"),
    NAME("name, first name, given name, tên, tên đệm và tên"),
    FAMILY_NAME("last name, family name, surname"),
    EMAIL("email, email address, mail, student email, địa chỉ email, thư điện tử, địa chỉ thư điện tử"),
    NUMBER("student id, student number, student no, id number, mssv, msv, mã sv, mã số sv, mã sinh viên, "
            + "mã số sinh viên, mã học viên, mã học sinh, mã hs, sis user id, số id, mã số id, mã số"),
    /** An address or an ID, as the school has it. */
    CANVAS_LOGIN("sis login id"),
    COHORT("cohort, class, section, lớp, lớp học, mã lớp");

    private static final int LONGEST_HEADING = 60;

    @SuppressWarnings("ImmutableEnumChecker") // Stream.toList() is unmodifiable.
    private final List<String> headings;

    RosterColumn(String headings) {
        this.headings =
                Arrays.stream(headings.split(",")).map(RosterColumn::letters).toList();
    }

    /** Blind to letter case, accents, spacing, and punctuation other than separators. */
    public static Optional<RosterColumn> headed(String cell) {
        String heading = cell.length() > LONGEST_HEADING ? "" : letters(cell);
        return Arrays.stream(values())
                .filter(column -> column.headings.contains(heading))
                .findFirst();
    }

    /** What is compared of a heading. */
    public static String letters(String text) {
        return TextForms.fold(text).replaceAll("[^\\p{L}\\p{N},;\t]", "");
    }
}
