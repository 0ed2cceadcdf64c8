package onbai.tables;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.flywaydb.core.api.MigrationVersion;

/** The tables and views that are left after the last SQL migration. */
final class Schema {

    private static final String KIND = "(?:unlogged |materialized )?(?:table|view) (?:if (?:not )?exists )?";
    private static final Pattern CHANGE = Pattern.compile(String.join(
            "|",
            "\\bcreate (?:or replace )?" + KIND + "(?<created>\\w+)(?<body>[^;]*)",
            "\\bdrop " + KIND + "(?<dropped>\\w+(?: ?, ?\\w+)*)",
            "\\balter " + KIND + "(?<old>\\w+) rename to (?<renamed>\\w+)"));

    /** For each name, what it reads: nothing, unless it is a view. */
    private final Map<String, Set<String>> relations = new TreeMap<>();

    static Map<String, Set<String>> after(Path migrations) throws IOException {
        var schema = new Schema();
        try (Stream<Path> files = Files.list(migrations)) {
            for (Path file : files.filter(each -> each.toString().endsWith(".sql"))
                    .sorted(Comparator.comparing(Schema::version))
                    .toList()) {
                schema.apply(Files.readString(file));
            }
        }
        return schema.relations;
    }

    private static MigrationVersion version(Path file) {
        return MigrationVersion.fromVersion(file.getFileName().toString().replaceAll("^V|__.*", ""));
    }

    private void apply(String script) {
        Matcher change = CHANGE.matcher(
                script.replaceAll("'[^']*'|--.*", " ").replaceAll("\\s+", " ").toLowerCase(Locale.ROOT));
        while (change.find()) {
            if (change.group("created") != null) {
                boolean view = change.group().matches("create (or replace )?(materialized )?view .*");
                relations.put(
                        change.group("created"), view ? new SqlText(change.group("body")).reads() : new TreeSet<>());
            } else if (change.group("dropped") != null) {
                Splitter.on(',').trimResults().split(change.group("dropped")).forEach(this::drop);
            } else {
                rename(change.group("old"), change.group("renamed"));
            }
        }
    }

    /** With the views on it, since the migration would fail if it did not cascade. */
    private void drop(String name) {
        relations.remove(name);
        List<String> views = relations.keySet().stream()
                .filter(view -> relations.get(view).contains(name))
                .toList();
        views.forEach(this::drop);
    }

    private void rename(String old, String name) {
        relations.put(name, relations.getOrDefault(old, new TreeSet<>()));
        relations.remove(old);
        for (Set<String> reads : relations.values()) {
            if (reads.remove(old)) {
                reads.add(name);
            }
        }
    }
}
