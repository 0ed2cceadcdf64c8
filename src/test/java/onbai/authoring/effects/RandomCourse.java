package onbai.authoring.effects;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import onbai.testing.EssayClass;
import onbai.testing.TaughtCourse;

/** A small course whose author changes its rules and its order at random. Every key is "x". */
final class RandomCourse {
    private static final List<String> ACCESS = List.of("open", "open", "sign-in", "premium", "class");
    private static final Map<String, List<String>> OF_CHECKPOINT = new TreeMap<>(Map.of(
            "attempts", List.of("1", "2", "4", "30"),
            "gate", List.of("true", "true", "false"),
            "keys", List.of("after-pass", "never"),
            "pass", List.of("30", "100"),
            "points", List.of("0", "1", "3")));

    private static final class Page {
        final String slug;
        final List<String> items = new ArrayList<>();
        final Map<String, String> settings = new TreeMap<>();
        final Map<String, String> rules = new TreeMap<>();
        int module;
        boolean checkpoint;

        Page(String slug) {
            this.slug = slug;
        }

        String text(Set<String> written) {
            Map<String, String> front = new TreeMap<>(settings);
            front.put("title", slug);
            if (checkpoint && !items.isEmpty()) {
                front.put("kind", "checkpoint");
                front.putAll(rules);
            }
            return front.entrySet().stream()
                            .map(one -> one.getKey() + ": " + one.getValue() + "\n")
                            .collect(Collectors.joining("", "---\n", "---\nAbout " + slug + ".\n\n"))
                    + items.stream()
                            .map(id -> written.contains(id)
                                    ? EssayClass.ITEM.replace("#why", "#" + id)
                                    : TaughtCourse.blank(id, "x"))
                            .collect(Collectors.joining());
        }
    }

    private final Random random;
    private final List<Page> pages = new ArrayList<>();
    private final Set<String> written = new HashSet<>();
    private String access = "open";
    private int made;

    RandomCourse(Random random) {
        this.random = random;
        for (int i = 0; i < 5; i++) {
            addPage(i / 2).checkpoint = i % 2 == 1;
        }
    }

    Map<String, String> files() {
        pages.sort(Comparator.comparingInt(page -> page.module));
        Map<String, String> files = new HashMap<>(Map.of("course.md", "---\naccess: " + access + "\n---\n"));
        pages.forEach(page -> files.put(
                "part%d/%d-%s.md".formatted(page.module, pages.indexOf(page), page.slug), page.text(written)));
        return files;
    }

    void edit() {
        Page page = any(pages);
        switch (random.nextInt(17)) {
            case 0 -> access = any(ACCESS);
            case 1, 2 -> page.settings.put("access", any(ACCESS));
            case 3 -> page.module = random.nextInt(3);
            case 4 -> Collections.swap(pages, pages.indexOf(page), random.nextInt(pages.size()));
            case 5 -> page.checkpoint = !page.checkpoint;
            case 6 -> page.items.add(newItem());
            case 7, 8 -> {
                if (!page.items.isEmpty()) {
                    String item = page.items.remove(0);
                    (random.nextBoolean() ? any(pages).items : new ArrayList<String>()).add(item);
                }
            }
            case 9 -> page.settings.put("draft", Boolean.toString(page != pages.get(0) && random.nextBoolean()));
            case 10 -> addPage(random.nextInt(3));
            case 11 ->
                page.items.stream().limit(1).filter(id -> !written.remove(id)).forEach(written::add);
            default -> {
                String rule = any(List.copyOf(OF_CHECKPOINT.keySet()));
                pages.stream()
                        .filter(one -> one.checkpoint && random.nextBoolean())
                        .forEach(one -> one.rules.put(rule, any(OF_CHECKPOINT.get(rule))));
            }
        }
    }

    private Page addPage(int module) {
        var page = new Page("p" + made++);
        page.module = module;
        page.items.addAll(List.of(newItem(), newItem()));
        pages.add(page);
        return page;
    }

    private String newItem() {
        String id = "q" + made++;
        if (random.nextInt(5) == 0) {
            written.add(id);
        }
        return id;
    }

    private <T> T any(List<T> options) {
        return options.get(random.nextInt(options.size()));
    }
}
