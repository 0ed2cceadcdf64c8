package onbai.learning.certificates;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.time.LocalDate;
import java.time.format.FormatStyle;
import onbai.platform.web.Language;

/** What was true on the day when it was issued. */
@Entity
@SuppressWarnings("NullAway.Init")
public class Certificate extends PanacheEntityBase {

    @Id
    String code;

    long accountId;
    long courseId;
    public String holder;
    public String courseTitle;
    public String courseLang;
    public int lessons;
    public LocalDate issuedOn;

    public String url() {
        return "/certificates/" + code;
    }

    public String date(Language language) {
        return language.date(issuedOn, FormatStyle.LONG);
    }
}
