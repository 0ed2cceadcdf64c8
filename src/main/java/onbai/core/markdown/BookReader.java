package onbai.core.markdown;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import onbai.core.course.Footprint;
import onbai.core.markdown.dialect.ToolFiles;
import onbai.core.markdown.source.Book;
import onbai.core.markdown.source.Budget;
import onbai.core.markdown.source.CourseFiles;
import onbai.core.markdown.source.FrontMatter;
import onbai.core.markdown.source.Names;
import onbai.core.markdown.source.Problems;

/** Reads what another tool's settings, or else a {@code SUMMARY.md}, say of a course. */
final class BookReader {
    private static final String SUMMARY = "SUMMARY.md";

    private BookReader() {}

    /** {@code about} is the front matter of course.md. */
    static Book read(FrontMatter about, CourseFiles files, Problems problems, Budget budget) {
        Budget.Share share = budget.of("the table of contents");
        var tool = new ToolFiles(about, files, problems, share);
        String dialect = KnownDialects.ALL.describe(about.oneOf("dialect", KnownDialects.ALL.names(), ""), tool);
        String folder = tool.folder();
        String contents = tool.contentsFile();
        List<Book.Chapter> listed = tool.listed();
        if (listed.isEmpty()) {
            contents = Names.join(folder, tool.fact("contents").orElse(SUMMARY));
            listed = TableOfContents.read(files.has(contents) ? tool.text(contents) : "", problems.in(contents));
        }
        Map<String, Book.Chapter> chapters = new LinkedHashMap<>();
        for (Book.Chapter chapter : listed) {
            // A title above many chapters is repeated in each.
            share.count(4 * (Footprint.of(folder) + Footprint.of(chapter.modules())), 0);
            String path = Names.decode(chapter.file().replaceFirst("[#?].*", ""));
            String file = Names.resolveBelow(folder, path);
            if (Names.isPage(file) && !path.contains("://")) {
                chapters.putIfAbsent(file, new Book.Chapter(file, chapter.title(), chapter.modules(), chapter.line()));
            } else if (file.endsWith(Book.RST) && files.has(file)) {
                problems.in(file).warning(1, "A page in reStructuredText is left out. Write it as Markdown.");
            }
        }
        return tool.book(dialect, chapters.isEmpty() ? "" : contents, chapters);
    }
}
