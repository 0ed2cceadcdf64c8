package onbai.authoring.draft;

import com.google.common.base.CharMatcher;
import java.text.Normalizer;
import onbai.platform.web.Refusal;

/** The titles that an author types into a form. */
final class Titles {
    private static final int LONGEST = 200;

    private Titles() {}

    static String checked(String typed) {
        String title = CharMatcher.whitespace()
                .or(CharMatcher.javaIsoControl())
                .trimAndCollapseFrom(Normalizer.normalize(typed, Normalizer.Form.NFC), ' ');
        if (title.isEmpty() || title.length() > LONGEST) {
            throw Refusal.invalid("editor.titleLength", LONGEST);
        }
        return title;
    }
}
