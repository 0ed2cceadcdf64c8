package onbai.core.markdown.dialect;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import onbai.core.markdown.source.Book;
import onbai.core.markdown.source.CourseFiles;
import onbai.core.markdown.source.FrontMatter;
import onbai.core.markdown.source.Line;
import onbai.core.markdown.source.Pictures;
import onbai.core.markdown.source.Problems;
import onbai.core.markdown.source.Source;

/** Asks each dialect in turn. */
public record Dialects(List<Dialect> all) {

    public List<String> names() {
        return Stream.concat(all.stream().map(Dialect::name).sorted(), Stream.of("none"))
                .toList();
    }

    /** The name of the first whose folder this is, unless the author has {@code declared} one. */
    public String describe(String declared, ToolFiles folder) {
        for (Dialect dialect : all) {
            if ((declared.isEmpty() || declared.equals(dialect.name())) && dialect.describe(folder)) {
                return dialect.name();
            }
        }
        return declared;
    }

    public Set<String> otherLessons(Book book, FrontMatter about, CourseFiles files, Problems problems) {
        return all.stream()
                .flatMap(dialect -> dialect.otherLessons(book, about, files, problems).stream())
                .collect(toSet());
    }

    public void arrange(Arrangement lessons) {
        all.forEach(dialect -> dialect.arrange(lessons));
    }

    /** A page's file as Markdown, with its front matter. An empty {@code hash} stands for a file that is absent. */
    public List<Line> lines(String file, String hash, CourseFiles files, Pictures pictures, Problems.Report report) {
        for (Dialect dialect : hash.isEmpty() ? List.<Dialect>of() : all) {
            Optional<List<Line>> lines = dialect.open(file, files, pictures, report);
            if (lines.isPresent()) {
                return lines.get();
            }
        }
        return Source.lines(file, hash, files, report);
    }

    List<Line> translate(List<Line> written, Translation page) {
        List<Line> lines = written;
        for (Dialect dialect : all) {
            List<Line> translated = dialect.translate(lines, page);
            lines = translated.equals(lines) ? lines : Line.rescan(translated);
        }
        return lines;
    }

    public List<Line> translateWhole(List<Line> written, Problems.Report report) {
        List<Line> lines = written;
        for (Dialect dialect : all) {
            lines = dialect.translateWhole(lines);
        }
        Leftovers.report(lines, report);
        return AttributeLists.translate(LooseBlocks.translate(lines));
    }
}
