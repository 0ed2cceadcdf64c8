package onbai.core.markdown.dialect.mkdocs;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import onbai.core.markdown.dialect.Dialect;
import onbai.core.markdown.dialect.ToolFiles;
import onbai.core.markdown.dialect.Translation;
import onbai.core.markdown.source.Line;

public final class MkDocs implements Dialect {
    private static final Map<String, String> FACTS = Map.of(
            "site_name", "title",
            "site_author", "author",
            "theme/language", "lang",
            "docs_dir", "folder",
            "plugins/literate-nav/nav_file", "contents");

    @Override
    public String name() {
        return "mkdocs";
    }

    @Override
    public boolean describe(ToolFiles folder) {
        Optional<String> config = Stream.of("mkdocs.yml", "mkdocs.yaml")
                .filter(folder.files()::has)
                .findFirst();
        config.ifPresent(file -> {
            folder.read(file, (keys, value, line) -> take(keys, value, line, folder));
            folder.pagesIn(folder.fact("folder").orElse("docs"));
            folder.contentsIn(file, true);
        });
        return config.isPresent();
    }

    @Override
    public List<Line> translate(List<Line> lines, Translation page) {
        return Quizzes.translate(lines, page);
    }

    @Override
    public List<Line> translateWhole(List<Line> lines) {
        return IndentedNotes.translate(lines);
    }

    private static void take(List<String> keys, String value, int line, ToolFiles folder) {
        String path = String.join("/", keys);
        if (FACTS.containsKey(path)) {
            folder.note(FACTS.get(path), value);
        } else if (path.equals("exclude_docs") || path.equals("draft_docs")) {
            // As in .gitignore, a pattern with no slash before its end counts in any folder.
            value.lines()
                    .map(pattern -> pattern.replaceFirst("(?:^|\\s)#.*", "").strip())
                    .filter(pattern -> !pattern.isEmpty() && !pattern.startsWith("!"))
                    .forEach(pattern -> folder.ignore(pattern.matches("[^/]*/?") ? "**/" + pattern : pattern));
        } else if (path.startsWith("nav/")) {
            // The last key is the page's title; it is empty for a page that stands alone in a list.
            folder.list(value, keys.get(keys.size() - 1), keys.subList(1, Math.max(1, keys.size() - 1)), line);
        }
    }
}
