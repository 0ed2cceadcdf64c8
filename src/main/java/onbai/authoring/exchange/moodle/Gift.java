package onbai.authoring.exchange.moodle;

import com.google.common.base.CharMatcher;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import onbai.authoring.exchange.bank.Bank;
import onbai.authoring.exchange.bank.Format;
import onbai.authoring.exchange.bank.Input;

/** GIFT: questions between blank lines, each with its answers in braces. */
public final class Gift implements Format {
    private static final String CATEGORY = "$CATEGORY:";
    private static final Pattern SIGN = Pattern.compile(
            "(?m)^\\h*+(?:::.*::|\\$CATEGORY:|\\[(?:html|markdown|plain)])|\\{\\s*+(?:[=~#>]|(?:T|F|TRUE|FALSE)?\\s*+[}#])");
    private static final CharMatcher BRACE = CharMatcher.anyOf("{}");

    @Override
    public boolean recognises(Input input) throws IOException {
        return SIGN.matcher(input.text()).find();
    }

    @Override
    public void read(Input input, Bank bank) throws IOException {
        List<String> lines = GiftEscapes.mask(input.text()).lines().toList();
        List<String> category = List.of();
        for (int at = 0; at < lines.size(); at++) {
            var comments = new StringBuilder();
            var body = new StringBuilder();
            int start = at;
            for (int end = endOfQuestion(lines, at); at < end; at++) {
                String line = lines.get(at);
                if (isComment(line)) {
                    comments.append(line).append('\n');
                } else if (line.strip().startsWith(CATEGORY)) {
                    category = Category.parse(GiftEscapes.unmask(line.strip().substring(CATEGORY.length())));
                } else {
                    start = body.isEmpty() ? at : start;
                    body.append(line).append('\n');
                }
            }
            if (!body.isEmpty()) {
                bank.add(
                        "line " + (start + 1),
                        category,
                        entry -> new GiftQuestion(entry, input.media()).read(comments.toString(), body.toString()));
            }
        }
    }

    /** The next blank line, but for those among answers whose closing brace is still to come. */
    private static int endOfQuestion(List<String> lines, int start) {
        int firstBlankInBraces = -1;
        boolean open = false;
        for (int at = start; at < lines.size(); at++) {
            String line = lines.get(at);
            String braces = isComment(line) ? "" : BRACE.retainFrom(line);
            if (CharMatcher.whitespace().matchesAllOf(line)) {
                if (!open) {
                    return at;
                }
                firstBlankInBraces = firstBlankInBraces < 0 ? at : firstBlankInBraces;
            } else if (braces.startsWith("{") && firstBlankInBraces >= 0) {
                return firstBlankInBraces;
            } else if (!braces.isEmpty()) {
                open = braces.endsWith("{");
                firstBlankInBraces = -1;
            }
        }
        return firstBlankInBraces < 0 ? lines.size() : firstBlankInBraces;
    }

    private static boolean isComment(String line) {
        return line.stripLeading().startsWith("//");
    }
}
