package onbai.core.markdown.source;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import onbai.core.course.Access;
import onbai.core.course.Footprint;
import onbai.core.course.Lesson;
import onbai.core.course.Typos;
import onbai.core.markdown.source.FrontMatterReader.Setting;

/** The YAML between two {@code ---} lines at the top of a file, or Hugo's TOML or JSON. Other tools' keys are settings. */
public final class FrontMatter {
    public static final Set<String> LESSON_KEYS = Set.of(
            "title",
            "slug",
            "kind",
            "access",
            "draft",
            "pass",
            "attempts",
            "minutes",
            "draw",
            "gate",
            "points",
            "group",
            "keys",
            "translation",
            "description");
    public static final Set<String> COURSE_KEYS = Set.of(
            "title",
            Typos.KEY,
            "lang",
            "author",
            "access",
            "groups",
            "translation",
            "description",
            "dialect",
            "notebooks");
    public static final Set<String> MODULE_KEYS = Set.of("title");

    /** The patterns of true and false, as YAML 1.1 spells them. */
    private static final String YES = "(?i)true|yes|on";

    private static final String NO = "(?i)false|no|off";

    /** The model has a component for each of these; every other key is a setting. */
    private static final Set<String> COMPONENTS = Set.of("title", "slug", "kind", "access", "draft", "lang", "author");

    /** Other tools' keys that are one slip away from ours. */
    private static final Set<String> FOREIGN = Set.of("date", "translations");

    /** Ignoring one of these would show readers what the author meant to hold back. */
    private static final Set<String> GUARDS = Set.of("access", "draft", "kind");

    private static final Set<String> DATES = Set.of("due", "duedate", "deadline", "opens", "closes", "latepenalty");

    /** Other tools hold a page back by these. */
    private static final Map<String, String> UNPUBLISHED =
            Map.of("published", NO, "publish", NO, "dg-publish", NO, "share", NO, "unlisted", YES, "private", YES);

    private static final Pattern LANGUAGE = Pattern.compile("[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8}){0,3}");

    private final FrontMatterReader.Found found;
    private final Set<String> known;
    private final Problems.Report report;

    public FrontMatter(List<String> lines, Set<String> known, Problems.Report report) {
        this.known = known;
        this.report = report;
        this.found = FrontMatterReader.read(lines, known, report);
        found.settings().forEach(this::checkKey);
        if (known.contains(Typos.KEY)) {
            var unused = oneOf(Typos.KEY, List.of(Typos.FORGIVE, Typos.STRICT), Typos.USUAL);
        }
    }

    /** How many of the file's lines it takes. */
    public int length() {
        return found.length();
    }

    /** About how many bytes it takes. */
    long footprint() {
        return found.settings().entrySet().stream()
                        .mapToLong(entry -> 2 * Footprint.of(entry.getKey())
                                + Footprint.of(entry.getValue().value()))
                        .sum()
                + found.innerValues().entrySet().stream()
                        .mapToLong(entry -> Footprint.of(entry.getKey()) + Footprint.of(entry.getValue()))
                        .sum();
    }

    public Optional<String> text(String key) {
        return Optional.ofNullable(found.settings().get(key))
                .map(Setting::value)
                .filter(value -> !value.isEmpty());
    }

    /** A value inside another, such as {@code build.render}. */
    public Optional<String> inner(String path) {
        return Optional.ofNullable(found.innerValues().get(path.toLowerCase(Locale.ROOT)));
    }

    /** Whether another tool's switch, which may lie {@link #inner inside} a value, is on. */
    public boolean isOn(String key) {
        return text(key).or(() -> inner(key)).orElse("").matches(YES);
    }

    public boolean isToml() {
        return found.isToml();
    }

    /** Of the key, or else the first. */
    public int line(String key) {
        return setting(key).line();
    }

    Optional<String> slug() {
        Optional<String> slug = text("slug");
        if (slug.filter(written -> written.length() > CourseLimits.SLUG_LENGTH).isPresent()) {
            refuse("slug", "one of up to " + CourseLimits.SLUG_LENGTH + " characters");
        }
        return slug;
    }

    public Access access(Access inherited) {
        return oneOf("access", List.of(Access.values()), inherited);
    }

    public Lesson.Kind kind() {
        return oneOf("kind", List.of(Lesson.Kind.values()), Lesson.Kind.LESSON);
    }

    public boolean draft() {
        return oneOf("draft", List.of(true, false), false)
                || UNPUBLISHED.entrySet().stream()
                        .anyMatch(sign -> text(sign.getKey()).orElse("").matches(sign.getValue()));
    }

    public Optional<String> lang() {
        Optional<String> tag = text("lang").flatMap(FrontMatter::languageTag);
        if (text("lang").isPresent() && tag.isEmpty()) {
            refuse("lang", "a language tag such as en or vi");
        }
        return tag;
    }

    public static Optional<String> languageTag(String written) {
        return LANGUAGE.matcher(written).matches()
                ? Optional.of(Locale.forLanguageTag(written.replace('_', '-')).toLanguageTag())
                : Optional.empty();
    }

    public Map<String, String> settings() {
        Map<String, String> settings = new TreeMap<>();
        found.settings().forEach((key, entry) -> settings.put(key, entry.value()));
        settings.keySet().removeIf(key -> known.contains(key) && COMPONENTS.contains(key));
        return Collections.unmodifiableMap(settings);
    }

    /** Reports any other value. */
    public <T> T oneOf(String key, List<T> values, T otherwise) {
        if (!found.settings().containsKey(key)) {
            return otherwise;
        }
        List<String> labels = values.stream().map(FrontMatter::label).toList();
        int index = labels.indexOf(label(text(key).orElse("")));
        if (index < 0) {
            refuse(key, "one of: " + String.join(", ", labels));
            return otherwise;
        }
        return values.get(index);
    }

    private static String label(Object value) {
        return value.toString().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private Setting setting(String key) {
        return found.settings().getOrDefault(key, new Setting("", 1));
    }

    private void refuse(String key, String expected) {
        Setting entry = setting(key);
        report.error(entry.line(), "`%s` cannot be \"%s\". Write %s.".formatted(key, entry.value(), expected));
    }

    private void checkKey(String key, Setting entry) {
        if (known.contains(key) || FOREIGN.contains(key)) {
            return;
        }
        if (DATES.contains(key.replaceAll("[-_]", ""))) {
            report.warning(
                    entry.line(), "`" + key + "` has no effect. An instructor sets dates on the site, for each class.");
            return;
        } else if (key.equals(Typos.KEY)) {
            report.warning(entry.line(), "`typos` has no effect in this file. Set it in course.md.");
            return;
        }
        if (GUARDS.contains(key)) {
            report.error(entry.line(), "`" + key + "` has no effect in this file. Set it in each lesson.");
        }
        Optional<String> slip = Spelling.meant(key, known);
        // No other tool has checkpoints, so here a strange key is a rule that the author believes to hold.
        if (slip.isEmpty() && known.contains("kind") && text("kind").orElse("").equalsIgnoreCase("checkpoint")) {
            report.warning(
                    entry.line(),
                    "`" + key
                            + "` has no effect. A checkpoint's rules are `pass`, `attempts`, `minutes`, `draw`, `gate`, `points`, `group` and `keys`.");
        }
        slip.ifPresent(meant -> {
            String message = "`%s` is not a key. Did you mean `%s`?".formatted(key, meant);
            if (GUARDS.contains(meant)) {
                report.error(entry.line(), message);
            } else {
                report.warning(entry.line(), message);
            }
        });
    }
}
