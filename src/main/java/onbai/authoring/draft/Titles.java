package onbai.authoring.draft;

import onbai.authoring.publishing.OneLine;
import onbai.platform.web.Refusal;

/** The titles that an author types into a form. */
final class Titles {
    private static final int LONGEST = 200;

    private Titles() {}

    static String checked(String typed) {
        String title = OneLine.composed(typed);
        if (title.isEmpty() || title.length() > LONGEST) {
            throw Refusal.invalid("editor.titleLength", LONGEST);
        }
        return title;
    }
}
