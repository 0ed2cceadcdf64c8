package onbai.platform.metrics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import onbai.testing.Client;
import org.junit.jupiter.api.Test;

@QuarkusTest
class MetricsTest {

    @Inject
    LiveFigures figures;

    @Test
    void metricsAreNotPublic() {
        Client.visitor().get("/q/metrics").expect(404);
    }

    @Test
    void aReplySaysHowItWasMadeAndCountsInTheLiveFigures() {
        Client lan = Client.visitor().signUp("Lan");
        assertThat(lan.get("/api/v1/me").header("Server-Timing")).matches("session;desc=miss, app;dur=\\d+\\.\\d\\d");
        await().untilAsserted(() ->
                assertThat(lan.get("/account").header("Server-Timing")).startsWith("session;desc=hit, "));
        await().untilAsserted(() -> {
            lan.get("/api/v1/me");
            Figures now = figures.now();
            assertThat(now.traffic().requestsPerSecond()).isPositive();
            assertThat(now.traffic().p50Millis())
                    .isPositive()
                    .isLessThanOrEqualTo(now.traffic().p99Millis());
            assertThat(now.traffic().hitRate()).isPositive();
            assertThat(now.pool().active() + now.pool().idle())
                    .isBetween(1L, now.pool().most());
            assertThat(now.redisUp()).isTrue();
        });
    }
}
