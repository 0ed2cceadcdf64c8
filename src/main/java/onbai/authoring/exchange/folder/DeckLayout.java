package onbai.authoring.exchange.folder;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.TextNode;
import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import onbai.authoring.exchange.bank.Page;
import onbai.authoring.exchange.bank.SourceItem;
import onbai.core.grading.text.TextForms;

/** Lays entries out by their decks: a lesson for each, in parts of a readable size, and a module for a deck of decks. */
final class DeckLayout {
    private static final int ITEMS_IN_LESSON = 50;
    private static final int CHARACTERS_IN_LESSON = 150_000;
    private static final int LONGEST_NAME = 50;

    /** The decks that every entry is in. The innermost names the course. */
    private final List<String> shared;

    private final String title;
    private final Map<List<String>, List<SourceItem>> decks = new LinkedHashMap<>();
    private final Set<String> slugs = new HashSet<>();
    private final Multiset<String> wanted = HashMultiset.create();

    /** @param title of the course, if it is known; {@code fallback} stands in if no deck gives one */
    DeckLayout(List<SourceItem> entries, Optional<String> title, String fallback) {
        entries.forEach(entry ->
                decks.computeIfAbsent(entry.deck(), unused -> new ArrayList<>()).add(entry));
        shared = decks.keySet().stream().reduce(DeckLayout::commonStart).orElse(List.of());
        this.title = title.orElse(
                shared.isEmpty() || shared.equals(List.of("Default")) ? fallback : shared.get(shared.size() - 1));
    }

    String title() {
        return title;
    }

    List<Page> pages() {
        Map<String, List<List<String>>> byTop = new LinkedHashMap<>();
        for (List<String> deck : decks.keySet()) {
            byTop.computeIfAbsent(
                            deck.size() > shared.size() ? deck.get(shared.size()) : title, unused -> new ArrayList<>())
                    .add(deck);
        }
        List<Page> pages = new ArrayList<>();
        int place = 0;
        for (var top : byTop.entrySet()) {
            if (top.getValue().size() == 1) {
                place = addLessons(pages, "", place, top.getValue().get(0), shared.size());
            } else {
                String folder = "%02d-%s/".formatted(++place, slug(top.getKey()));
                pages.add(page(folder + "module.md", top.getKey(), List.of()));
                int inModule = 0;
                for (List<String> deck : top.getValue()) {
                    inModule = addLessons(pages, folder, inModule, deck, shared.size() + 1);
                }
            }
        }
        return pages;
    }

    /** Returns the number of the last lesson in the folder. The first part keeps its address as the deck grows. */
    private int addLessons(List<Page> pages, String folder, int before, List<String> deck, int titledAbove) {
        String name = deck.size() > titledAbove
                ? String.join(" / ", deck.subList(titledAbove, deck.size()))
                : deck.size() == shared.size() ? title : deck.get(deck.size() - 1);
        List<List<SourceItem>> parts = parts(decks.getOrDefault(deck, List.of()));
        for (int i = 0; i < parts.size(); i++) {
            String file = "%s%02d-%s.md".formatted(folder, before + i + 1, unique(slug(name)));
            pages.add(page(
                    file, parts.size() == 1 ? name : name + " (" + (i + 1) + "/" + parts.size() + ")", parts.get(i)));
        }
        return before + parts.size();
    }

    private static List<List<SourceItem>> parts(List<SourceItem> entries) {
        List<List<SourceItem>> parts = new ArrayList<>();
        int items = 0;
        long characters = 0;
        for (SourceItem entry : entries) {
            if (parts.isEmpty() || items >= ITEMS_IN_LESSON || characters + entry.characters() > CHARACTERS_IN_LESSON) {
                parts.add(new ArrayList<>());
                items = 0;
                characters = 0;
            }
            parts.get(parts.size() - 1).add(entry);
            items += entry.questions().size();
            characters += entry.characters();
        }
        return parts;
    }

    private static Page page(String file, String title, List<SourceItem> entries) {
        return new Page(file, List.of(new Page.Section(frontMatter(Map.of("title", title)), entries)));
    }

    /** A JSON string is a YAML string too. */
    static String frontMatter(Map<String, String> settings) {
        return settings.entrySet().stream()
                .map(setting -> {
                    String value = CharMatcher.whitespace()
                            .or(CharMatcher.javaIsoControl())
                            .trimAndCollapseFrom(setting.getValue(), ' ');
                    return setting.getKey() + ": " + TextNode.valueOf(value);
                })
                .collect(joining("\n", "---\n", "\n---\n"));
    }

    private String unique(String slug) {
        String candidate = slug;
        while (!slugs.add(candidate)) {
            candidate = slug + "-" + (wanted.add(slug, 1) + 2);
        }
        return candidate;
    }

    /** In ASCII, which every file system and locale takes, and not starting with what would be read as its number. */
    private static String slug(String title) {
        String words = Ascii.truncate(TextForms.fold(title).replaceAll("[^a-z0-9]+", "-"), LONGEST_NAME, "");
        String slug = CharMatcher.is('-').trimFrom(words);
        return slug.matches("[a-z].*") ? slug : CharMatcher.is('-').trimFrom("lesson-" + slug);
    }

    private static List<String> commonStart(List<String> a, List<String> b) {
        int first = Arrays.mismatch(a.toArray(), b.toArray());
        return first < 0 ? a : a.subList(0, first);
    }
}
