package onbai.platform.web;

import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.UUID;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** This process among its peers. Its name is public, so it is never the host's. */
@Singleton
public class Replica {
    private final String name;

    Replica(@ConfigProperty(name = "onbai.replica") Optional<String> configured) {
        name = configured.orElseGet(() -> "r-" + UUID.randomUUID().toString().substring(0, 6));
    }

    public String name() {
        return name;
    }
}
