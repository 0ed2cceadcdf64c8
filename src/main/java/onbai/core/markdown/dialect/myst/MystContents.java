package onbai.core.markdown.dialect.myst;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import onbai.core.markdown.dialect.Markup;
import onbai.core.markdown.dialect.ToolFiles;
import onbai.core.markdown.source.Book;
import onbai.core.markdown.source.CourseFiles;
import onbai.core.markdown.source.CourseLimits;
import onbai.core.markdown.source.Glob;
import onbai.core.markdown.source.Names;
import onbai.core.markdown.source.Slugs;

/** Reads the order of a book from {@code _toc.yml}, {@code myst.yml}, or the toctrees of a Sphinx site. */
final class MystContents {
    private static final String TOC = "_toc.yml";
    private static final String PROJECT = "myst.yml";
    private static final String SPHINX = "conf.py";
    private static final Pattern TOCTREE = Pattern.compile("(?:`{3,}+|:{3,}+)\\{toctree}|\\.\\. toctree::");
    private static final Pattern CAPTION = Pattern.compile(":?caption: *+(.*)");
    private static final Pattern ENTRY = Pattern.compile("(?:[^<>]*+<)?([^<>:]++)>?");
    private static final Pattern SPHINX_FACT = Pattern.compile("(?m)^(project|author|language) *+= *+[\"'](.*)[\"']");

    private final ToolFiles folder;
    private final Map<String, Integer> lines = new HashMap<>();
    private final Set<String> listed = new HashSet<>();

    private MystContents(ToolFiles folder) {
        this.folder = folder;
    }

    static boolean describe(ToolFiles folder) {
        CourseFiles files = folder.files();
        Optional<String> home = folder.home(path -> files.has(Names.join(path, TOC))
                || files.has(Names.join(path, PROJECT))
                || (files.has(Names.join(path, SPHINX))
                        && Stream.of("index.md", "index.rst")
                                .anyMatch(index -> TOCTREE.matcher(files.peek(Names.join(path, index)))
                                        .find())));
        home.ifPresent(path -> new MystContents(folder).read(path));
        return home.isPresent();
    }

    private void read(String home) {
        folder.pagesIn(home);
        folder.ignore("_build");
        JsonNode project = tree(PROJECT).path("project");
        JsonNode config = tree("_config.yml");
        folder.note("title", project.path("title").asText(config.path("title").asText("")));
        folder.note("author", config.path("author").asText(""));
        folder.note("lang", config.at("/sphinx/config/language").asText(""));
        project.path("authors")
                .forEach(author -> folder.note("author", author.path("name").asText(author.asText(""))));
        project.path("exclude").forEach(pattern -> folder.ignore(pattern.asText()));
        config.path("exclude_patterns").forEach(pattern -> folder.ignore(pattern.asText()));
        if (project.has("toc")) {
            listFrom(PROJECT, project.path("toc"));
        } else if (folder.files().has(inside(TOC))) {
            listFrom(TOC, tree(TOC));
        } else if (!folder.files().has(inside(PROJECT))) {
            SPHINX_FACT
                    .matcher(folder.text(inside(SPHINX)))
                    .results()
                    .forEach(fact -> folder.note(
                            Map.of("project", "title", "language", "lang").getOrDefault(fact.group(1), "author"),
                            fact.group(2)));
            folder.contentsIn(inside(SPHINX), false);
            followToctrees("index", List.of(), 0);
        }
    }

    private JsonNode tree(String name) {
        return folder.files().has(inside(name)) ? folder.tree(inside(name)) : MissingNode.getInstance();
    }

    private void listFrom(String name, JsonNode contents) {
        folder.contentsIn(inside(name), false);
        folder.read(inside(name), (keys, value, line) -> lines.putIfAbsent(value, line));
        walk(contents, List.of());
    }

    private void walk(JsonNode entry, List<String> modules) {
        if (entry.isArray()) {
            entry.forEach(each -> walk(each, modules));
            return;
        }
        String name = entry.path("file").asText(entry.path("root").asText(""));
        String title = entry.path("title")
                .asText(entry.path("caption").asText(entry.path("part").asText("")));
        List<JsonNode> below = Stream.of("parts", "chapters", "sections", "children", "subtrees", "entries")
                .filter(entry::has)
                .map(entry::path)
                .toList();
        String module = title.isEmpty() && entry.has("file") ? titleOf(file(name)) : title;
        List<String> inner = below.isEmpty() || entry.has("root") ? modules : with(modules, module);
        if (!name.isEmpty()) {
            folder.list(Markup.address(file(name)), title, inner, lines.getOrDefault(name, 1));
        }
        matching(entry.path("glob").asText(entry.path("pattern").asText("")))
                .forEach(file -> folder.list(Markup.address(file), "", modules, 1));
        below.forEach(each -> walk(each, inner));
    }

    private void followToctrees(String name, List<String> modules, int depth) {
        String file = file(name);
        if (!listed.add(file) || depth > CourseLimits.NESTING) {
            return;
        }
        String text = folder.files().peek(inside(file));
        List<String> inner = depth > 0 && TOCTREE.matcher(text).find() ? with(modules, titleOf(file)) : modules;
        folder.list(Markup.address(file), "", inner, 1);
        List<String> part = null;
        for (String written : text.lines().toList()) {
            String line = written.strip();
            boolean ends = file.endsWith(Book.RST)
                    ? !line.isEmpty() && written.startsWith(line)
                    : line.startsWith("```") || line.startsWith(":::");
            Matcher caption = CAPTION.matcher(line);
            Matcher entry = ENTRY.matcher(line);
            if (TOCTREE.matcher(line).lookingAt()) {
                part = inner;
            } else if (part == null || ends) {
                part = null;
            } else if (caption.matches()) {
                part = with(inner, caption.group(1));
            } else if (entry.matches() && !line.equals("---") && !line.equals("self")) {
                String path = entry.group(1);
                path = path.startsWith("/") ? path.substring(1) : Names.resolve(Names.parent(file), path);
                for (String each : path.contains("*") ? matching(path) : List.of(path)) {
                    followToctrees(each, part, depth + 1);
                }
            }
        }
    }

    private List<String> matching(String glob) {
        if (glob.isEmpty()) {
            return List.of();
        }
        folder.countPattern(glob);
        return folder.files().pages().stream()
                .filter(file -> Glob.covers(inside(glob), file))
                .map(file -> file.substring(inside("").length()))
                .toList();
    }

    /** An entry may leave out the extension. */
    private String file(String name) {
        return Stream.of("", ".md", ".ipynb", Book.RST)
                .map(ending -> name + ending)
                .filter(file -> folder.files().has(inside(file)))
                .findFirst()
                .orElse(Names.isPage(name) ? name : name + ".md");
    }

    private String titleOf(String file) {
        return Labels.title(folder.files().peek(inside(file))).orElse(Names.title(Names.last(Slugs.namesake(file))));
    }

    private String inside(String name) {
        return Names.join(folder.folder(), name);
    }

    private static List<String> with(List<String> modules, String title) {
        return title.isEmpty()
                ? modules
                : Stream.concat(modules.stream(), Stream.of(title)).toList();
    }
}
