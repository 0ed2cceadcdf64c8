package onbai.markdown;

import com.google.common.base.CharMatcher;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import onbai.course.Access;
import onbai.course.Course;
import onbai.course.Draft;
import onbai.course.ItemRules;
import onbai.course.Lesson;

/** Reads one course. Front matter comes first, as links need every lesson's slug; then each lesson is parsed once. */
final class CourseReader {
    private static final CharMatcher VIETNAMESE_LETTERS =
            CharMatcher.inRange('\u1ea0', '\u1ef9').or(CharMatcher.anyOf("ơư"));

    private final String folder;
    private final Problems problems;
    private final ItemRules rules;
    private final CourseFiles files;
    private final Map<String, String> moduleTitles = new ConcurrentHashMap<>();
    private final Source about;
    private final String lang;
    private final Access access;
    private final List<Source> sources;
    private final Links links;
    private final Exercises exercises;

    CourseReader(Path root, Problems problems, ItemRules rules) {
        this.folder = Names.of(root);
        this.problems = problems;
        this.rules = rules;
        this.exercises = new Exercises(root);
        CourseFiles index = new CourseFiles(root, problems);
        this.files = index;
        this.about = Source.read(CourseFiles.COURSE, FrontMatter.COURSE_KEYS, index, problems);
        this.access = about.front().access(Access.OPEN);
        this.sources = index.lessons().parallelStream()
                .map(file -> Source.read(file, FrontMatter.LESSON_KEYS, index, problems))
                .toList();
        this.lang = about.front().lang().orElse(isVietnamese(sources) ? "vi" : "en");
        this.links = new Links(Names.slug(folder), Slugs.assign(sources, folder), index);
    }

    Draft read() {
        if (sources.isEmpty() && files.isWhole()) {
            problems.in(files.has(CourseFiles.COURSE) ? CourseFiles.COURSE : ".")
                    .error(1, "This folder holds no lesson. Add a Markdown file, such as 01-introduction.md.");
        }
        Page page = pageWithoutItems(about);
        List<Lesson> lessons =
                ItemIds.settle(sources.parallelStream().map(this::lesson).toList(), problems);
        links.checkAnchors();
        for (Lesson lesson : lessons) {
            rules.faults(lesson, lessons)
                    .forEach(fault -> problems.in(lesson.file()).error(Math.max(1, fault.line()), fault.message()));
        }
        Course course = new Course(
                Names.slug(folder),
                page.title().orElseGet(() -> titleOfFrontPage(lessons)),
                lang,
                about.front().text("author").orElse(null),
                access,
                page.body(),
                about.front().settings(),
                lessons);
        return new Draft(course, files.linked(), problems.sorted(), files.digest(exercises.digest()));
    }

    /** About one character in eight of Vietnamese prose is such a letter; a few quoted words stay far below the bar. */
    private static boolean isVietnamese(List<Source> sources) {
        long letters = 0;
        long length = 0;
        for (Source source : sources) {
            for (Line line : source.body()) {
                if (!line.literal()) {
                    letters += VIETNAMESE_LETTERS.countIn(line.text());
                    length += line.text().length();
                }
            }
        }
        return letters * 40 > length;
    }

    private String titleOfFrontPage(List<Lesson> lessons) {
        return lessons.stream()
                .filter(lesson -> Slugs.namesake(lesson.file()).isEmpty() && !lesson.draft())
                .map(Lesson::title)
                .findFirst()
                .orElse(Names.title(folder));
    }

    private Lesson lesson(Source source) {
        Page page = Page.read(source, links, exercises, rules, lang);
        FrontMatter front = source.front();
        String namesake = Slugs.namesake(source.file());
        return new Lesson(
                links.slug(source.file()),
                page.title().orElseGet(() -> Names.title(namesake.isEmpty() ? folder : Names.last(namesake))),
                front.kind(),
                front.access(access),
                front.draft(),
                modules(Names.parent(source.file())),
                source.file(),
                front.settings(),
                page.body(),
                page.outline(),
                page.items());
    }

    private List<String> modules(String path) {
        List<String> titles = new ArrayList<>();
        for (String module = path; !module.isEmpty(); module = Names.parent(module)) {
            titles.add(0, moduleTitles.computeIfAbsent(module, this::moduleTitle));
        }
        return List.copyOf(titles);
    }

    private String moduleTitle(String module) {
        Source source = Source.read(Names.join(module, CourseFiles.MODULE), FrontMatter.MODULE_KEYS, files, problems);
        Page page = pageWithoutItems(source);
        boolean isOnlyATitle =
                Line.trim(source.body()).size() == 1 && !page.body().text().isEmpty();
        return page.title().orElse(isOnlyATitle ? page.body().text() : Names.title(Names.last(module)));
    }

    private Page pageWithoutItems(Source source) {
        Page page = Page.read(source, links, exercises, rules, lang);
        page.items().forEach(item -> source.report().error(item.line(), "Items belong in lessons. Move this one."));
        return page;
    }
}
