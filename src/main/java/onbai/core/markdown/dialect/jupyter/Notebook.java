package onbai.core.markdown.dialect.jupyter;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.CharMatcher;
import java.io.IOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import onbai.core.markdown.source.CourseLimits;
import onbai.core.markdown.source.Line;
import onbai.core.markdown.source.PastLimit;
import onbai.core.markdown.source.Problems;
import onbai.core.markdown.source.Tokens;

/** A file in nbformat 4. Each line of a cell has the number of the line of JSON that holds it. */
record Notebook(String language, List<Cell> cells) {
    private static final ObjectMapper JSON = new ObjectMapper();

    /** @param rest its other fields */
    record Cell(Line start, List<Line> source, JsonNode rest) {

        boolean is(String type) {
            return rest.path("cell_type").asText().equals(type);
        }

        /** Tools spell a tag with hyphens or with underscores, or have a way of their own to say the same. */
        boolean isTagged(String tag) {
            JsonNode metadata = rest.path("metadata");
            boolean isImplied = switch (tag) {
                case "remove-cell" -> metadata.path("nbsphinx").asText().equals("hidden") || isOff("include");
                case "remove-input" -> isOff("echo");
                case "remove-output" -> isOff("output");
                case "hide-input" -> metadata.path("cellView").asText().equals("form");
                case "hide-cell" ->
                    Stream.of("solution", "solution2")
                            .anyMatch(key ->
                                    metadata.path(key).asText().equals("hidden") && !metadata.has(key + "_first"));
                default -> false;
            };
            return isImplied
                    || metadata.path("tags")
                            .valueStream()
                            .anyMatch(each -> tag.equalsIgnoreCase(each.asText().replace('_', '-')));
        }

        /** Quarto's options are a cell's first lines. */
        private boolean isOff(String option) {
            return source.stream()
                    .map(Line::text)
                    .takeWhile(text -> text.startsWith("#|"))
                    .anyMatch(text -> text.replace(" ", "").equals("#|" + option + ":false"));
        }
    }

    /** None once reported as unreadable. */
    static Optional<Notebook> read(String json, Problems.Report report) {
        List<Cell> cells = null;
        JsonNode metadata = JSON.missingNode();
        try (JsonParser parser = JSON.createParser(json)) {
            boolean isObject = parser.nextToken() == JsonToken.START_OBJECT;
            while (isObject && parser.nextToken() == JsonToken.FIELD_NAME) {
                String field = parser.currentName();
                if (parser.nextToken() == JsonToken.START_ARRAY && field.equals("cells")) {
                    cells = cells(parser);
                } else if (field.equals("metadata")) {
                    metadata = JSON.readTree(parser);
                } else {
                    parser.skipChildren();
                }
            }
        } catch (PastLimit past) {
            report.error(past.line(), past.reason());
            return Optional.empty();
        } catch (IOException e) {

            report.error(
                    Tokens.lineOf(e),
                    "This notebook is not valid JSON from here on. Open it in Jupyter, and save it again.");
            return Optional.empty();
        }
        if (cells == null) {
            report.error(1, "This is not a notebook of format 4. Open it in Jupyter, and save it again.");
            return Optional.empty();
        }
        String language = metadata.at("/kernelspec/language")
                .asText(metadata.at("/language_info/name").asText("python"));
        return Optional.of(new Notebook(language.replaceAll("[^\\w+#-]", "").toLowerCase(Locale.ROOT), cells));
    }

    /** The format writes any text as one string, or as a list of them. */
    static String text(JsonNode text) {
        return clean(text.isArray() ? text.valueStream().map(JsonNode::asText).collect(joining()) : text.asText(""));
    }

    /** JSON can spell what no Markdown file holds. */
    private static String clean(String text) {
        return Normalizer.normalize(new String(text.getBytes(UTF_8), UTF_8), Normalizer.Form.NFC)
                .replace('\0', '\uFFFD');
    }

    private static List<Cell> cells(JsonParser parser) throws IOException {
        List<Cell> cells = new ArrayList<>();
        int lines = 0;
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            if (!parser.isExpectedStartObjectToken()) {
                throw new JsonParseException(parser, "no cell");
            }
            Line start = new Line("", parser.currentTokenLocation().getLineNr(), false);
            List<Line> source = List.of();
            ObjectNode rest = JSON.createObjectNode();
            while (parser.nextToken() == JsonToken.FIELD_NAME) {
                String field = parser.currentName();
                parser.nextToken();
                if (field.equals("source")) {
                    source = source(parser);
                } else {
                    rest.set(field, JSON.readTree(parser));
                }
            }
            cells.add(new Cell(start, source, rest));
            lines += 1 + source.size();
            if (lines > CourseLimits.MARKDOWN_LINES) {
                throw tooLong(start.number());
            }
        }
        return cells;
    }

    private static List<Line> source(JsonParser parser) throws IOException {
        List<Line> lines = new ArrayList<>();
        boolean isList = parser.isExpectedStartArrayToken();
        var text = new StringBuilder();
        List<Integer> numbers =
                new ArrayList<>(List.of(parser.currentTokenLocation().getLineNr()));
        for (JsonToken token = isList ? parser.nextToken() : parser.currentToken();
                token == JsonToken.VALUE_STRING;
                token = isList ? parser.nextToken() : JsonToken.END_ARRAY) {
            int number = parser.currentTokenLocation().getLineNr();
            String part = parser.getText();
            if (text.length() + part.length() > CourseLimits.MARKDOWN_BYTES) {
                throw tooLong(number);
            }
            numbers.set(numbers.size() - 1, number);
            numbers.addAll(Collections.nCopies(CharMatcher.is('\n').countIn(part), number));
            text.append(part);
        }
        if (parser.currentToken().isStructStart() || (isList && parser.currentToken() != JsonToken.END_ARRAY)) {
            throw new JsonParseException(parser, "no text");
        }
        clean(text.toString())
                .lines()
                .limit(CourseLimits.MARKDOWN_LINES + 1)
                .forEach(line ->
                        lines.add(new Line(line, numbers.get(Math.min(lines.size(), numbers.size() - 1)), false)));
        return lines;
    }

    static PastLimit tooLong(int line) {
        return new PastLimit(
                line,
                "A notebook's text, code and printed output may take %d MB and %d lines. Split it."
                        .formatted(CourseLimits.MARKDOWN_BYTES / CourseLimits.MEGABYTE, CourseLimits.MARKDOWN_LINES));
    }
}
