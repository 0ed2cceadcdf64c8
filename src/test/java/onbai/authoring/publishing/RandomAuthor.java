package onbai.authoring.publishing;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Edits a course at random, and knows by their keys which lessons and questions are which. */
final class RandomAuthor {
    private static final List<String> WORDS = List.of(
            "cache queue shard token replica session primary latency độ trễ bộ nhớ đệm khóa phiên tải".split(" "));

    record Question(int key, boolean card, boolean stamped, String text, String answer) {
        String markdown() {
            String id = stamped ? " #q" + key : "";
            return card
                    ? "::: card" + id + "\nFront: " + text + "\nBack: " + answer + "\n:::\n\n"
                    : "::: blank" + id + "\n" + text + " [[" + answer + "]]\n:::\n\n";
        }
    }

    record Page(int key, String module, String slug, boolean draft, String text, List<Question> questions) {
        Page with(List<Question> others) {
            return new Page(key, module, slug, draft, text, List.copyOf(others));
        }

        String markdown() {
            return "---\ndraft: " + draft + "\n---\n" + text + "\n\n"
                    + questions.stream().map(Question::markdown).collect(joining());
        }
    }

    record Outline(List<Page> pages) {}

    private final Random random;
    private final List<Page> pages = new ArrayList<>();
    private final List<Page> deletedPages = new ArrayList<>();
    private final List<Question> deletedQuestions = new ArrayList<>();

    /** Each text is edited once between two publishes, as many small edits make a large one. */
    private final Set<Integer> edited = new HashSet<>();

    private int keys;

    RandomAuthor(Random random) {
        this.random = random;
        Stream.generate(this::newPage).limit(4).forEach(pages::add);
    }

    Outline outline() {
        return new Outline(List.copyOf(pages));
    }

    Map<String, String> files() {
        return pages.stream().collect(toMap(page -> page.module() + "/" + page.slug() + ".md", Page::markdown));
    }

    void revertTo(Outline outline) {
        pages.clear();
        pages.addAll(outline.pages());
        deletedPages.clear();
        deletedQuestions.clear();
    }

    void edit() {
        edited.clear();
        for (int edits = 1 + random.nextInt(8); edits > 0; edits--) {
            int place = random.nextInt(pages.size());
            if (random.nextInt(3) == 0) {
                editPages(place);
            } else {
                editQuestions(place);
            }
        }
    }

    private void editPages(int place) {
        Page page = pages.get(place);
        String text = edited.add(page.key()) ? typo(page.text()) : page.text();
        switch (random.nextInt(5)) {
            case 0 ->
                pages.set(
                        place,
                        new Page(
                                page.key(),
                                "m" + random.nextInt(3),
                                "page-" + ++keys,
                                page.draft(),
                                text,
                                page.questions()));
            case 1 ->
                pages.set(
                        place, new Page(page.key(), page.module(), page.slug(), !page.draft(), text, page.questions()));
            case 2 -> pages.add(newPage());
            case 3 -> {
                if (pages.size() > 1) {
                    deletedPages.add(pages.remove(place));
                }
            }
            default -> takeAny(deletedPages).forEach(pages::add);
        }
    }

    private void editQuestions(int place) {
        List<Question> questions = new ArrayList<>(pages.get(place).questions());
        List<Question> moving = new ArrayList<>();
        switch (random.nextInt(8)) {
            case 0 -> questions.add(newQuestion());
            case 1 -> takeAny(questions).forEach(deletedQuestions::add);
            case 2 -> takeAny(deletedQuestions).forEach(questions::add);
            case 3 -> takeAny(questions).forEach(moving::add);
            case 4 -> Collections.shuffle(questions, random);
            case 5 ->
                change(questions, old -> new Question(old.key(), old.card(), old.stamped(), old.text(), words(2)));
            case 6 ->
                change(
                        questions,
                        old -> new Question(old.key(), old.card(), !old.stamped(), typo(old.text()), old.answer()));
            default ->
                change(
                        questions,
                        old -> new Question(old.key(), old.card(), old.stamped(), typo(old.text()), old.answer()));
        }
        pages.set(place, pages.get(place).with(questions));
        int target = random.nextInt(pages.size());
        moving.addAll(pages.get(target).questions());
        pages.set(target, pages.get(target).with(moving));
    }

    private void change(List<Question> questions, UnaryOperator<Question> edit) {
        questions.replaceAll(old -> random.nextBoolean() && edited.add(old.key()) ? edit.apply(old) : old);
    }

    private <T> List<T> takeAny(List<T> things) {
        return things.isEmpty() ? List.of() : List.of(things.remove(random.nextInt(things.size())));
    }

    private Page newPage() {
        int key = ++keys;
        return new Page(
                key,
                "m0",
                "page-" + key,
                false,
                words(60),
                Stream.generate(this::newQuestion).limit(random.nextInt(5)).toList());
    }

    private Question newQuestion() {
        return new Question(++keys, random.nextBoolean(), random.nextInt(3) == 0, words(7), words(2));
    }

    private String typo(String text) {
        int place = random.nextInt(text.length());
        return text.substring(0, place) + (char) ('a' + random.nextInt(26)) + text.substring(place + 1);
    }

    private String words(int count) {
        return random.ints(count, 0, WORDS.size()).mapToObj(WORDS::get).collect(joining(" "));
    }
}
