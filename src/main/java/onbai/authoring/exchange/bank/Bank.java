package onbai.authoring.exchange.bank;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that a source holds. Each note or question becomes an entry, imported or not, so none can go missing. */
public final class Bank {
    private static final int FEWEST_TELLING = 10;
    private static final double TELLING_SHARE = 0.75;

    private final List<SourceItem> entries = new ArrayList<>();
    private final Set<Remark> warnings = new LinkedHashSet<>();
    private final List<Page> pages = new ArrayList<>();
    private final Map<String, Path> files = new LinkedHashMap<>();
    private final Map<String, String> settings = new LinkedHashMap<>();
    private final Set<SourceItem> introductions = new HashSet<>();
    private final @Nullable Learner learner;
    private long characters;
    private boolean isCourse;
    private int copiedItems;
    private int count;

    public Bank() {
        this(null);
    }

    /** A bank for a learner keeps no entries. */
    public Bank(@Nullable Learner learner) {
        this.learner = learner;
    }

    public Optional<Learner> learner() {
        return Optional.ofNullable(learner);
    }

    /** Fills an entry in. If that throws {@link Unfit}, the entry is skipped. */
    public SourceItem add(String where, List<String> deck, Consumer<SourceItem> fill) {
        SourceItem entry = new SourceItem(where, deck, learner != null);
        try {
            fill.accept(entry);
        } catch (Unfit unfit) {
            entry.skip(unfit.reason());
        }
        characters += entry.characters();
        if (++count > ImportLimits.ENTRIES || characters > ImportLimits.BANK_CHARACTERS) {
            throw new BadInput("%s: an import takes %d notes or questions, and %d characters. Split the source."
                    .formatted(where, ImportLimits.ENTRIES, ImportLimits.BANK_CHARACTERS));
        }
        if (learner == null) {
            entries.add(entry);
        } else {
            learner.take().accept(entry);
        }
        return entry;
    }

    /** Text that stands above a deck's questions, and is not counted as one. */
    public void introduce(String where, List<String> deck, Supplier<Text> text) {
        introductions.add(add(where, deck, entry -> entry.ask(SourceQuestion.passage(text.get()))));
    }

    /** For a source whose files are lessons already, with their items in them. */
    public void copyCourse() {
        isCourse = true;
    }

    /** Takes the number of items in the course that was written. */
    public void countWritten(int items) {
        copiedItems = isCourse ? items : 0;
    }

    public boolean hasLessons() {
        return isCourse || !pages.isEmpty();
    }

    public int imported() {
        return copiedItems
                + (int) entries.stream()
                        .filter(entry -> entry.skipReason().isEmpty() && !introductions.contains(entry))
                        .count();
    }

    /** For what concerns no single entry. */
    public void warn(String where, String reason) {
        warnings.add(new Remark(where, reason));
    }

    /** For a source that has lessons of its own. Without any, entries are laid out by their decks. */
    public void addPage(Page page) {
        pages.add(page);
    }

    /** A file that pages refer to, by its path in the course. */
    public void addFile(String file, Path source) {
        files.put(file, source);
    }

    /** Sets a key of the course's front matter, unless the value is blank. */
    public void describe(String key, String value) {
        if (!value.isBlank()) {
            settings.put(key, value.strip());
        }
    }

    public List<SourceItem> entries() {
        return entries;
    }

    public List<Page> pages() {
        return pages;
    }

    public Map<String, Path> files() {
        return files;
    }

    public Map<String, String> settings() {
        return settings;
    }

    public List<Remark> skipped() {
        return entries.stream()
                .flatMap(entry -> entry.skipReason().map(reason -> new Remark(entry.where(), reason)).stream())
                .toList();
    }

    public List<Remark> warnings() {
        Stream<Remark> ofEntries = entries.stream()
                .flatMap(entry -> entry.warnings().stream().map(reason -> new Remark(entry.where(), reason)));
        return Stream.of(warnings.stream(), ofEntries, tellingOrder().stream())
                .flatMap(remarks -> remarks)
                .toList();
    }

    /** Many a bank lists the right option first, and leaves it to a setting of its quiz to hide that. */
    private Optional<Remark> tellingOrder() {
        List<Boolean> rightFirst = entries.stream()
                .flatMap(entry -> entry.questions().stream())
                .flatMap(question -> question.answer() instanceof Expected.Choice choice
                                && !choice.multiple()
                                && choice.layout() == Expected.Layout.FIXED
                                && choice.options().size() > 2
                        ? Stream.of(choice.options().get(0).isRight())
                        : Stream.empty())
                .toList();
        int telling = Collections.frequency(rightFirst, true);
        return telling < FEWEST_TELLING || telling < TELLING_SHARE * rightFirst.size()
                ? Optional.empty()
                : Optional.of(new Remark(
                        telling + " of " + rightFirst.size() + " unshuffled choices",
                        "The right option stands first, as in the source. To shuffle them, remove keep-order."));
    }
}
