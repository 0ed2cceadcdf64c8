package onbai.teaching.rosterfile;

import java.util.regex.Pattern;
import onbai.learning.enrolment.Cohorts;
import onbai.platform.mail.Address;
import onbai.platform.mail.Domains;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * One student of a class list. A value that the list does not give is empty.
 *
 * @param line the row's number in a spreadsheet
 * @param problem why it cannot be imported
 */
public record RosterRow(
        long line,
        String name,
        String email,
        String number,
        String cohort,
        @Nullable Refusal problem) {
    private static final int LONGEST_NAME = 100;
    private static final int LONGEST_NUMBER = 40;

    /** What Excel makes of a long number in a narrow column. Its digits are lost. */
    private static final Pattern ROUNDED = Pattern.compile("\\d[.,]\\d+E\\+\\d+");

    public boolean isIdentified() {
        return !email.isEmpty() || !number.isEmpty();
    }

    /** Keeps the first problem. */
    public RosterRow refused(String key, Object... arguments) {
        return problem != null
                ? this
                : new RosterRow(line, name, email, number, cohort, Refusal.invalid(key, arguments));
    }

    RosterRow checked() {
        if (!email.isEmpty()
                && Address.of(email)
                        .map(Domains::of)
                        .filter(domain -> domain.contains("."))
                        .isEmpty()) {
            return refused("roster.badEmail");
        } else if (name.length() > LONGEST_NAME) {
            return refused("roster.longName", LONGEST_NAME);
        } else if (number.length() > LONGEST_NUMBER) {
            return refused("roster.longNumber", LONGEST_NUMBER);
        } else if (ROUNDED.matcher(number).matches()) {
            return refused("roster.roundedNumber");
        } else if (cohort.length() > Cohorts.LONGEST_NAME) {
            return refused("classes.cohortNameNeeded", Cohorts.LONGEST_NAME);
        }
        return this;
    }
}
