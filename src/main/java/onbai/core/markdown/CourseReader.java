package onbai.core.markdown;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import onbai.core.course.Access;
import onbai.core.course.Course;
import onbai.core.course.Draft;
import onbai.core.course.ItemRules;
import onbai.core.course.Lesson;
import onbai.core.course.Prose;
import onbai.core.markdown.dialect.Arrangement;
import onbai.core.markdown.page.Page;
import onbai.core.markdown.page.PageReader;
import onbai.core.markdown.source.Book;
import onbai.core.markdown.source.Budget;
import onbai.core.markdown.source.CourseFiles;
import onbai.core.markdown.source.CourseLimits;
import onbai.core.markdown.source.ExerciseFolders;
import onbai.core.markdown.source.Fingerprints;
import onbai.core.markdown.source.FrontMatter;
import onbai.core.markdown.source.LanguageSigns;
import onbai.core.markdown.source.Names;
import onbai.core.markdown.source.Pictures;
import onbai.core.markdown.source.Problems;
import onbai.core.markdown.source.Slugs;
import onbai.core.markdown.source.Source;
import onbai.core.markdown.source.Surroundings;

/**
 * Reads one course, again and again. Front matter comes first, as links need every lesson's slug; then each page is
 * parsed, unless the last reading's still holds.
 */
final class CourseReader {
    private final Path root;
    private final String folder;
    private final ItemRules rules;
    private final Fingerprints fingerprints;
    private final InstantSource clock;
    private final DifferentWords words = new DifferentWords();

    /** Of the last reading, by file. */
    private Map<String, Page> pages = Map.of();

    CourseReader(Path root, ItemRules rules, Fingerprints fingerprints, InstantSource clock) {
        this.clock = clock;
        this.fingerprints = fingerprints;
        this.root = root;
        this.folder = Names.of(root);
        this.rules = rules;
    }

    /** A course that takes more than {@code room} bytes, or is past a limit of all courses, comes back empty. */
    Draft read(Problems problems, long room) {
        try {
            return read(problems, new Budget(room));
        } catch (Budget.Spent spent) {
            Problems only = problems.another();
            only.in(Files.exists(root.resolve(CourseFiles.COURSE)) ? CourseFiles.COURSE : ".")
                    .error(1, String.valueOf(spent.getMessage()));
            var empty = new Course(
                    Names.slug(folder), Names.title(folder), "en", null, Access.OPEN, Prose.EMPTY, Map.of(), List.of());
            return new Draft(empty, Map.of(), Map.of(), only.sorted(), "", folder, Map.of());
        }
    }

    private Draft read(Problems problems, Budget budget) {
        CourseFiles files = new CourseFiles(root, fingerprints, problems);
        Source about = source(CourseFiles.COURSE, FrontMatter.COURSE_KEYS, files, problems, budget);
        Book book = BookReader.read(about.front(), files, problems, budget);
        List<String> lessonFiles =
                book.lessons(files, KnownDialects.ALL.otherLessons(book, about.front(), files, problems), problems);
        if (lessonFiles.size() > CourseLimits.LESSONS) {
            throw new Budget.Spent(
                    "A course may hold %,d lessons, and this has %,d. Split it into several courses.",
                    CourseLimits.LESSONS, lessonFiles.size());
        }
        List<Source> found = lessonFiles.parallelStream()
                .map(file -> source(file, FrontMatter.LESSON_KEYS, files, problems, budget))
                .toList();
        var arrangement = new Arrangement(found, book, about.front(), problems, clock.instant());
        KnownDialects.ALL.arrange(arrangement);
        List<Source> lessons = arrangement.lessons();
        if (lessons.isEmpty() && files.isWhole()) {
            String where = book.folder().isEmpty() ? "This folder" : "The folder of pages, " + book.folder() + ",";
            problems.in(files.has(CourseFiles.COURSE) ? CourseFiles.COURSE : ".")
                    .error(1, where + " holds no lesson. Add a Markdown file, such as 01-introduction.md.");
        }
        Access access = about.front().access(Access.OPEN);
        Surroundings around = new Surroundings(
                Names.slug(folder),
                about.front()
                        .lang()
                        .or(() -> book.fact("lang").flatMap(FrontMatter::languageTag))
                        .orElseGet(() -> guessLanguage(lessons, problems)),
                book,
                Slugs.assign(lessons, book, folder, problems),
                guarded(arrangement, access),
                files,
                new ExerciseFolders(root));

        List<Source> sources = new ArrayList<>(lessons);
        sources.add(about);
        moduleFiles(lessons, files)
                .forEach(file -> sources.add(source(file, FrontMatter.MODULE_KEYS, files, problems, budget)));
        Map<String, Page> read = new LinkedHashMap<>();
        sources.parallelStream()
                .map(source -> page(source, around, budget.of(source.file())))
                .toList()
                .forEach(page -> read.put(page.source().file(), page));
        pages = read;
        return new Assembly(around, arrangement, pages, problems).draft(folder, rules, budget, words);
    }

