package onbai.core.grading;

import static java.util.regex.Matcher.quoteReplacement;

import com.google.common.base.Splitter;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import onbai.core.course.Prose;
import onbai.core.grading.arithmetic.Greek;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;

/** Formulas for where nothing is typeset: a title, a line of a list, a search hit. */
public final class PlainTex {
    /** One character, or a group with at most one more level of braces. */
    private static final String ARGUMENT = "\\s*+(\\w|\\{(?:[^{}]|\\{[^{}]{0,80}+}){0,80}+})";

    private static final Pattern FRACTION = Pattern.compile("\\\\[dt]?frac" + ARGUMENT + ARGUMENT);
    private static final Pattern UNDER_A_SIGN = Pattern.compile("([_^]|\\\\sqrt)(?=\\{)" + ARGUMENT);
    private static final Pattern ONE_TERM = Pattern.compile("\\\\?+[A-Za-z]++|[0-9.]++");
    private static final Pattern TOKEN = Pattern.compile("\\\\([A-Za-z]++|.?+)(\\{| (?=[A-Za-z])|)|[{}]");
    private static final Pattern LOOKS_ONLY = Pattern.compile(
            "(?:text|math)[a-z]*+|left|right|[Bb]igg?+[lr]?+|ce|operatorname|displaystyle|boldsymbol|limits|!");
    private static final Pattern SPACE = Pattern.compile("[,:;\\\\]|q?quad");

    private static final Pattern BETWEEN_DOLLARS =
            Pattern.compile("\\$\\$([^$]++)\\$\\$|\\$(?!\\s)([^$]++)(?<!\\s)\\$(?!\\d)");

    private static final Map<String, String> SIGNS =
            Splitter.on(' ').withKeyValueSeparator('=').split("""
                    times=× cdot=· div=÷ pm=± le=≤ leq=≤ ge=≥ geq=≥ ne=≠ neq=≠ lt=< gt=> approx=≈ equiv=≡ sim=∼ \
                    to=→ rightarrow=→ leftarrow=← Rightarrow=⇒ implies=⇒ iff=⇔ infty=∞ sqrt=√ sum=∑ prod=∏ int=∫ \
                    partial=∂ nabla=∇ in=∈ notin=∉ subset=⊂ subseteq=⊆ cup=∪ cap=∩ bigcup=⋃ bigcap=⋂ emptyset=∅ \
                    forall=∀ exists=∃ oplus=⊕ otimes=⊗ circ=∘ mid=| dots=… ldots=… cdots=… Pi=Π varphi=φ varepsilon=ε""");

    private PlainTex() {}

    /** A command that has no sign here keeps its name, as {@code sin} should. */
    public static String of(String tex) {
        String flat = FRACTION.matcher(tex)
                .replaceAll(parts -> quoteReplacement(bracketed(parts.group(1)) + "/" + bracketed(parts.group(2))));
        flat = UNDER_A_SIGN
                .matcher(flat)
                .replaceAll(parts -> quoteReplacement(parts.group(1) + bracketed(parts.group(2))));
        return TOKEN.matcher(flat).replaceAll(token -> quoteReplacement(shown(token)));
    }

    /** Rewrites each formula under {@code root}. */
    public static void replaceIn(Element root) {
        root.getElementsByClass("math").forEach(formula -> formula.text(of(formula.text())));
    }

    public static String text(Prose prose) {
        String text = prose.text();
        if (!text.contains("\\") && !text.contains("{")) {
            return text;
        }
        List<String> formulas = Jsoup.parseBodyFragment(prose.html()).getElementsByClass("math").eachText().stream()
                .sorted(Comparator.comparingInt(String::length).reversed())
                .toList();
        for (String formula : formulas) {
            text = text.replace(formula, of(formula));
        }
        return text;
    }

    /** Text as it was typed, with its formulas between dollars. */
    public static String inTyped(String text) {
        return BETWEEN_DOLLARS
                .matcher(text)
                .replaceAll(formula -> quoteReplacement(of(formula.group(formula.group(1) == null ? 2 : 1))));
    }

    /** A single term keeps braces, which end the command before it. */
    private static String bracketed(String argument) {
        String inside = argument.startsWith("{") ? argument.substring(1, argument.length() - 1) : argument;
        return ONE_TERM.matcher(inside).matches() ? "{" + inside + "}" : "(" + inside + ")";
    }

    private static String shown(MatchResult token) {
        String command = token.group(1);
        if (command == null || LOOKS_ONLY.matcher(command).matches()) {
            return "";
        } else if (SPACE.matcher(command).matches()) {
            return " ";
        }
        if (command.equals("bmod") || command.equals("pmod")) {
            return token.group(2).isEmpty() ? "mod" : "mod ";
        }
        String space = token.group(2).equals(" ") ? " " : "";
        if (SIGNS.containsKey(command)) {
            return SIGNS.get(command) + space;
        }
        return Greek.letter(command)
                .map(letter -> command.equals("Delta") ? letter : letter + space)
                .orElse(token.group(2).isEmpty() ? command : command + " ");
    }
}
