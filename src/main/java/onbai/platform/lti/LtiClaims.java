package onbai.platform.lti;

import com.fasterxml.jackson.databind.JsonNode;
import java.text.Normalizer;
import java.util.Optional;
import java.util.regex.Pattern;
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

    /** In characters. */
    static final int LONGEST_LINE = 100;

    private static final Pattern GAP = Pattern.compile("[\\p{Z}\\p{Cc}\\p{Cs}\\u202A-\\u202E\\u2066-\\u2069]+");

    private static final Pattern VISIBLE = Pattern.compile("[^\\p{Z}\\p{C}]");

    private LtiClaims() {}

    /** A name or a title, on one line. */
    static String line(JsonNode value) {
        String line = GAP.matcher(cut(value.asText(""), 10 * LONGEST_LINE))
                .replaceAll(" ")
                .strip();
        line = cut(Normalizer.normalize(line, Normalizer.Form.NFC), LONGEST_LINE);
        return VISIBLE.matcher(line).find() ? line : "";
    }

    static String cut(String text, int characters) {
        return text.codePointCount(0, text.length()) <= characters
                ? text
                : text.substring(0, text.offsetByCodePoints(0, characters)).strip();
    }

    static Optional<String> identifier(JsonNode value) {
        return Optional.of(value.asText("")).filter(Registrations.IDENTIFIER.asMatchPredicate());
    }

    static @Nullable String url(JsonNode value) {
        return Origins.of(value.asText("")).isPresent() ? value.asText() : null;
    }
}