    private static String guessLanguage(List<Source> lessons, Problems problems) {
        String guess =
                LanguageSigns.guess(lessons.stream().map(Source::language).toList());
        lessons.stream()
                .filter(lesson -> guess.equals("en") && lesson.language().isRightToLeft())
                .findFirst()
                .ifPresent(
                        lesson -> problems.in(lesson.file())
                                .warning(
                                        1,
                                        "This lesson is written from the right, but the course is laid out from the left. Set `lang` in course.md."));
        return guess;
    }

    /** Writes into the files the id of each item that has none, and counts them. */
    int stampIds(Problems problems) throws IOException {
        Draft draft = read(problems, Long.MAX_VALUE);
        CourseFiles files = new CourseFiles(root, fingerprints, problems);
        int stamped = 0;
        for (Lesson lesson : draft.course().lessons()) {
            Page page = Objects.requireNonNull(pages.get(lesson.file()));
            boolean isUnchanged = files.hashOfPage(lesson.file())
                    .equals(Optional.of(page.source().hash()));
            if (isUnchanged
                    && Names.isMarkdown(lesson.file())
                    && !page.problems().hasErrors()) {
                stamped += IdStamps.write(files.path(lesson.file()), lesson.items(), page.lastLines());
            }
        }
        return stamped;
    }

    private Source source(String file, Set<String> keys, CourseFiles files, Problems problems, Budget budget) {
        String hash = files.hashOfPage(file).orElse("");
        Page last = pages.get(file);
        Source source = last != null && last.source().hash().equals(hash)
                ? last.source()
                : readSource(file, hash, keys, files, problems.another());
        budget.of(file).count(source.footprint(), 0);
        return source;
    }

    private static Source readSource(String file, String hash, Set<String> keys, CourseFiles files, Problems own) {
        return Source.of(
                file, hash, KnownDialects.ALL.lines(file, hash, files, new Pictures(), own.in(file)), keys, own);
    }

    private Page page(Source source, Surroundings around, Budget.Share share) {
        Page last = pages.get(source.file());
        if (last == null || !last.isCurrent(source, around)) {
            return new PageReader(source, around, KnownDialects.ALL, rules, share).read();
        }
        share.count(last.size(), last.items().size());
        return last;
    }

    /** It errs on the safe side: a gate counts for its own module too. */
    private static Set<String> guarded(Arrangement arrangement, Access ofCourse) {
        Set<String> guarded = new HashSet<>();
        boolean pastGate = false;
        for (Source lesson : arrangement.lessons()) {
            FrontMatter front = lesson.front();
            Lesson.Kind kind = front.kind();
            if (arrangement.isDraft(lesson.file())
                    || kind == Lesson.Kind.CHECKPOINT
                    || front.access(ofCourse) != Access.OPEN
                    || (pastGate && kind != Lesson.Kind.CHEATSHEET)) {
                guarded.add(lesson.file());
            }
            pastGate |= kind == Lesson.Kind.CHECKPOINT
                    && front.text("gate").orElse("").matches("(?i)true|yes");
        }
        return guarded;
    }

    private static List<String> moduleFiles(List<Source> lessons, CourseFiles files) {
        return lessons.stream()
                .flatMap(lesson -> Names.foldersAbove(lesson.file()).stream())
                .distinct()
                .sorted()
                .map(module -> Names.join(module, CourseFiles.MODULE))
                .filter(files::has)
                .toList();
    }
}
