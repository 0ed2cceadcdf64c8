package onbai.learning.practice;

import static java.util.stream.Collectors.toUnmodifiableMap;

import com.google.common.base.Suppliers;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import onbai.catalog.LiveItem;

/** Finds the {@link Activity} that runs an item. Beans are looked up on use, so that they may depend on this package. */
@Singleton
class Activities {
    private final Supplier<Map<String, Activity>> byType;

    Activities(Instance<Activity> beans) {
        byType = Suppliers.memoize(() -> beans.stream().collect(toUnmodifiableMap(Activity::type, bean -> bean)));
    }

    Optional<Activity> of(LiveItem item) {
        return Optional.ofNullable(byType.get().get(item.content().type()));
    }
}
