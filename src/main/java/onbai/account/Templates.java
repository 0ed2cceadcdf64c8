package onbai.account;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import java.util.List;

@CheckedTemplate(basePath = "account")
final class Templates {
    private Templates() {}

    static native TemplateInstance signUp(Form form);

    static native TemplateInstance signIn(Form form);

    static native TemplateInstance firstAdmin(Form form, String token);

    /** {@code section} is the one whose form was just sent, or empty. */
    static native TemplateInstance account(Form form, String zone, List<String> zones, String section);

    static native TemplateInstance sessions(List<OwnSessions.Listed> sessions, boolean ended);
}
