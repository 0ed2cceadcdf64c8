package onbai.lab.experiments;

import io.quarkus.arc.All;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import io.smallrye.config.ConfigMapping;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import onbai.catalog.LiveItem;
import onbai.core.grading.Lab;
import onbai.platform.cache.Cache;
import onbai.platform.cache.RedisLink;
import onbai.platform.database.OwnConnection;
import onbai.platform.metrics.LiveFigures;
import onbai.platform.web.Replica;
import org.jspecify.annotations.Nullable;

/** The experiments, and the equipment that this replica lends to their runs. */
@Singleton
public class Laboratory {

    private static final Duration REDIS_DEADLINE = Duration.ofSeconds(2);

    @ConfigMapping(prefix = "onbai")
    public interface Settings {
        Optional<String> lab();
    }

    private final List<Experiment> experiments;
    private final boolean open;
    private final RedisLink site;
    private final Peers peers;
    private final Cache cache;
    private final Instance<OwnConnection> connections;
    private final Replica replica;
    private final LiveFigures figures;
    private @Nullable Beacon beacon;

    Laboratory(
            @All List<Experiment> experiments,
            Settings settings,
            RedisLink site,
            Cache cache,
            Instance<OwnConnection> connections,
            Replica replica,
            LiveFigures figures) {
        this.experiments = experiments;
        this.open = isOn(settings.lab().orElse("on"));
        this.site = site;
        this.peers = new Peers(site.apart(REDIS_DEADLINE), "lab:{replicas}");
        this.cache = cache.apart(peers.link(), "lab-load");
        this.connections = connections;
        this.replica = replica;
        this.figures = figures;
    }

    static boolean isOn(String setting) {
        return switch (setting.strip().toLowerCase(Locale.ROOT)) {
            case "on" -> true;
            case "off" -> false;
            default -> throw new IllegalArgumentException("ONBAI_LAB must be on or off, but is " + setting);
        };
    }

    public boolean isOpen() {
        return open;
    }

    /** The key of the message that says why no experiment can run now. */
    public Optional<String> obstacle() {
        if (!open) {
            return Optional.of("lab.off");
        }
        return site.isUp() ? Optional.empty() : Optional.of("lab.noRedis");
    }

    Experiment experiment(String name) {
        return experiments.stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    public Experiment experiment(LiveItem item) {
        return experiment(Lab.experiment(item.content()));
    }

    /** Blocks. Without Redis, a replica knows only of itself. */
    public List<Peer> replicas() {
        List<Peer> living = obstacle().isEmpty() ? peers.living() : List.of();
        return living.isEmpty() ? List.of(self()) : living;
    }

    /** Blocks. The run's rows are deleted when it ends, however it ends. */
    public Findings run(UUID id, Setup setup) {
        // A second try must not find the keys of the first.
        var keys = new Keys(peers.link(), "lab:" + UUID.randomUUID() + ":");
        try (var rows = new Rows(id, () -> connections.get().named("onbai-lab"))) {
            return experiment(setup.experiment()).run(new Bench(keys, rows, cache, peers), setup);
        }
    }

    Peers peers() {
        return peers;
    }

    Peer self() {
        return new Peer(replica.name(), figures.traffic(), figures.pool());
    }

    void start(@Observes StartupEvent started) {
        if (replica.isSite() && open) {
            beacon = new Beacon(peers, this::self).start();
        }
    }

    void stop(@Observes ShutdownEvent stopping) {
        if (beacon != null) {
            beacon.close();
        }
    }
}
