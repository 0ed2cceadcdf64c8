package onbai.authoring.exchange.moodle;

import java.io.IOException;
import java.util.List;
import onbai.authoring.exchange.bank.Bank;
import onbai.authoring.exchange.bank.Format;
import onbai.authoring.exchange.bank.Input;
import onbai.authoring.exchange.bank.Text;

/** Moodle's "embedded answers" format: the whole file is one cloze question. */
public final class ClozeText implements Format {

    @Override
    public boolean recognises(Input input) throws IOException {
        return EmbeddedAnswers.OPENER.matcher(input.text()).find();
    }

    @Override
    public void read(Input input, Bank bank) throws IOException {
        String source = input.text();
        bank.add("line 1", List.of(), entry -> {
            entry.identify("", "the only question");
            Text text = MoodleText.of("moodle", source, input.media());
            new EmbeddedAnswers(text, entry, new QuestionBuilder(entry, List.of(), Text.EMPTY)).ask();
        });
    }
}
