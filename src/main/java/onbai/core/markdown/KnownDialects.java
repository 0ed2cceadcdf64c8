package onbai.core.markdown;

import java.util.List;
import onbai.core.markdown.dialect.Dialects;
import onbai.core.markdown.dialect.docusaurus.Docusaurus;
import onbai.core.markdown.dialect.hugo.Hugo;
import onbai.core.markdown.dialect.jupyter.Jupyter;
import onbai.core.markdown.dialect.mdbook.MdBook;
import onbai.core.markdown.dialect.mkdocs.MkDocs;
import onbai.core.markdown.dialect.myst.Myst;
import onbai.core.markdown.dialect.obsidian.Obsidian;
import onbai.core.markdown.dialect.vitepress.VitePress;

/** Every dialect. A new one is registered by a line here. */
public final class KnownDialects {
    /** The first whose files a folder has describes it. Obsidian comes last, since any folder can be opened in it. */
    static final Dialects ALL = new Dialects(List.of(
            new MdBook(),
            new MkDocs(),
            new Hugo(),
            new Myst(),
            new VitePress(),
            new Docusaurus(),
            new Jupyter(),
            new Obsidian()));

    private KnownDialects() {}

    /** Those of other tools' settings, which are the only hidden files that are read. */
    public static List<String> hiddenFolders() {
        return ALL.all().stream()
                .flatMap(dialect -> dialect.hiddenFolders().stream())
                .toList();
    }
}
