package onbai.core.markdown;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Strings;
import com.google.common.collect.Comparators;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import com.google.common.collect.SetMultimap;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import onbai.core.course.Access;
import onbai.core.course.Course;
import onbai.core.course.CourseFile;
import onbai.core.course.Draft;
import onbai.core.course.Footprint;
import onbai.core.course.ItemRules;
import onbai.core.course.Lesson;
import onbai.core.course.Prose;
import onbai.core.markdown.dialect.Arrangement;
import onbai.core.markdown.page.Anchors;
import onbai.core.markdown.page.ItemIds;
import onbai.core.markdown.page.Page;
import onbai.core.markdown.source.Book;
import onbai.core.markdown.source.Budget;
import onbai.core.markdown.source.CourseFiles;
import onbai.core.markdown.source.CourseLimits;
import onbai.core.markdown.source.FrontMatter;
import onbai.core.markdown.source.Line;
import onbai.core.markdown.source.Names;
import onbai.core.markdown.source.Problems;
import onbai.core.markdown.source.Slugs;
import onbai.core.markdown.source.Source;
import onbai.core.markdown.source.Surroundings;

/** Puts a course together from its pages, and checks what no single page can. */
final class Assembly {
    private final Surroundings around;
    private final Arrangement arrangement;
    private final Book book;
    private final Map<String, Page> pages;
    private final Problems problems;
    private final Page about;
    private final Access access;
    private final SetMultimap<String, String> titleAnchors;
    private final Map<String, String> indexTitles = new HashMap<>();
    private final Map<String, String> moduleTitles = new HashMap<>();
    private final Multiset<List<String>> titlesInFolders = HashMultiset.create();

    /** The innermost folder that holds every lesson, if its index titles the course; folders below it are modules. */
    private final String top;

    Assembly(Surroundings around, Arrangement arrangement, Map<String, Page> pages, Problems problems) {
        this.arrangement = arrangement;
        this.around = around;
        this.book = around.book();
        this.pages = pages;
        this.problems = problems;
        this.about = Objects.requireNonNull(pages.get(CourseFiles.COURSE));
        this.access = about.source().front().access(Access.OPEN);
        this.titleAnchors = Anchors.check(pages, problems);
        pages.forEach((file, page) -> {
            page.title().ifPresent(title -> titlesInFolders.add(List.of(Names.parent(file), title)));
            if (Names.isIndex(file) && !arrangement.isDraft(file)) {
                page.title().ifPresent(title -> indexTitles.putIfAbsent(Names.parent(file), title));
            }
        });
        String common = Names.parent(
                around.slugs().keySet().stream().reduce(Strings::commonPrefix).orElse(""));
        boolean isUntitled = about.title().isEmpty() && book.fact("title").isEmpty();
        this.top = isUntitled && indexTitles.containsKey(common) ? common : book.folder();
    }

