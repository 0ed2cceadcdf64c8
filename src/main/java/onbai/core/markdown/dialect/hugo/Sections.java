package onbai.core.markdown.dialect.hugo;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Comparators;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.primitives.Doubles;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import onbai.core.markdown.dialect.Arrangement;
import onbai.core.markdown.source.FrontMatter;
import onbai.core.markdown.source.Names;
import onbai.core.markdown.source.Slugs;
import onbai.core.markdown.source.Source;

/** Orders a site's pages by weight, and holds back those that Hugo would not list. */
final class Sections {
    private static final Pattern LANGUAGE = Pattern.compile("(.*)\\.([a-z]{2})(?:-[a-zA-Z]{2,4})?\\.md");
    private static final Set<String> LANGUAGES = Set.of(Locale.getISOLanguages());

    private final Arrangement lessons;
    private final boolean isSite;
    private final PageDates dates;

    /** {@code isSite} says that Hugo's settings are there, so that its rule for bundles is sure to hold. */
    Sections(Arrangement lessons, boolean isSite) {
        this.lessons = lessons;
        this.isSite = isSite;
        this.dates = new PageDates(lessons, isSite);
    }

    void arrange() {
        keepOneLanguage();
        Map<String, Source> byPath = new HashMap<>();
        lessons.lessons().forEach(lesson -> byPath.putIfAbsent(Slugs.namesake(lesson.file()), lesson));
        lessons.lessons().stream()
                .filter(lesson -> !lessons.isDraft(lesson.file()))
                .forEach(dates::report);
        lessons.holdBack(lesson -> isHidden(lesson.front())
                || paths(lesson).stream()
                        .map(byPath::get)
                        .anyMatch(above -> above != null && holdsBack(above, lesson)));

        if (lessons.book().chapters().isEmpty()) {
            sort(byPath);
        }
        if (isSite) {
            findBundles();
        }
    }

    /** A page may stand beside its translations, as {@code intro.md} and {@code intro.vi.md}. */
    private void keepOneLanguage() {
        String lang = lessons.about()
                .text("lang")
                .or(() -> lessons.book().fact("lang"))
                .orElse("en")
                .replaceFirst("[-_].*", "");
        Map<String, Source> chosen = new HashMap<>();
        Comparator<Source> fit = Comparator.comparing(
                lesson -> tag(lesson).equals(lang) ? 0 : tag(lesson).isEmpty() ? 1 : 2);
        lessons.lessons()
                .forEach(lesson ->
                        chosen.merge(untagged(lesson), lesson, (one, other) -> Comparators.min(one, other, fit)));
        lessons.leaveOut(lesson -> !lesson.equals(chosen.get(untagged(lesson)))).stream()
                .findFirst()
                .ifPresent(
                        first -> lessons.report(first)
                                .warning(
                                        1,
                                        "This and other translations are left out. A course has one language, which `lang` in course.md chooses."));
    }

    private static String tag(Source lesson) {
        Matcher name = LANGUAGE.matcher(lesson.file());
        return name.matches() && LANGUAGES.contains(name.group(2)) ? name.group(2) : "";
    }

    private static String untagged(Source lesson) {
        return tag(lesson).isEmpty()
                ? lesson.file()
                : LANGUAGE.matcher(lesson.file()).replaceFirst("$1.md");
    }

    /** Hugo builds no such page, or themes keep it out of their menus, which a course cannot do for a lesson. */
    private boolean isHidden(FrontMatter front) {
        return Stream.of("hidden", "bookhidden", "toc_hide", "headless").anyMatch(front::isOn)
                || dates.holdBack(front)
                || isUnbuilt(front, "");
    }

    private static boolean isUnbuilt(FrontMatter front, String prefix) {
        return Stream.of("build.render", "_build.render", "build.list", "_build.list")
                .anyMatch(key -> front.inner(prefix + key).orElse("").matches("(?i)never|link|false"));
    }

    /** Whether a section's page, or the lesson's own, keeps the lesson back. */
    private boolean holdsBack(Source above, Source lesson) {
        FrontMatter front = above.front();
        boolean cascades =
                front.isOn("cascade.draft") && lesson.front().text("draft").isEmpty();
        boolean isTop = lessons.book().folder().equals(Slugs.namesake(above.file()));
        return cascades
                || dates.holdBackBelow(front)
                || isUnbuilt(front, "cascade.")
                || (!isTop && (front.draft() || isHidden(front)));
    }

    /** In each folder: its own page, then by weight, then those without one in the order of their names. */
    private void sort(Map<String, Source> byPath) {
        Map<String, Integer> places = new HashMap<>();
        lessons.lessons().forEach(lesson -> paths(lesson).forEach(path -> places.putIfAbsent(path, places.size())));
        Map<String, Double> weights = new HashMap<>();
        byPath.forEach((path, page) -> page.front()
                .text("weight")
                .map(Doubles::tryParse)
                .filter(weight -> weight != 0)
                .ifPresent(weight -> weights.put(path, weight)));
        Comparator<String> siblings = Comparator.<String, Double>comparing(
                        path -> weights.getOrDefault(path, Double.MAX_VALUE))
                .thenComparing(path -> places.getOrDefault(path, 0));
        lessons.sort(Comparator.comparing(Sections::paths, Comparators.lexicographical(siblings)));
    }

    /** Beside an {@code index.md}, other Markdown files are its materials, for which Hugo makes no page. */
    private void findBundles() {
        Set<String> bundles = lessons.lessons().stream()
                .filter(lesson -> Names.last(untagged(lesson)).equals("index.md"))
                .map(lesson -> Names.parent(lesson.file()))
                .filter(folder -> !folder.equals(lessons.book().folder()))
                .collect(toSet());
        lessons.leaveOut(lesson -> paths(lesson).stream()
                        .anyMatch(path -> bundles.contains(path) && !path.equals(Slugs.namesake(lesson.file()))))
                .forEach(
                        material -> lessons.report(material)
                                .warning(
                                        1,
                                        "This is left out, as Hugo makes no page of it. Rename the index.md above it to _index.md."));
        Multiset<String> shown = HashMultiset.create();
        lessons.lessons().stream()
                .filter(lesson -> !lessons.isDraft(lesson.file()))
                .forEach(lesson -> shown.addAll(paths(lesson)));
        lessons.lessons().stream()
                .filter(lesson -> Names.isIndex(lesson.file()) && shown.count(Names.parent(lesson.file())) <= 1)
                .forEach(lesson -> lessons.makeNoModule(Names.parent(lesson.file())));
    }

    /** Of each folder above the lesson, outermost first, and of the lesson. */
    private static List<String> paths(Source lesson) {
        List<String> paths = new ArrayList<>();
        for (String path = Slugs.namesake(lesson.file()); !path.isEmpty(); path = Names.parent(path)) {
            paths.add(0, path);
        }
        paths.add(0, "");
        return paths;
    }
}
