package onbai.core.markdown.dialect;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import onbai.core.markdown.source.Book;
import onbai.core.markdown.source.FrontMatter;
import onbai.core.markdown.source.Problems;
import onbai.core.markdown.source.Source;

/** A course's lessons while dialects order them and hold some back. */
public final class Arrangement {
    private final List<Source> lessons;
    private final Book book;
    private final FrontMatter about;
    private final Problems problems;
    private final Instant now;
    private final Set<String> drafts = new HashSet<>();
    private final Set<String> withoutModule = new HashSet<>();

    public Arrangement(List<Source> lessons, Book book, FrontMatter about, Problems problems, Instant now) {
        this.now = now;
        this.lessons = new ArrayList<>(lessons);
        this.book = book;
        this.about = about;
        this.problems = problems;
        holdBack(lesson -> lesson.front().draft() || ("/" + lesson.file()).contains("/_drafts/"));
    }

    public List<Source> lessons() {
        return Collections.unmodifiableList(lessons);
    }

    /** When the course is read. */
    public Instant now() {
        return now;
    }

    public Book book() {
        return book;
    }

    /** The front matter of course.md. */
    public FrontMatter about() {
        return about;
    }

    public Problems.Report report(Source lesson) {
        return problems.in(lesson.file());
    }

    public void sort(Comparator<Source> order) {
        lessons.sort(order);
    }

    /** Returns those that it left out. */
    public List<Source> leaveOut(Predicate<Source> which) {
        List<Source> left = lessons.stream().filter(which).toList();
        lessons.removeIf(which);
        return left;
    }

    /** Makes drafts of them. */
    public void holdBack(Predicate<Source> which) {
        lessons.stream().filter(which).map(Source::file).forEach(drafts::add);
    }

    public boolean isDraft(String file) {
        return drafts.contains(file);
    }

    /** For a folder that holds one page with its pictures. */
    public void makeNoModule(String folder) {
        withoutModule.add(folder);
    }

    public boolean isModule(String folder) {
        return !withoutModule.contains(folder);
    }
}
