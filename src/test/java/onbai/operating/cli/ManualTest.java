package onbai.operating.cli;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import onbai.testing.Manual;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;

/** The manual names the commands, settings, routes and pages that there are. */
class ManualTest {
    private static final Pattern WORD = Pattern.compile("\"[^\"]*\"|\\S+");

    @ParameterizedTest
    @MethodSource("onbai.testing.Manual#pages")
    void everyCommandLineParses(Manual page) {
        // A synopsis has brackets for what is optional.
        for (String line : page.find("(?m)^\\./onbai ([^\\[#>\n]*)(?:[#>].*)?$")) {
            String[] words =
                    WORD.matcher(line).results().map(word -> word.group()).toArray(String[]::new);
            assertThat(Main.commandLine().parseArgs(words).hasSubcommand())
                    .as(line)
                    .isTrue();
        }
    }

    @Test
    void everyOptionIsInTheManual() throws IOException {
        Set<String> named = Manual.pages().stream()
                .flatMap(page -> page.find("(--[a-z-]+)").stream())
                .collect(toSet());

        assertThat(named).containsAll(options(Main.commandLine()).toList());
    }

    @Test
    void everySettingHasOneRow() throws IOException {
        List<String> listed = Manual.page("commands").find("(?m)(?<=^\\| |`, )`(ONBAI_[A-Z_*]+)`");
        Set<String> read;
        try (Stream<Path> sources = Files.walk(Path.of("src/main/java"))) {
            read = sources.filter(Files::isRegularFile)
                    .map(Manual::new)
                    .flatMap(source ->
                            source.find("(?:getOrDefault|getenv|value|require|url)\\(\\s*\"(ONBAI_\\w+)\"").stream())
                    .map(name -> name.replaceFirst("OIDC_.*", "OIDC_*"))
                    .collect(toSet());
        }

        assertThat(read).hasSizeGreaterThan(8);
        assertThat(listed).doesNotHaveDuplicates().containsAll(read);
    }

    @Test
    void everyKindOfJobIsListed() throws IOException {
        try (Stream<Path> sources = Files.walk(Path.of("src/main/java"))) {
            assertThat(sources.filter(Files::isRegularFile)
                            .flatMap(source -> new Manual(source).find("@JobKind\\(\"(.+)\"\\)").stream()))
                    .isNotEmpty()
                    .isSubsetOf(Manual.page("operations").find("`([a-z-]+)`(?=,| \\|)"));
        }
    }

    @Test
    void theExampleSettingsAreAccepted() throws IOException {
        Map<String, String> settings = new HashMap<>();
        for (Manual page : Manual.pages()) {
            for (String line : page.find("(?m)^export (ONBAI_.*)")) {
                String[] sides = line.replace("'", "").split("=", 2);
                settings.put(sides[0], sides[1]);
            }
        }

        assertThat(settings).containsKeys("ONBAI_SMTP_URL", "ONBAI_TRUSTED_PROXIES");
        assertThat(new Settings(settings).externalServers().properties())
                .containsEntry("quarkus.datasource.password", "secret");
    }

    @Test
    void everyCallOfTheApiPageHasARoute() throws IOException {
        List<String> routes = Files.readAllLines(Path.of("src/test/resources/routes.txt")).stream()
                .map(ManualTest::withoutNames)
                .toList();

        assertThat(Manual.page("api").find("`((?:GET|POST|DELETE) /[^`?\\[]*)"))
                .hasSizeGreaterThan(15)
                .filteredOn(call -> !call.endsWith("/revisions"))
                .allSatisfy(call -> assertThat(routes)
                        .as(call)
                        .anyMatch(route -> route.contains(" " + call.replaceFirst(" .*", " "))
                                && route.endsWith(withoutNames(call.replaceFirst(".* ", "")))));
    }

    @ParameterizedTest
    @MethodSource("onbai.testing.Manual#pages")
    void everyLinkLeadsSomewhere(Manual page) {
        String prose = page.text().replaceAll("(?s)```.*?```|`[^`\n]*`", "");
        Pattern.compile("]\\((?!http)([^)#]*)#?([^)]*)\\)")
                .matcher(prose)
                .results()
                .forEach(link -> {
                    Path file =
                            link.group(1).isEmpty() ? page.file() : page.file().resolveSibling(link.group(1));
                    assertThat(file).exists();
                    if (!link.group(2).isEmpty()) {
                        assertThat(new Manual(file).find("(?m)^#+ (.*)"))
                                .as(link.group())
                                .map(title -> title.toLowerCase(Locale.ROOT)
                                        .replaceAll("[^\\w -]", "")
                                        .replace(' ', '-'))
                                .contains(link.group(2));
                    }
                });
    }

    private static Stream<String> options(CommandLine command) {
        return Stream.concat(
                command.getCommandSpec().options().stream().map(option -> option.longestName()),
                command.getSubcommands().values().stream().flatMap(ManualTest::options));
    }

    private static String withoutNames(String path) {
        return path.replaceAll("\\{\\w+}", "{}");
    }
}
