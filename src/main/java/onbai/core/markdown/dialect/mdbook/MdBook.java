package onbai.core.markdown.dialect.mdbook;

import java.util.Map;
import java.util.Optional;
import onbai.core.markdown.dialect.Dialect;
import onbai.core.markdown.dialect.ToolFiles;

public final class MdBook implements Dialect {
    private static final String CONFIG = "book.toml";
    private static final Map<String, String> FACTS = Map.of(
            "book/title", "title",
            "book/authors", "author",
            "book/authors/", "author",
            "book/language", "lang",
            "book/src", "folder");

    @Override
    public String name() {
        return "mdbook";
    }

    @Override
    public boolean describe(ToolFiles folder) {
        if (!folder.files().has(CONFIG)) {
            return false;
        }
        folder.read(
                CONFIG,
                (keys, value, line) -> Optional.ofNullable(FACTS.get(String.join("/", keys)))
                        .ifPresent(fact -> folder.note(fact, value)));
        folder.pagesIn(folder.fact("folder").orElse("src"));
        return true;
    }
}
