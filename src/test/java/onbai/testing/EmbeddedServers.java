package onbai.testing;

import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.common.QuarkusTestResourceLifecycleManager;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import onbai.platform.embedded.Addresses;
import onbai.platform.embedded.Servers;
import onbai.platform.embedded.Throwaway;

/** Gives every {@code @QuarkusTest} of a run one new PostgreSQL and Redis, and a free HTTP port. */
@QuarkusTestResource(EmbeddedServers.class)
public class EmbeddedServers implements QuarkusTestResourceLifecycleManager {

    private Servers servers;

    @Override
    public Map<String, String> start() {
        try {
            servers = new Servers(Throwaway.folder("onbai-test"), Servers.Use.THROWAWAY, System.err::println);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Map<String, String> properties =
                new HashMap<>(servers.open(Addresses.NONE).properties());
        properties.put("quarkus.http.test-port", "0");
        return properties;
    }

    @Override
    public void stop() {
        if (servers != null) {
            servers.close();
        }
    }
}
