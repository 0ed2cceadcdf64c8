package onbai.teaching.lmsfile;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A row of the course's gradebook.
 *
 * @param number from the class list, or empty, as is {@code listEmail}
 * @param confirmed whether the account's {@code email} is known to be theirs
 * @param figures one for each {@link Source}
 */
public record GradedStudent(
        long id, String name, String number, String listEmail, String email, boolean confirmed, List<Figure> figures) {

    /** {@code score} runs from 0 to 1, and is null if there is none. A {@code pending} one may yet change. */
    record Figure(@Nullable Double score, boolean pending) {}

    /** What tells them from a namesake. */
    public String detail() {
        return number.isEmpty() ? email : number;
    }
}
