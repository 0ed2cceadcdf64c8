package onbai.authoring.exchange.bank;

import java.time.Instant;
import java.time.ZoneId;
import java.util.function.Consumer;

/** Whom a deck is read for, when it becomes their own cards and no course. They take each entry as it is read. */
public record Learner(ZoneId zone, Instant now, Consumer<SourceItem> take) {}
