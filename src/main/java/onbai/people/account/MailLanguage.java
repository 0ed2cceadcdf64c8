package onbai.people.account;

import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.util.Map;
import onbai.platform.web.Language;

/** The language of the mail that an account gets when no request says which to use. */
@Singleton
public class MailLanguage {

    @Transactional
    public void set(Viewer viewer, Language language) {
        Account.update("language = :language where id = :id", Map.of("language", language.tag(), "id", viewer.id()));
    }
}
