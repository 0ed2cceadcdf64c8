package onbai.platform.mail;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import jakarta.mail.Message;
import jakarta.mail.MessagingException;
import jakarta.mail.Session;
import jakarta.mail.Transport;
import jakarta.mail.internet.InternetAddress;
import jakarta.mail.internet.MimeMessage;
import java.util.Optional;
import java.util.regex.Pattern;
import onbai.platform.web.Refusal;
import onbai.platform.web.SiteUrl;

/** Hands letters to the mail server. Templates ask {@code inject:mailer.configured}. */
@Named
@ApplicationScoped
public class Mailer {

    private static final Pattern LINK = Pattern.compile("https?://\\S+");

    private final Optional<Smtp> server;

    @Inject
    Mailer(SiteUrl site) {
        this(Smtp.of(System.getenv(), site.configured()));
    }

    public Mailer(Optional<Smtp> server) {
        this.server = server;
    }

    public boolean isConfigured() {
        return server.isPresent();
    }

    /** Refuses a request that only mail could serve, on a site that sends none. */
    public void require() {
        if (!isConfigured()) {
            throw new Refusal(409, "mail.off");
        }
    }

    public String link(String path) {
        return smtp().site + path;
    }

    /** Blocks until the server has taken the letter. */
    public void send(Letter letter) {
        Smtp smtp = smtp();
        try {
            var message = new MimeMessage(Session.getInstance(smtp.properties));
            message.setFrom(smtp.from);
            message.setRecipient(Message.RecipientType.TO, new InternetAddress(letter.to(), true));
            message.setSubject(CharMatcher.whitespace().collapseFrom(letter.subject(), ' '), UTF_8.name());
            message.setText(letter.text(), UTF_8.name());
            message.setHeader("Auto-Submitted", "auto-generated");
            if (letter.unsubscribeUrl() != null) {
                message.setHeader("List-Unsubscribe", "<" + letter.unsubscribeUrl() + ">");
                message.setHeader("List-Unsubscribe-Post", "List-Unsubscribe=One-Click");
            }
            Transport.send(message, smtp.user, smtp.password);
        } catch (MessagingException failure) {
            // Without its cause: a spam filter may quote the link, and this goes to the log and the jobs page.
            throw new IllegalStateException(
                    "The mail was not sent: " + LINK.matcher(failure.toString()).replaceAll("(link)"));
        }
    }

    private Smtp smtp() {
        return server.orElseThrow(() -> new IllegalStateException("This replica has no ONBAI_SMTP_URL."));
    }
}
