package onbai.authoring.exchange.mdbook;

import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import onbai.authoring.exchange.bank.Fences;

/** The code blocks that mdbook-quiz and Aquascope would make interactive. */
final class RustBlocks {
    private static final Pattern MARKER = Pattern.compile("`(?:\\[]|\\{}|\\([^`]*+|\\[[^`]*+)`|\\]`|`\\[");
    private static final Pattern HIDDEN = Pattern.compile("^\\s*+#(?![\\[!]) ?");

    private RustBlocks() {}

    static String plain(Fences.Code code, Consumer<String> warn) {
        if (code.info().strip().equals("ide")) {
            return new Fences.Code(code.margin(), code.fence(), "rust", code.lines()).markdown();
        } else if (!code.info().strip().startsWith("aquascope")) {
            return code.markdown();
        }
        warn.accept("An Aquascope diagram is shown as its code alone.");
        List<String> lines = code.lines().stream()
                .map(line ->
                        MARKER.matcher(HIDDEN.matcher(line).replaceFirst("")).replaceAll(""))
                .toList();
        return new Fences.Code(code.margin(), code.fence(), "rust", lines).markdown();
    }
}
