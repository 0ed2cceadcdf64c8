package onbai.core.markdown.source;

import java.util.BitSet;

/** A pattern of paths, in which {@code *} stands for a part of a name and {@code **} for any folders. */
public final class Glob {
    private Glob() {}

    /** Whether it matches the path or a folder above it. No regular expression, which stars would make slow. */
    public static boolean covers(String glob, String path) {
        // The places in the path up to which the pattern so far can match.
        BitSet reached = new BitSet();
        reached.set(0);
        int at = 0;
        while (at < glob.length() && !reached.isEmpty()) {
            String step = glob.startsWith("**/", at) ? "**/" : glob.startsWith("**", at) ? "**" : "" + glob.charAt(at);
            reached = advance(reached, step, path);
            at += step.length();
        }
        return reached.stream().anyMatch(end -> end == path.length() || path.charAt(end) == '/');
    }

    private static BitSet advance(BitSet from, String step, String path) {
        BitSet to = step.startsWith("*") ? (BitSet) from.clone() : new BitSet();
        for (int i = from.nextSetBit(0); i < path.length(); i++) {
            char sign = path.charAt(i);
            boolean goesOn = switch (step) {
                case "**/" -> sign == '/';
                case "**" -> true;
                case "*" -> to.get(i) && sign != '/';
                default -> from.get(i) && (step.charAt(0) == sign || step.equals("?"));
            };
            if (goesOn) {
                to.set(i + 1);
            }
        }
        return to;
    }
}
