package onbai.learning.runs;

import com.google.common.base.Suppliers;
import com.google.common.collect.Maps;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import onbai.catalog.LiveItem;
import onbai.core.standing.Answer;

/** Finds the {@link Activity} of an item. Beans are looked up on use, so that they may depend on this package. */
@Singleton
public class Activities {

    private final Supplier<Map<Answer.Kind, Activity>> byKind;

    Activities(Instance<Activity> beans) {
        byKind = Suppliers.memoize(() -> Maps.uniqueIndex(beans, Activity::kind));
    }

    public Optional<Activity> of(LiveItem item) {
        return Optional.ofNullable(byKind.get().get(item.kind()));
    }
}
