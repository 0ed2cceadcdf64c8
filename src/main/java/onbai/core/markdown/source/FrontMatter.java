package onbai.core.markdown.source;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.dataformat.toml.TomlFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import com.google.common.collect.Iterables;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import onbai.core.course.Access;
import onbai.core.course.Footprint;
import onbai.core.course.Group;
import onbai.core.course.Lesson;
import onbai.core.course.Typos;

/** The YAML between two {@code ---} lines at the top of a file, or Hugo's TOML or JSON. Other tools' keys are settings. */
public final class FrontMatter {
    public static final Set<String> LESSON_KEYS = Set.of(
            "title",
            "slug",
            "kind",
            "access",
            "draft",
            "pass",
            "attempts",
            "minutes",
            "draw",
            "gate",
            "points",
            "group",
            "keys",
            "translation",
            "description");
    public static final Set<String> COURSE_KEYS = Set.of(
            "title",
            Typos.KEY,
            "lang",
            "author",
            "access",
            "groups",
            "translation",
            "description",
            "dialect",
            "notebooks");
    public static final Set<String> MODULE_KEYS = Set.of("title");

    /** The patterns of true and false, as YAML 1.1 spells them. */
    public static final String YES = "(?i)true|yes|on";

    private static final String NO = "(?i)false|no|off";

    /** The model has a component for each of these; every other key is a setting. */
    private static final Set<String> COMPONENTS = Set.of("title", "slug", "kind", "access", "draft", "lang", "author");

    /** Other tools' keys that are one slip away from ours. */
    private static final Set<String> FOREIGN = Set.of("date", "translations");

    /** Ignoring one of these would show readers what the author meant to hold back. */
    private static final Set<String> GUARDS = Set.of("access", "draft", "kind");

    private static final Set<String> DATES = Set.of("due", "duedate", "deadline", "opens", "closes", "latepenalty");

    /** Other tools hold a page back by these. */
    private static final Map<String, String> UNPUBLISHED =
            Map.of("published", NO, "publish", NO, "dg-publish", NO, "share", NO, "unlisted", YES, "private", YES);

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
    private static final Pattern LANGUAGE = Pattern.compile("[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8}){0,3}");

    private record Setting(String value, int line) {}

    private final Map<String, Setting> entries = new TreeMap<>();
    private final Map<String, String> innerValues = new HashMap<>();
    private final Set<String> known;
    private final Problems.Report report;
    private final int length;
    private boolean isToml;

    public FrontMatter(List<String> lines, Set<String> known, Problems.Report report) {
        this.known = known;
        this.report = report;
        this.length = parse(lines);
        entries.forEach(this::checkKey);
        if (known.contains(Typos.KEY)) {
            var unused = oneOf(Typos.KEY, List.of(Typos.FORGIVE, Typos.STRICT), Typos.USUAL);
        }
    }

    /** How many of the file's lines it takes. */
    public int length() {
        return length;
    }

    /** About how many bytes it takes. */
    long footprint() {
        return entries.entrySet().stream()
                        .mapToLong(entry -> 2 * Footprint.of(entry.getKey())
                                + Footprint.of(entry.getValue().value()))
                        .sum()
                + innerValues.entrySet().stream()
                        .mapToLong(entry -> Footprint.of(entry.getKey()) + Footprint.of(entry.getValue()))
                        .sum();
    }

    public Optional<String> text(String key) {
        return Optional.ofNullable(entries.get(key)).map(Setting::value).filter(value -> !value.isEmpty());
    }

    /** A value inside another, such as {@code build.render}. */
    public Optional<String> inner(String path) {
        return Optional.ofNullable(innerValues.get(path.toLowerCase(Locale.ROOT)));
    }

    public boolean isToml() {
        return isToml;
    }

    /** Of the key, or else the first. */
    public int line(String key) {
        return entries.getOrDefault(key, new Setting("", 1)).line();
    }

    Optional<String> slug() {
        Optional<String> slug = text("slug");
        if (slug.filter(written -> written.length() > CourseLimits.SLUG_LENGTH).isPresent()) {
            refuse("slug", "one of up to " + CourseLimits.SLUG_LENGTH + " characters");
        }
        return slug;
    }

    public Access access(Access inherited) {
        return oneOf("access", List.of(Access.values()), inherited);
    }

    public Lesson.Kind kind() {
        return oneOf("kind", List.of(Lesson.Kind.values()), Lesson.Kind.LESSON);
    }

    public boolean draft() {
        return oneOf("draft", List.of(true, false), false)
                || UNPUBLISHED.entrySet().stream()
                        .anyMatch(sign -> text(sign.getKey()).orElse("").matches(sign.getValue()));
    }

    public Optional<String> lang() {
        Optional<String> tag = text("lang").flatMap(FrontMatter::languageTag);
        if (text("lang").isPresent() && tag.isEmpty()) {
            refuse("lang", "a language tag such as en or vi");
        }
        return tag;
    }

    public static Optional<String> languageTag(String written) {
        return LANGUAGE.matcher(written).matches()
                ? Optional.of(Locale.forLanguageTag(written.replace('_', '-')).toLanguageTag())
                : Optional.empty();
    }

