package onbai.authoring.effects;

import com.google.common.base.CaseFormat;
import java.util.List;
import onbai.platform.web.Language;

/**
 * One way in which learners stand otherwise after a publish.
 *
 * @param checkpoint the slug of a gate, else empty
 * @param lessons the slugs of those where it holds; none if it is about the whole course
 * @param learners for how many it holds in any of them; 0 if it is about visitors
 */
public record Effect(Kind kind, String checkpoint, List<String> lessons, int learners) {
    /** Losses come first. */
    public enum Kind {
        NEEDS_PASS,
        NEEDS_PREMIUM,
        NEEDS_CLASS,
        NEEDS_ACCOUNT,
        ATTEMPT_CUT_OFF,
        NO_TRIES_LEFT,
        FEWER_TRIES,
        PRACTICE_LOST,
        TICK_LOST,
        UNFINISHED,
        KEYS_HELD,
        VERDICTS_HELD,
        OTHER_TERMS,
        OTHER_DATES,
        KEYS_OPENED,
        VERDICTS_OPENED,
        MORE_TRIES,
        LET_IN,
        FEWER_LOCKS,
        NEEDS_NO_ACCOUNT,
        PRACTICE_GAINED,
        TICK_GAINED,
        FINISHED
    }

    public String text(Language language) {
        return language.text("plan." + CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.LOWER_CAMEL, kind.name()), checkpoint);
    }
}
