package onbai.core.markdown.dialect.jupyter;

import static java.util.stream.Collectors.toSet;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import onbai.core.markdown.dialect.Dialect;
import onbai.core.markdown.dialect.LooseBlocks;
import onbai.core.markdown.dialect.Translation;
import onbai.core.markdown.source.Book;
import onbai.core.markdown.source.CourseFiles;
import onbai.core.markdown.source.FrontMatter;
import onbai.core.markdown.source.Line;
import onbai.core.markdown.source.Names;
import onbai.core.markdown.source.Pictures;
import onbai.core.markdown.source.Problems;

public final class Jupyter implements Dialect {
    private static final Pattern NUMBERED = Pattern.compile("(?:^|/)[0-9]");
    private static final Pattern NOT_FOR_STUDENTS = Pattern.compile(
            "(?i)(?<![a-z])(?:solutions?|solved|sol|soln|answers?|keys?|instructors?|teachers?|drafts?|untitled)(?![a-z])");
    private static final Pattern LINKED = Pattern.compile("[(<\"'/ ]([^()<>\"'/\\n]{1,255}?\\.ipynb)");

    @Override
    public String name() {
        return "jupyter";
    }

    /** Beside lessons in Markdown a notebook is often a download, or was never meant for students. */
    @Override
    public Set<String> otherLessons(Book book, FrontMatter about, CourseFiles files, Problems problems) {
        String rule = about.oneOf("notebooks", List.of("lessons", "files"), "");
        Map<Boolean, List<String>> pages =
                files.pages().stream().filter(book::covers).collect(Collectors.partitioningBy(Names::isNotebook));
        List<String> notebooks = pages.getOrDefault(true, List.of());
        if (notebooks.isEmpty() || rule.equals("files")) {
            return Set.of();
        }
        List<String> written = pages.getOrDefault(false, List.of()).stream()
                .filter(file -> !Names.isIndex(file))
                .toList();
        boolean isMixed = !written.isEmpty() && !rule.equals("lessons");
        Set<String> downloads = isMixed ? linkedFrom(written, files) : Set.of();
        Set<String> unnumberedFolders = written.stream()
                .filter(file -> !NUMBERED.matcher(Names.last(file)).find())
                .map(Names::parent)
                .collect(toSet());
        Set<String> lessons = new HashSet<>();
        for (String file : notebooks) {
            boolean hasTwin = files.has(file.substring(0, file.lastIndexOf('.')) + ".md");
            boolean fitsIn =
                    NUMBERED.matcher(Names.last(file)).find() || unnumberedFolders.contains(Names.parent(file));
            if (book.chapters().containsKey(file)) {
                lessons.add(file);
            } else if (!hasTwin && !downloads.contains(Names.last(file))) {
                if (rule.equals("lessons") || (!NOT_FOR_STUDENTS.matcher(file).find() && (!isMixed || fitsIn))) {
                    lessons.add(file);
                } else {
                    problems.in(file)
                            .warning(
                                    1,
                                    "This notebook is left out, as it may not be meant for students. To show them all,"
                                            + " write `notebooks: lessons` in course.md; to show none, `notebooks: files`.");
                }
            }
        }
        return lessons;
    }

    @Override
    public Optional<List<Line>> open(String file, CourseFiles files, Pictures pictures, Problems.Report report) {
        if (!Names.isNotebook(file)) {
            return Optional.empty();
        }
        return Optional.of(Notebook.read(files.text(file, report), report)
                .map(notebook -> new Cells(notebook.language(), pictures, report).translate(notebook.cells()))
                .orElse(List.of()));
    }

    @Override
    public List<Line> translate(List<Line> lines, Translation page) {
        return Names.isNotebook(page.file()) ? LooseBlocks.withTightDollars(lines, page) : lines;
    }

    /** The names of the notebooks that these lessons link to. Their own reading reports what is wrong with them. */
    private static Set<String> linkedFrom(List<String> lessons, CourseFiles files) {
        return lessons.stream()
                .flatMap(file -> files.peek(file).lines())
                .filter(line -> line.contains(".ipynb"))
                .flatMap(line ->
                        LINKED.matcher(line.replaceAll("https?://\\S++", "")).results())
                .map(link -> Names.decode(link.group(1)))
                .flatMap(name -> Stream.of(name, name.substring(name.lastIndexOf(' ') + 1)))
                .collect(toSet());
    }
}
