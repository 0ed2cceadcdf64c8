package onbai.core.markdown.dialect.myst;

import java.util.List;
import onbai.core.markdown.dialect.Dialect;
import onbai.core.markdown.dialect.ToolFiles;
import onbai.core.markdown.dialect.Translation;
import onbai.core.markdown.source.Line;

public final class Myst implements Dialect {
    private static final String NAME = "myst";

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public boolean describe(ToolFiles folder) {
        return MystContents.describe(folder);
    }

    @Override
    public List<Line> translate(List<Line> lines, Translation page) {
        boolean isSure = page.isIn(NAME) || page.front().text("jupytext").isPresent();
        return isSure || DirectiveFinder.findsAnyIn(lines) || lines.stream().anyMatch(Roles::areIn)
                ? new Directives(page, isSure).translate(Roles.onOneLine(lines), 0)
                : lines;
    }
}
