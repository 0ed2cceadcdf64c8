package onbai.platform.cache;

import io.quarkus.runtime.annotations.StaticInitSafe;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import io.smallrye.config.WithName;
import java.time.Duration;

@StaticInitSafe
@ConfigMapping(prefix = "onbai")
public interface CacheSettings {

    @WithName("redis.enabled")
    @WithDefault("true")
    boolean redisEnabled();

    @WithName("cache.sample-every")
    @WithDefault("10s")
    Duration sampleEvery();
}
