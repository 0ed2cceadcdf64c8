package onbai.operating.admin;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import onbai.people.account.AuditLog;
import onbai.platform.web.Language;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AuditDetailTest {
    @ParameterizedTest
    @CsvSource({
        "Lớp A · +7 d, Lớp A · +7 ngày",
        "← * -14 d, ← * -14 ngày",
        "Vitamin +3 dose · +0 d / – / +9 d · −10%, Vitamin +3 dose · +0 ngày / – / +9 ngày · −10%"
    })
    void daysAreInTheReadersLanguage(String stored, String shown) {
        var event =
                new AuditPage.Event(Instant.EPOCH, AuditLog.Action.DATES_CHANGED, 0, null, null, 0, null, null, stored);

        assertThat(event.detailIn(Language.VI)).isEqualTo(shown);
    }

    @ParameterizedTest
    @CsvSource({"CI, Token “CI”", "(browser), In the browser", "'', The server"})
    void aPublishSaysWhereItCameFrom(String stored, String shown) {
        var event = new AuditPage.Event(Instant.EPOCH, AuditLog.Action.PUBLISH, 0, null, stored, 0, null, null, "#2");

        assertThat(event.source(Language.EN)).isEqualTo(shown);
    }
}