    public Map<String, String> settings() {
        Map<String, String> settings = new TreeMap<>();
        entries.forEach((key, entry) -> settings.put(key, entry.value()));
        settings.keySet().removeIf(key -> known.contains(key) && COMPONENTS.contains(key));
        return Collections.unmodifiableMap(settings);
    }

    /** Reports any other value. */
    public <T> T oneOf(String key, List<T> values, T otherwise) {
        if (!entries.containsKey(key)) {
            return otherwise;
        }
        List<String> labels = values.stream().map(FrontMatter::label).toList();
        int index = labels.indexOf(label(text(key).orElse("")));
        if (index < 0) {
            refuse(key, "one of: " + String.join(", ", labels));
            return otherwise;
        }
        return values.get(index);
    }

    private static String label(Object value) {
        return value.toString().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private void refuse(String key, String expected) {
        Setting entry = entries.getOrDefault(key, new Setting("", 1));
        report.error(entry.line(), "`%s` cannot be \"%s\". Write %s.".formatted(key, entry.value(), expected));
    }

    private void checkKey(String key, Setting entry) {
        if (known.contains(key) || FOREIGN.contains(key)) {
            return;
        }
        if (DATES.contains(key.replaceAll("[-_]", ""))) {
            report.warning(
                    entry.line(), "`" + key + "` has no effect. An instructor sets dates on the site, for each class.");
            return;
        } else if (key.equals(Typos.KEY)) {
            report.warning(entry.line(), "`typos` has no effect in this file. Set it in course.md.");
            return;
        }
        if (GUARDS.contains(key)) {
            report.error(entry.line(), "`" + key + "` has no effect in this file. Set it in each lesson.");
        }
        Optional<String> slip = Spelling.meant(key, known);
        // No other tool has checkpoints, so here a strange key is a rule that the author believes to hold.
        if (slip.isEmpty() && known.contains("kind") && text("kind").orElse("").equalsIgnoreCase("checkpoint")) {
            report.warning(
                    entry.line(),
                    "`" + key
                            + "` has no effect. A checkpoint's rules are `pass`, `attempts`, `minutes`, `draw`, `gate`, `points`, `group` and `keys`.");
        }
        slip.ifPresent(meant -> {
            String message = "`%s` is not a key. Did you mean `%s`?".formatted(key, meant);
            if (GUARDS.contains(meant)) {
                report.error(entry.line(), message);
            } else {
                report.warning(entry.line(), message);
            }
        });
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
            read(YAML, List.of(opening), start);
            return start + 1;
        } else if (!opening.equals("---")) {
            return opening.equals("+++") || opening.equals("{") ? parseHugos(lines, start) : 0;
        }
        int end = start + 1;
        while (end < lines.size() && !isRule(lines.get(end))) {
            end++;
        }
        List<String> yaml = lines.subList(start + 1, end);
        Optional<String> first = yaml.stream()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .findFirst();
        boolean hasKey = first.filter(line -> KEY.matcher(line).matches()).isPresent();
        boolean isTight = end < lines.size() && (yaml.isEmpty() || !yaml.get(0).isBlank());
        if (!hasKey && !isTight) {
            return 0; // A horizontal rule.
        }
        if (end == lines.size()) {
            report.error(start + 1, "The front matter is never closed. End it with a line of `---`.");
            return 0;
        }
        read(YAML, yaml, start + 1);
        return end + 1;
    }

    /** MyST divides cells by {@code +++} too, so a key must follow. JSON is read as the YAML that it is. */
    private int parseHugos(List<String> lines, int start) {
        boolean isJson = lines.get(start).startsWith("{");
        List<String> below = lines.subList(start + 1, lines.size());
        String first = below.stream()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .findFirst()
                .orElse("");
        if (!(isJson ? JSON_KEY : TOML_KEY).matcher(first).lookingAt()) {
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
            read(YAML, lines.subList(start, end).stream().map(String::strip).toList(), start);
        } else {
            read(TOML, below.subList(0, inside), start + 1);
        }
        return end;
    }

    private static boolean isRule(String line) {
        return line.stripTrailing().equals("---");
    }

    /** Takes values as they are spelt, so that {@code lang: no} and {@code title: 1.10} stay text. */
    private void read(JsonFactory format, List<String> lines, int linesAbove) {
        int line = linesAbove + 1;
        try (JsonParser parser = format.createParser(String.join("\n", lines))) {
            JsonToken first = parser.nextToken();
            if (first != null && first != JsonToken.START_OBJECT) {
                throw new IOException("not a mapping");
            }
            while (parser.nextToken() == JsonToken.FIELD_NAME) {
                String key = scalar(parser).toLowerCase(Locale.ROOT);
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
                JsonLocation place = e instanceof JsonProcessingException syntax ? syntax.getLocation() : null;
                report.error(
                        place == null ? line : linesAbove + Math.max(1, place.getLineNr()),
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
                values.add(scalar(parser));
                if (depth > 0
                        && depth <= 3
                        && parser.getParsingContext().inObject()
                        && innerValues.size() < MOST_INNER_VALUES) {
                    innerValues.put(String.join(".", keysAbove(parser)).toLowerCase(Locale.ROOT), scalar(parser));
                }
            }
            if (depth == 0) {
                break;
            }
        }
        return String.join(", ", values);
    }
}
