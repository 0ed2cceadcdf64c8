package onbai.core.markdown.dialect.hugo;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import onbai.core.markdown.dialect.Arrangement;
import onbai.core.markdown.dialect.Dialect;
import onbai.core.markdown.dialect.LooseBlocks;
import onbai.core.markdown.dialect.ToolFiles;
import onbai.core.markdown.dialect.Translation;
import onbai.core.markdown.source.CourseFiles;
import onbai.core.markdown.source.Line;
import onbai.core.markdown.source.Names;

public final class Hugo implements Dialect {
    static final String NAME = "hugo";
    private static final Set<String> SURE_KEYS = Set.of("baseurl", "theme", "languagecode", "contentdir");

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public boolean describe(ToolFiles folder) {
        Optional<String> home = folder.home(path -> config(folder.files(), path).isPresent());
        Optional<String> config = home.flatMap(path -> config(folder.files(), path));
        if (config.isEmpty()) {
            return false;
        }
        Map<String, String> settings = new TreeMap<>();
        folder.read(
                config.get(),
                (keys, value, line) -> settings.put(String.join(".", keys).toLowerCase(Locale.ROOT), value));
        String lang = folder.about()
                .text("lang")
                .filter(tag -> settings.keySet().stream().anyMatch(key -> key.startsWith("languages." + tag + ".")))
                .orElse(settings.getOrDefault("defaultcontentlanguage", ""));
        String own = "languages." + (lang.isEmpty() ? "en" : lang) + ".";
        folder.pagesIn(Names.join(
                home.get(), settings.getOrDefault(own + "contentdir", settings.getOrDefault("contentdir", "content"))));
        folder.note("title", settings.getOrDefault(own + "title", settings.getOrDefault("title", "")));
        folder.note("lang", lang.isEmpty() ? settings.getOrDefault("languagecode", "") : lang);
        folder.note("static", Names.join(home.get(), "static"));
        folder.note("static", Names.join(home.get(), "assets"));
        folder.note(
                "base",
                settings.getOrDefault("baseurl", "")
                        .replaceFirst("^(?:https?:)?//[^/]*+", "")
                        .replaceFirst("/?$", "/"));
        settings.forEach((key, value) ->
                folder.note(key, key.startsWith("params.") || PageDates.SETTINGS.contains(key) ? value : ""));
        return true;
    }

    @Override
    public void arrange(Arrangement lessons) {
        boolean isSite = lessons.book().dialect().equals(NAME);
        // People often name the folder of pages itself.
        if (isSite
                || lessons.lessons().stream()
                        .anyMatch(lesson -> lesson.front().isToml()
                                || PageDates.areIn(lesson.front())
                                || Names.last(lesson.file()).startsWith("_index."))) {
            new Sections(lessons, isSite).arrange();
        }
    }

    @Override
    public List<Line> translate(List<Line> written, Translation page) {
        List<Line> lines = page.isIn(NAME) ? LooseBlocks.withTightDollars(written, page) : written;
        return lines.stream()
                        .anyMatch(line ->
                                line.text().contains("{{<") || line.text().contains("{{%"))
                ? new Shortcodes(page).translate(lines)
                : lines;
    }

    /** Many a program has a config.toml, so that needs one of Hugo's keys, and its folder of pages. */
    private static Optional<String> config(CourseFiles files, String home) {
        return Stream.of("hugo", "config", "config/_default/hugo", "config/_default/config")
                .flatMap(name ->
                        Stream.of(".toml", ".yaml", ".yml", ".json").map(ending -> Names.join(home, name + ending)))
                .filter(files::has)
                .filter(file -> {
                    String text = files.peek(file).toLowerCase(Locale.ROOT);
                    String pages = Names.join(home, "content/");
                    return (Names.last(file).startsWith("hugo")
                                    || SURE_KEYS.stream().anyMatch(text::contains))
                            && (text.contains("contentdir")
                                    || files.pages().stream().anyMatch(page -> page.startsWith(pages)));
                })
                .findFirst();
    }
}
