package onbai.learning.written;

import onbai.core.written.Writing;
import onbai.platform.web.Refusal;

/** Where a student's writing lies until it is handed in: a lesson's draft, or a question of an attempt. */
public interface UnsentWriting {
    long student();

    long item();

    Writing read();

    /** Call it with the student's account locked since {@link #read}. It refuses once no more is taken. */
    void write(Writing writing);

    /** {@code typed} in place of the text, if that is within the limit. */
    default Writing readWith(String typed) {
        Writing writing = read().withText(typed);
        if (writing.text().length() > Writing.LONGEST) {
            throw Refusal.invalid("written.tooLong", Writing.LONGEST);
        }
        return writing;
    }
}
