package onbai.authoring.exchange.bank;

import onbai.core.standing.PastStudy;
import org.jspecify.annotations.Nullable;

/** Where a card stood with the learner who uploads it. {@code study} is null for a new one. */
public record CardProgress(@Nullable PastStudy study, boolean suspended) {

    public static final CardProgress NONE = new CardProgress(null, false);
}
