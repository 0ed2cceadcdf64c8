package onbai.testing;

import io.quarkus.arc.Arc;
import io.quarkus.test.junit.callback.QuarkusTestBeforeEachCallback;
import io.quarkus.test.junit.callback.QuarkusTestMethodContext;
import java.time.Duration;

/** Starts each test between 06:00 and 18:00 UTC, so that a day turns only where the test moves the clock over it. */
public class Daytime implements QuarkusTestBeforeEachCallback {

    @Override
    public void beforeEach(QuarkusTestMethodContext context) {
        TestClock clock = Arc.requireContainer().select(TestClock.class).get();
        Duration sinceSix =
                Duration.ofSeconds(clock.instant().minus(Duration.ofHours(6)).getEpochSecond() % 86_400);
        if (sinceSix.toHours() >= 12) {
            clock.advance(Duration.ofDays(1).minus(sinceSix));
        }
    }
}
