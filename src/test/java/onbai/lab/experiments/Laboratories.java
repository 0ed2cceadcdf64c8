package onbai.lab.experiments;

import java.util.List;
import java.util.Optional;
import onbai.platform.cache.Cache;
import onbai.platform.cache.RedisLink;

/** States of the lab that the site under test is never in. */
public final class Laboratories {

    private Laboratories() {}

    public static Laboratory switchedOff(Laboratory real, Cache cache) {
        return new Laboratory(List.of(), () -> Optional.of("off"), real.peers().link(), cache, null, null, null);
    }

    public static Laboratory withoutRedis(Cache cache) {
        return new Laboratory(List.of(), Optional::empty, new RedisLink(null), cache, null, null, null);
    }

    /** Another replica, until it is closed. */
    public static AutoCloseable announce(Laboratory real, String name) {
        Peer self = real.self();
        return new Beacon(real.peers(), () -> new Peer(name, self.traffic(), self.pool())).start();
    }
}
