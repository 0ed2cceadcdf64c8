package onbai.platform.lti;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Optional;
import onbai.platform.text.OneLine;
import org.jspecify.annotations.Nullable;

/** The names that LTI gives its claims, and how their values are made safe to store and show. */
final class LtiClaims {
    static final String CORE = "https://purl.imsglobal.org/spec/lti/claim/";
    static final String DEEP_LINKING = "https://purl.imsglobal.org/spec/lti-dl/claim/";
    static final String GRADES = "https://purl.imsglobal.org/spec/lti-ags/claim/endpoint";
    static final String ROSTER = "https://purl.imsglobal.org/spec/lti-nrps/claim/namesroleservice";
    static final String VERSION = "1.3.0";

    /** The custom parameter in which a link says what it opens. */
    static final String TARGET = "onbai_target";

    private LtiClaims() {}

    /** A name or a title, on one line. */
    static String line(JsonNode value) {
        return OneLine.mended(value.asText(""));
    }

    static Optional<String> identifier(JsonNode value) {
        return Optional.of(value.asText("")).filter(Registrations.IDENTIFIER.asMatchPredicate());
    }

    static @Nullable String url(JsonNode value) {
        return Origins.of(value.asText("")).isPresent() ? value.asText() : null;
    }
}
