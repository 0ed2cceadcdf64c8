package onbai.platform.web;

import jakarta.inject.Singleton;
import java.util.UUID;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** This process among its peers. Its name is public, so it is never the host's. */
@Singleton
public class Replica {
    private final String name;
    private final boolean site;

    Replica(
            WebSettings settings,
            @ConfigProperty(name = "quarkus.http.host-enabled", defaultValue = "true") boolean site) {
        this.site = site;
        name = settings.replica()
                .orElseGet(() -> "r-" + UUID.randomUUID().toString().substring(0, 6));
    }

    /** False in a command such as {@code publish}, which runs without HTTP and is soon gone. */
    public boolean isSite() {
        return site;
    }

    public String name() {
        return name;
    }
}
