package onbai.core.markdown.source;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** What readers of YAML, TOML and JSON ask of Jackson's streaming parser. */
public final class Tokens {
    private Tokens() {}

    /** Of the parser's value, outermost first. A value in a list gets an empty last one. */
    public static List<String> keysAbove(JsonParser parser) {
        List<String> keys = new ArrayList<>();
        for (JsonStreamContext around = parser.getParsingContext(); around != null; around = around.getParent()) {
            if (around.inObject()) {
                keys.add(0, around.getCurrentName());
            }
        }
        if (parser.getParsingContext().inArray()) {
            keys.add("");
        }
        return keys;
    }

    /** A quoted value can spell the NUL character, which no site can store. CommonMark replaces it in the same way. */
    public static String scalar(JsonParser parser) throws IOException {
        return parser.getText().strip().replace('\0', '\uFFFD');
    }

    /** Where the parser stopped, from 1. */
    public static int lineOf(IOException fault) {
        JsonLocation place = fault instanceof JsonProcessingException syntax ? syntax.getLocation() : null;
        return place == null ? 1 : Math.max(1, place.getLineNr());
    }
}
