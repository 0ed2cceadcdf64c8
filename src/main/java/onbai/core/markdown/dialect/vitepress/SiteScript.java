package onbai.core.markdown.dialect.vitepress;

import com.google.common.base.CharMatcher;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import onbai.core.markdown.dialect.Markup;
import onbai.core.markdown.dialect.ToolFiles;
import onbai.core.markdown.source.CourseLimits;
import onbai.core.markdown.source.Names;

/** Finds a site's title, folder, languages and sidebar in its scripts, as far as they are written out there. */
final class SiteScript {
    /** The fact that says which folder {@code @} stands for. */
    static final String TOP = "top";

    static final List<String> FOLDERS = List.of(".vitepress", ".vitepress/config");
    private static final Pattern SCRIPT = Pattern.compile(".*\\.m?[jt]s");
    private static final int MOST_SCRIPTS = 50;

    /** A comment; a string or a word, which a colon makes a key; or a bracket. */
    private static final Pattern TOKEN = Pattern.compile(
            "//.*+|/\\*(?s:.*?)(?:\\*/|\\z)|(?:'([^'\\n]*+)'|\"([^\"\\n]*+)\"|`([^`]*+)`|([\\w$]++))(\\s*+:)?|[{}\\[\\],]");

    /** An object or a list, with the key that it stands under. */
    private record Scope(String key, Map<String, String> values) {}

    /** @param depth of the path that its sidebar is for, as the sidebar for the top comes first */
    private record Entry(String file, String title, List<String> modules, String script, int depth) {}

    private final ToolFiles folder;
    private final List<Entry> entries = new ArrayList<>();
    private final Map<String, String> site = new HashMap<>();

    /** By the name of the function or constant that holds a sidebar's entries. */
    private final Map<String, String> bases = new HashMap<>();

    private final Set<String> locales = new TreeSet<>();

    private SiteScript(ToolFiles folder) {
        this.folder = folder;
    }

    static boolean describe(ToolFiles folder) {
        Optional<String> home = folder.home(path -> !scripts(folder, path).isEmpty());
        home.ifPresent(path -> new SiteScript(folder).read(path));
        return home.isPresent();
    }

    private static List<String> scripts(ToolFiles folder, String home) {
        return FOLDERS.stream()
                .flatMap(path -> folder.files().hidden(Names.join(home, path)).stream())
                .filter(SCRIPT.asMatchPredicate())
                .limit(MOST_SCRIPTS)
                .toList();
    }

    private void read(String home) {
        scripts(folder, home).forEach(this::scan);
        String top = Names.resolve(home, site.getOrDefault("srcDir", "."));
        folder.note(TOP, top);
        folder.note("static", Names.join(top, "public"));
        folder.note("title", site.getOrDefault("title", ""));
        String chosen = folder.about().text("lang").filter(locales::contains).orElse("");
        folder.note("lang", chosen.isEmpty() ? site.getOrDefault("lang", "") : chosen);
        folder.ignore("public");
        // A site may keep its main language in a folder too, which it leaves out of addresses.
        boolean isApart = !chosen.isEmpty()
                || (!locales.isEmpty()
                        && !folder.files().has(Names.join(top, "index.md"))
                        && folder.files().has(Names.join(top, "en/index.md")));
        String own = chosen.isEmpty() ? "en" : chosen;
        folder.pagesIn(isApart ? Names.join(top, own) : top);
        folder.note("base", chosen.isEmpty() ? "" : "/" + chosen + "/");
        locales.stream().filter(locale -> !isApart).forEach(folder::ignore);
        Stream.of(top, folder.folder())
                .distinct()
                .flatMap(path -> Stream.of("config.ts", "config.js").map(name -> Names.join(path, name)))
                .filter(folder.files()::has)
                .reduce((outer, inner) -> inner)
                .ifPresent(this::scan);
        entries.sort(Comparator.comparingInt(Entry::depth));
        for (Entry entry : entries) {
            // A link that a script puts together cannot be followed, so one that leads nowhere is no fault.
            Stream.of(".md", "/index.md", "")
                    .map(ending -> Names.resolve("", CharMatcher.is('/').trimFrom(entry.file() + ending)))
                    .map(file -> isApart && file.startsWith(own + "/") ? file.substring(own.length() + 1) : file)
                    .filter(file -> folder.files().has(Names.join(folder.folder(), file)))
                    .findFirst()
                    .ifPresent(file -> {
                        folder.contentsIn(entry.script(), true);
                        folder.list(Markup.address(file), entry.title(), entry.modules(), 1);
                    });
        }
    }

    private void scan(String script) {
        Deque<Scope> open = new ArrayDeque<>();
        String key = "";
        String word = "";
        String declared = "";
        // Entries are listed as they open, so that a group's own page comes before those in it.
        for (Matcher token = TOKEN.matcher(folder.text(script)); token.find(); ) {
            Optional<String> string = IntStream.of(1, 2, 3)
                    .mapToObj(token::group)
                    .filter(Objects::nonNull)
                    .findFirst();
            if (token.group(4) != null) {
                declared = open.isEmpty() && word.matches("function|const") ? token.group(4) : declared;
                word = token.group(4);
                if (key.equals("items") && !open.isEmpty()) {
                    bases.put(word, open.getFirst().values().getOrDefault("base", ""));
                }
            }
            if (token.group(5) != null) {
                key = string.orElse(token.group(4));
                if (!open.isEmpty()
                        && open.getFirst().key().equals("locales")
                        && open.size() <= 2
                        && !key.equals("root")) {
                    locales.add(key);
                }
                continue;
            } else if (token.group().startsWith("/")) {
                continue;
            } else if (string.isPresent() && !open.isEmpty()) {
                take(key, string.get(), open, script);
            } else if (token.group().matches("[{\\[]") && open.size() < CourseLimits.NESTING) {
                open.push(new Scope(open.isEmpty() ? declared : key, new HashMap<>()));
            } else if (token.group().matches("[}\\]]")) {
                open.poll();
            }
            key = "";
        }
    }

    private void take(String key, String value, Deque<Scope> open, String script) {
        Scope scope = open.getFirst();
        scope.values().put(key, value);
        if (scope.key().equals("srcExclude")) {
            folder.ignore(value);
        } else if (open.size() == 1 && Set.of("title", "srcDir", "lang").contains(key)) {
            site.putIfAbsent(key, value);
        } else if (key.equals("lang") && scope.key().equals("root")) {
            site.put(key, value);
        } else if (key.equals("link")
                && open.stream().noneMatch(each -> each.key().matches("nav|socialLinks|locales"))) {
            List<String> modules = new ArrayList<>();
            open.stream()
                    .skip(1)
                    .map(each -> each.values().get("text"))
                    .filter(Objects::nonNull)
                    .forEach(text -> modules.add(0, text));
            String base = open.stream()
                    .limit(open.size() - 1L)
                    .map(each -> each.values().get("base"))
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElse(bases.getOrDefault(open.getLast().key(), ""));
            String path = (base + value).replaceFirst("(?:\\.html|\\.md)?(?:#.*)?$", "");
            folder.count(modules);
            int depth = open.stream()
                    .mapToInt(each -> CharMatcher.is('/').countIn(each.key()))
                    .sum();
            entries.add(new Entry(Names.decode(path), scope.values().getOrDefault("text", ""), modules, script, depth));
        }
    }
}
