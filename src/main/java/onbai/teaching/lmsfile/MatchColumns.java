package onbai.teaching.lmsfile;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.Multiset;
import com.google.common.collect.SetMultimap;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import onbai.core.grading.text.TextForms;
import onbai.teaching.lmsfile.LmsFile.Column;
import org.jspecify.annotations.Nullable;

/** Proposes a column for each source: the one that was chosen last time, or else the only one with its title. */
final class MatchColumns {
    private static final List<UnaryOperator<String>> STRICT_THEN_LOOSE = List.of(
            String::strip,
            title -> TextForms.fold(title).replaceAll("[\\s\\p{Pd}:_.,]+", " ").strip());

    private final List<Source> sources;
    private final List<Column> columns;
    private final List<Destination> targets = new ArrayList<>();

    private MatchColumns(List<Source> sources, List<Column> columns) {
        this.sources = new ArrayList<>(sources);
        this.columns = new ArrayList<>(columns);
    }

    static List<Destination> propose(List<Source> sources, List<Column> columns, Choices earlier) {
        var match = new MatchColumns(sources, columns);
        sources.forEach(source -> earlier.of(source).ifPresent(target -> match.again(source, target)));
        // Work comes first, since a checkpoint may have the title of its course.
        for (boolean total : List.of(false, true)) {
            STRICT_THEN_LOOSE.forEach(form -> match.byTitle(total, form));
        }
        return match.targets;
    }

    private void again(Source source, Destination earlier) {
        List<Column> same = columns.stream()
                .filter(column -> column.heading().equals(earlier.heading()))
                .toList();
        if (same.size() == 1) {
            pair(source, same.get(0), earlier.maximum());
        }
    }

    private void byTitle(boolean total, UnaryOperator<String> form) {
        SetMultimap<String, Column> titled = HashMultimap.create();
        columns.forEach(column -> column.titles().forEach(title -> titled.put(form.apply(title), column)));
        SetMultimap<Source, Column> fits = LinkedHashMultimap.create();
        sources.stream()
                .filter(source -> source.total() == total)
                .forEach(source ->
                        source.titles().forEach(title -> fits.putAll(source, titled.get(form.apply(title)))));
        Multiset<Column> wanted = HashMultiset.create(fits.values());
        fits.entries().stream()
                .filter(fit -> fits.get(fit.getKey()).size() == 1 && wanted.count(fit.getValue()) == 1)
                .forEach(fit -> pair(fit.getKey(), fit.getValue(), null));
    }

    private void pair(Source source, Column column, @Nullable BigDecimal remembered) {
        sources.remove(source);
        columns.remove(column);
        targets.add(new Destination(
                source.key(),
                column.index(),
                column.heading(),
                column.maximum() == null ? remembered : column.maximum()));
    }
}
