package onbai.people.account;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import java.util.List;

@CheckedTemplate(basePath = "account")
final class Templates {
    private Templates() {}

    static native TemplateInstance signUp(Form form, SignUpRules.Way way);

    static native TemplateInstance finishSignUp(Form form, String token);

    static native TemplateInstance forgotten(Form form);

    static native TemplateInstance checkMail();

    static native TemplateInstance newPassword(Form form, String token);

    static native TemplateInstance confirm(String email, String token);

    /** {@code created} is the token that was just made, or empty. */
    static native TemplateInstance tokens(Form form, List<ApiTokens.Listed> tokens, String created);

    /** {@code reasonKey} names the message that says why the visitor was sent here, or is empty. */
    static native TemplateInstance signIn(Form form, String reasonKey);

    static native TemplateInstance firstAdmin(Form form, String token);

    /** {@code section} is the one whose form was just sent, or empty. */
    static native TemplateInstance account(
            Form form, String zone, List<String> zones, String section, boolean confirmed, boolean hasPassword);

    static native TemplateInstance sessions(List<OwnSessions.Listed> sessions, boolean ended);
}
