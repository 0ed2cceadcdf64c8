package onbai.authoring.exchange.moodle;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import onbai.authoring.exchange.bank.BadInput;
import onbai.authoring.exchange.bank.Bank;
import onbai.authoring.exchange.bank.Format;
import onbai.authoring.exchange.bank.Html;
import onbai.authoring.exchange.bank.Input;
import onbai.authoring.exchange.bank.Remark;
import onbai.authoring.exchange.bank.Xml;

/** Moodle's own export of a question bank. */
public final class MoodleXml implements Format {
    static final String TAGS_LEFT_OUT = "Its tags are left out.";

    private static final Pattern OPENING = Pattern.compile("\\s*+<(\\?xml|quiz|question|!DOCTYPE)\\b");

    @Override
    public boolean recognises(Input input) throws IOException {
        return input.extension().equals("xml") || OPENING.matcher(input.text()).lookingAt();
    }

    @Override
    public void read(Input input, Bank bank) throws IOException {
        Xml root = Xml.parse(input.text());
        if (!Set.of("quiz", "question").contains(root.name())) {
            throw new BadInput("This XML starts with <" + root.name()
                    + ">, and Moodle's starts with <quiz>. Of QTI, version 1.2 is read.");
        }
        List<String> category = List.of();
        for (Xml question : root.name().equals("question") ? List.of(root) : root.all("question")) {
            if (question.attribute("type").equals("category")) {
                category = Category.parse(question.value("category"));
                if (!question.value("info").isEmpty()) {
                    bank.warn("category " + String.join("/", category), "Its description is left out.");
                }
            } else {
                String name = Remark.excerpt(Html.words(question.value("name")));
                String where = "question " + (bank.entries().size() + 1) + (name.isEmpty() ? "" : " (" + name + ")");
                bank.add(where, category, entry -> new XmlQuestion(question, entry).read());
            }
        }
    }
}
