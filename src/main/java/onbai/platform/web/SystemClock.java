package onbai.platform.web;

import io.quarkus.arc.DefaultBean;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;

/** The one source of a request's time, SQL included, so that tests can move it. */
class SystemClock {
    /** It ticks in microseconds, as PostgreSQL does, so that a time reads back as it was written. */
    @Produces
    @Singleton
    @DefaultBean
    Clock clock() {
        InstantSource micros = () -> Instant.now().truncatedTo(ChronoUnit.MICROS);
        return micros.withZone(ZoneOffset.UTC);
    }
}
