package onbai.platform.sandbox;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads a list of languages with their commands. */
final class LanguageFile {
    private static final List<String> FIELDS = List.of("title", "extension", "compile", "run", "folders");

    private LanguageFile() {}

    /** Adds those that come with Onbai, and then those of the operator's file, if one is named. A later one replaces its namesake. */
    static List<Toolchain> after(List<Toolchain> builtIn, String operatorsFile) {
        Map<String, Toolchain> all = new LinkedHashMap<>();
        builtIn.forEach(toolchain -> all.put(toolchain.label(), toolchain));
        try {
            read(Invocation.resource("sandbox/languages.yml").read(), all);
            if (!operatorsFile.isEmpty()) {
                read(Files.readAllBytes(Path.of(operatorsFile)), all);
            }
        } catch (JsonProcessingException e) {
            throw fault("line " + e.getLocation().getLineNr() + " is not valid YAML.");
        } catch (IOException e) {
            throw fault(operatorsFile + " cannot be read.");
        }
        return List.copyOf(all.values());
    }

    private static void read(byte[] yaml, Map<String, Toolchain> all) throws IOException {
        JsonNode root = new YAMLMapper().readTree(yaml);
        if (!root.isObject() && !root.isMissingNode()) {
            throw fault("it must give each language under its name, such as \"ruby:\".");
        }
        for (Map.Entry<String, JsonNode> entry : root.properties()) {
            Toolchain added = language(entry.getKey(), entry.getValue());
            for (Toolchain other : all.values()) {
                if (other.label().equals(added.label())
                        ? other.isBuiltIn()
                        : other.extension().equals(added.extension())) {
                    throw fault(added.label() + " has the name or the extension of " + other.title() + ".");
                }
            }
            all.put(added.label(), added);
        }
    }

    private static Toolchain language(String label, JsonNode fields) {
        fields.fieldNames().forEachRemaining(name -> {
            if (!FIELDS.contains(name)) {
                throw fault("%s has \"%s\", which is none of: %s.".formatted(label, name, String.join(", ", FIELDS)));
            }
        });
        var toolchain = new Toolchain(
                label,
                fields.path("title").asText(label),
                fields.path("extension").asText(),
                fields.path("compile").asText().strip(),
                fields.path("run").asText().strip(),
                fields.path("folders")
                        .valueStream()
                        .map(each -> Path.of(each.asText()))
                        .toList());
        if (!label.matches("[a-z][a-z0-9+#-]{0,30}")) {
            throw fault("\"" + label + "\" is no name for a language. Use small letters and digits.");
        } else if (!toolchain.extension().matches("\\.\\w{1,10}")
                || toolchain.run().isEmpty()) {
            throw fault(label + " needs an \"extension\", such as .rb, and a command to \"run\".");
        } else if (fields.path("folders").isValueNode()
                || toolchain.folders().stream().anyMatch(folder -> !folder.isAbsolute() || folder.getNameCount() < 2)) {
            throw fault("the \"folders\" of " + label
                    + " are a list of whole paths, such as [/opt/ruby], and no top folder.");
        }
        return toolchain;
    }

    private static IllegalArgumentException fault(String cause) {
        return new IllegalArgumentException("ONBAI_LANGUAGES: " + cause);
    }
}
