package onbai.core.markdown.source;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.dataformat.toml.TomlFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import com.google.common.collect.Iterables;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import onbai.core.course.Group;

/** Finds the front matter in a file's first lines, and reads it as keys with text values. */
final class FrontMatterReader {
    private static final int TOML_LINES_SEARCHED = 100;
    private static final int MOST_INNER_VALUES = 200;
    private static final TomlFactory TOML = new TomlFactory();
    private static final YAMLFactory YAML = new YAMLFactory();

    private static final ObjectMapper TREES =
            new ObjectMapper().enable(DeserializationFeature.FAIL_ON_READING_DUP_TREE_KEY);
    private static final Pattern KEY = Pattern.compile("\\s*[\"']?[\\w-]+[\"']?\\s*:.*");

    private static final Pattern TOML_KEY =
            Pattern.compile("\\s*+(?:[\"']?[\\w.-]++[\"']?\\s*+=|\\[[\\[\\w.-]++]++\\s*+$|\\+\\+\\+)");
    private static final Pattern JSON_KEY = Pattern.compile("\\s*+\"[\\w-]++\"\\s*+:");

    record Setting(String value, int line) {}

    /**
     * What was found, which is nothing in a file without front matter.
     *
     * @param settings by key, in lower case
     * @param innerValues by their keys, joined with dots
     * @param length how many of the file's lines it takes
     */
    record Found(Map<String, Setting> settings, Map<String, String> innerValues, int length, boolean isToml) {}

    private final Map<String, Setting> entries = new TreeMap<>();
    private final Map<String, String> innerValues = new HashMap<>();
    private final Set<String> known;
    private final Problems.Report report;
    private boolean isToml;

    private FrontMatterReader(Set<String> known, Problems.Report report) {
        this.known = known;
        this.report = report;
    }

    static Found read(List<String> lines, Set<String> known, Problems.Report report) {
        var reader = new FrontMatterReader(known, report);
        int length = reader.parse(lines);
        return new Found(reader.entries, reader.innerValues, length, reader.isToml);
    }

    private int parse(List<String> lines) {
        int start = 0;
        while (start < lines.size() && lines.get(start).isBlank()) {
            start++;
        }
        String opening = start == lines.size() ? "" : lines.get(start).stripTrailing();
        if (opening.startsWith("{")
                && opening.endsWith("}")
                && JSON_KEY.matcher(opening.substring(1)).lookingAt()) {
            readValues(YAML, List.of(opening), start);
            return start + 1;
        } else if (!opening.equals("---")) {
            return opening.equals("+++") || opening.equals("{") ? parseHugos(lines, start) : 0;
        }
        int end = start + 1;
        while (end < lines.size() && !isRule(lines.get(end))) {
            end++;
        }
        List<String> yaml = lines.subList(start + 1, end);
        boolean hasKey = KEY.matcher(firstSetting(yaml)).matches();
        boolean isTight = end < lines.size() && (yaml.isEmpty() || !yaml.get(0).isBlank());
        if (!hasKey && !isTight) {
            return 0; // A horizontal rule.
        }
        if (end == lines.size()) {
            report.error(start + 1, "The front matter is never closed. End it with a line of `---`.");
            return 0;
        }
        readValues(YAML, yaml, start + 1);
        return end + 1;
    }

    /** MyST divides cells by {@code +++} too, so a key must follow. JSON is read as the YAML that it is. */
    private int parseHugos(List<String> lines, int start) {
        boolean isJson = lines.get(start).startsWith("{");
        List<String> below = lines.subList(start + 1, lines.size());

        if (!(isJson ? JSON_KEY : TOML_KEY).matcher(firstSetting(below)).lookingAt()) {
            return 0;
        }
        String closing = isJson ? "}" : "+++";
        int inside = Iterables.indexOf(below, line -> line.stripTrailing().equals(closing));
        if (inside < 0) {
            report.error(start + 1, "The front matter is never closed. End it with a line of `" + closing + "`.");
            return 0;
        }
        int end = start + inside + 2;
        isToml = !isJson;
        if (isJson) {
            readValues(
                    YAML, lines.subList(start, end).stream().map(String::strip).toList(), start);
        } else {
            readValues(TOML, below.subList(0, inside), start + 1);
        }
        return end;
    }

    /** The first line that is neither blank nor a comment, or an empty one. */
    private static String firstSetting(List<String> lines) {
        return lines.stream()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .findFirst()
                .orElse("");
    }

    private static boolean isRule(String line) {
        return line.stripTrailing().equals("---");
    }

    /** Takes values as they are spelt, so that {@code lang: no} and {@code title: 1.10} stay text. */
    private void readValues(JsonFactory format, List<String> lines, int linesAbove) {
        int line = linesAbove + 1;
        try (JsonParser parser = format.createParser(String.join("\n", lines))) {
            JsonToken first = parser.nextToken();
            if (first != null && first != JsonToken.START_OBJECT) {
                throw new IOException("not a mapping");
            }
            while (parser.nextToken() == JsonToken.FIELD_NAME) {
                String key = Tokens.scalar(parser).toLowerCase(Locale.ROOT);
                line = linesAbove
                        + (isToml
                                ? tomlLine(key, lines)
                                : parser.currentTokenLocation().getLineNr());
                String value = key.equals(Group.SETTING) && known.contains(key) ? json(parser) : scalars(parser);
                if (entries.put(key, new Setting(value, line)) != null) {
                    report.error(line, "`" + key + "` is set twice. Keep one.");
                }
            }
        } catch (IOException e) {
            if (isToml) {

                report.error(
                        linesAbove + Tokens.lineOf(e),
                        "The front matter is not valid TOML from here on. Write `key = \"value\"`.");
                return;
            }
            report.error(
                    line,
                    "The front matter is not valid YAML from here on. Write `key: value`, and put quotes around a"
                            + " value that holds a colon or starts with a symbol.");
        }
    }

    /** The parser of TOML keeps no places. */
    private static int tomlLine(String key, List<String> lines) {
        return 1
                + Math.max(
                        0,
                        Iterables.indexOf(
                                lines.subList(0, Math.min(lines.size(), TOML_LINES_SEARCHED)),
                                line -> line.regionMatches(true, 0, key, 0, key.length())));
    }

    private static String json(JsonParser parser) throws IOException {
        parser.nextToken();
        return String.valueOf(TREES.<JsonNode>readTree(parser));
    }

    /** The next value; a list or a map gives its values joined by commas. */
    private String scalars(JsonParser parser) throws IOException {
        List<String> values = new ArrayList<>();
        int depth = 0;
        for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
            depth += token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0;
            if (token.isScalarValue() && token != JsonToken.VALUE_NULL) {
                values.add(Tokens.scalar(parser));
                if (depth > 0
                        && depth <= 3
                        && parser.getParsingContext().inObject()
                        && innerValues.size() < MOST_INNER_VALUES) {
                    innerValues.put(
                            String.join(".", Tokens.keysAbove(parser)).toLowerCase(Locale.ROOT), Tokens.scalar(parser));
                }
            }
            if (depth == 0) {
                break;
            }
        }
        return String.join(", ", values);
    }
}
