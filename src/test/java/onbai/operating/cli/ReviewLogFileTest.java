package onbai.operating.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import onbai.core.scheduling.Fsrs;
import onbai.core.scheduling.Rating;
import onbai.core.scheduling.ReviewLog;
import onbai.core.scheduling.ReviewLog.Review;
import onbai.testing.Programs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReviewLogFileTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "card_id,review_time,review_rating\n7,86400000000000,0\n7,1772398740000,3",
                "\uFEFF\"Card ID\";\"Review Time\";\"Review Rating\"\r\n;;\r\n7; 1772398740.0004 ;3.0\r\n",
                "My reviews\n\nreview_rating\tnote\tcard_id\treview_time\n3\ta,b\tx\t2026-03-01 20:59\n",
                "card_id,review_time,review_rating\n7,2026-03-02T03:59+07:00,3"
            })
    void aLogReadsAlikeHoweverItWasSaved(String text) throws IOException {
        assertThat(read(text)).containsExactly(new Review(0, 1772398740000L, 20513, Rating.GOOD));
    }

    @Test
    void aBadRowIsNamedWithItsLine() {
        assertThatThrownBy(() -> read("card_id,review_time,review_rating\n\n7,1.77E+12,3"))
                .hasMessageContaining("log.csv:3: review_time is \"1.77E+12\"");
        assertThatThrownBy(() -> read("card,time\n1,2")).hasMessageContaining("needs a header");
    }

    @Test
    void thePublicLogScoresAsPublished() throws IOException {
        ReviewLog log = ReviewLog.of(ReviewLogFile.read(Programs.corpora().resolve("fsrs/review-log.csv")));

        assertThat(log.scoredAfter(0.8)).isEqualTo(1_403);
        assertThat(log.logLossAfter(0.8, Fsrs.DEFAULT)).isCloseTo(0.4508, within(5e-5));
    }

    private List<Review> read(String text) throws IOException {
        return ReviewLogFile.read(Files.writeString(folder.resolve("log.csv"), text));
    }
}
