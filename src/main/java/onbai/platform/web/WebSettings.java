package onbai.platform.web;

import io.quarkus.runtime.annotations.StaticInitSafe;
import io.smallrye.config.ConfigMapping;
import java.util.Optional;

/** Each is empty if its variable is unset, or set and empty. */
@StaticInitSafe
@ConfigMapping(prefix = "onbai")
public interface WebSettings {

    Optional<String> replica();

    Optional<String> siteUrl();

    Optional<String> trustedProxies();
}
