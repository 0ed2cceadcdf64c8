package onbai.authoring.exchange.qti;

import java.util.List;
import java.util.Set;
import onbai.authoring.exchange.bank.Bank;
import onbai.authoring.exchange.bank.Media;
import onbai.authoring.exchange.bank.Remark;
import onbai.authoring.exchange.bank.Unfit;
import onbai.authoring.exchange.bank.Xml;

/** Reads a quiz or a question bank. */
final class QtiQuiz {
    private final Xml quiz;
    private final Xml settings;
    private final Set<String> asked;
    private final Media media;
    private final Bank bank;
    private final String title;
    private int count;

    /**
     * @param settings Canvas's own file about it, if there is one
     * @param asked the questions of banks that some quiz has a copy of
     */
    QtiQuiz(Xml quiz, Xml settings, Set<String> asked, Media media, Bank bank) {
        this.quiz = quiz;
        this.settings = settings;
        this.asked = asked;
        this.media = media;
        this.bank = bank;
        title = quiz.attribute("title").isEmpty() ? QtiItem.field(quiz, "bank_title") : quiz.attribute("title");
    }

    void read() {
        if (!settings.value("description").isEmpty() && !quiz.find("item").isEmpty()) {
            bank.introduce(title + ", description", deck(), () -> QtiText.html(settings.value("description"), media));
        }
        if (settings.value("quiz_type").equals("assignment")) {
            bank.warn(
                    title,
                    "A graded quiz becomes a lesson for practice, without its limits and dates. To grade it, write kind: checkpoint.");
        }
        read(quiz, "");
    }

    /** @param points what each question of this group is worth, or empty */
    private void read(Xml group, String points) {
        for (Xml part : group.find("section", "item", "selection", "bankentry_item", "itemref")) {
            switch (part.name()) {
                case "item" -> add(part, points);
                case "section" ->
                    read(
                            part,
                            part.all("selection_ordering").stream()
                                    .flatMap(ordering -> ordering.find("points_per_item").stream())
                                    .map(Xml::value)
                                    .findFirst()
                                    .orElse(points));
                default ->
                    bank.warn(
                            title,
                            part.name().equals("selection")
                                            && part.all("sourcebank_ref").isEmpty()
                                    ? "A group asked some of its questions. Here all are asked; a checkpoint's draw: picks some."
                                    : "It takes questions from a bank. They stand in that bank's lesson, if the package holds it.");
            }
        }
    }

    private void add(Xml item, String points) {
        String name = Remark.excerpt(item.attribute("title"));
        count++;
        bank.add(
                (title.isEmpty() ? "" : title + ", ") + "question " + count + (name.isEmpty() ? "" : " (" + name + ")"),
                deck(),
                entry -> {
                    if (quiz.name().equals("objectbank") && asked.contains(item.attribute("ident"))) {
                        throw new Unfit("A quiz holds a copy of it, which is imported.");
                    }
                    entry.identify(item.attribute("ident"), name);
                    entry.weigh(points.isEmpty() ? QtiItem.field(item, "points_possible") : points);
                    new QtiItem(item, settings.flag("shuffle_answers", false), media, entry).read();
                });
    }

    private List<String> deck() {
        return title.isEmpty() ? List.of() : List.of(title);
    }
}