    Draft draft(String folder, ItemRules rules, Budget budget, DifferentWords words) {
        List<Lesson> unsettled = new ArrayList<>();
        Map<String, Path> files = new HashMap<>();
        Map<String, CourseFile> pictures = new HashMap<>();
        Hasher digest = Hashing.sha256().newHasher().putString(book.toString(), UTF_8);
        pages.forEach((file, page) -> {
            String slug = around.slugs().get(file);
            if (slug != null) {
                Lesson lesson = lesson(slug, page, folder);
                budget.of(file).count(Footprint.of(lesson.modules()) + Footprint.of(lesson.title()), 0);
                checkTitles(file, Iterables.concat(List.of(lesson.title()), lesson.modules()));
                unsettled.add(lesson);
            } else {
                page.items()
                        .forEach(item ->
                                problems.in(file).error(item.line(), "Items belong in lessons. Move this one."));
            }
            page.assets()
                    .forEach(asset -> files.merge(asset.hash(), around.files().path(asset.file()), Comparators::min));
            pictures.putAll(page.pictures());
            digest.putString(page.digest(), UTF_8);
        });
        List<Lesson> lessons = ItemIds.settle(unsettled, problems);
        words.firstPastLimit(lessons).ifPresent(lesson -> {
            throw new Budget.Spent(
                    "A course may use %,d different words and numbers, which it passes in %s. Split it, or link to"
                            + " long data as a file.",
                    CourseLimits.DIFFERENT_WORDS, lesson.file());
        });
        for (Lesson lesson : lessons) {
            rules.faults(lesson, lessons)
                    .forEach(fault -> problems.in(lesson.file()).error(Math.max(1, fault.line()), fault.message()));
        }
        FrontMatter front = about.source().front();
        Course course = new Course(
                around.course(),
                about.title()
                        .or(() -> book.fact("title"))
                        .or(() -> Optional.ofNullable(indexTitles.get(top)))
                        .orElse(Names.title(folder)),
                around.lang(),
                front.text("author").or(() -> book.fact("author")).orElse(null),
                access,
                about.body(),
                front.settings(),
                lessons);
        checkTitles(CourseFiles.COURSE, List.of(course.title()));
        WeightFaults.check(
                course,
                problems,
                (file, key) ->
                        Objects.requireNonNull(pages.get(file)).source().front().line(key));
        for (Page page : pages.values()) {
            problems.addAll(page.source().problems());
            problems.addAll(page.problems());
        }
        Map<String, Path> sources = new HashMap<>(around.files().used());
        sources.putAll(around.exercises().used());
        return new Draft(
                course,
                Map.copyOf(files),
                Map.copyOf(pictures),
                problems.sorted(),
                digest.hash().toString(),
                folder,
                Map.copyOf(sources));
    }

    private Lesson lesson(String slug, Page page, String folder) {
        String file = page.source().file();
        FrontMatter front = page.source().front();
        Book.Chapter chapter = book.chapters().get(file);
        return new Lesson(
                slug,
                page.title().map(title -> distinct(title, file)).orElseGet(() -> {
                    String namesake = Slugs.namesake(book.inside(file));
                    return Names.title(namesake.isEmpty() ? folder : Names.last(namesake));
                }),
                front.kind(),
                front.access(access),
                arrangement.isDraft(file),
                chapter != null ? chapter.modules() : modules(file),
                file,
                front.settings(),
                withAnchors(page.body(), titleAnchors.get(file)),
                page.outline(),
                page.items());
    }

    /** Notebooks go by their files' names, so a series may open each with the same heading. */
    private String distinct(String title, String file) {
        return Names.isNotebook(file) && titlesInFolders.count(List.of(Names.parent(file), title)) > 1
                ? title + ": " + Names.title(Names.last(file))
                : title;
    }

    /** Titles are repeated on many pages. */
    private void checkTitles(String file, Iterable<String> titles) {
        if (Iterables.any(titles, title -> title.length() > CourseLimits.TITLE_LENGTH)) {
            problems.in(file)
                    .error(
                            1,
                            "A title, or that of a module, may have " + CourseLimits.TITLE_LENGTH
                                    + " characters. Shorten it.");
        }
    }

    private static Prose withAnchors(Prose body, Set<String> anchors) {
        if (anchors.isEmpty()) {
            return body;
        }
        String places = anchors.stream().map(id -> "<a id=\"" + id + "\"></a>").collect(Collectors.joining());
        return new Prose(body.markdown(), places + body.html(), body.text(), body.files());
    }

    private List<String> modules(String file) {
        return Lists.reverse(Names.foldersAbove(file)).stream()
                .filter(folder -> folder.length() > top.length() && arrangement.isModule(folder))
                .map(module -> moduleTitles.computeIfAbsent(module, this::moduleTitle))
                .toList();
    }

    private String moduleTitle(String module) {
        String byIndex = indexTitles.getOrDefault(module, Names.title(Names.last(module)));
        Page page = pages.get(Names.join(module, CourseFiles.MODULE));
        if (page == null) {
            return byIndex;
        }
        Source source = page.source();
        List<Line> lines = Source.lines(source.file(), source.hash(), around.files(), problems.in(source.file()));
        boolean isOnlyATitle =
                Line.trim(source.body(lines)).size() == 1 && !page.body().text().isEmpty();
        return page.title().orElse(isOnlyATitle ? page.body().text() : byIndex);
    }
}
