package onbai.core.markdown.dialect.mkdocs;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import onbai.core.markdown.dialect.Markup;
import onbai.core.markdown.dialect.Translation;
import onbai.core.markdown.source.Line;

/** Rewrites mkdocs-quiz's {@code <quiz>}, and its older {@code <?quiz?>}, as a choice or a blank. */
final class Quizzes {
    private static final Pattern OPENER = Pattern.compile("\\s*+<\\??quiz\\??>");
    private static final Pattern CLOSER = Pattern.compile("<\\??/quiz\\??>");
    private static final Pattern OPTION = Pattern.compile("[-*] \\[([ xX]?)] ?(.*)");
    private static final Pattern OLD_LABEL = Pattern.compile("(question|answer-correct|answer|content): *+(.*)");

    private Quizzes() {}

    static List<Line> translate(List<Line> lines, Translation page) {
        List<Line> out = new ArrayList<>(lines.size());
        int next = 0;
        while (next < lines.size()) {
            Line first = lines.get(next);
            if (!first.starts(OPENER)) {
                out.add(lines.get(next++));
                continue;
            }
            int last = next;
            while (last < lines.size() && !closes(lines.get(last))) {
                last++;
            }
            List<Line> quiz = lines.subList(next, Math.min(lines.size(), last + 1));
            if (last == lines.size() || quiz.stream().skip(1).anyMatch(line -> line.starts(OPENER))) {
                page.report().error(first.number(), "This quiz is never closed. End it with a line of `</quiz>`.");
            } else {
                out.addAll(Markup.under(first, item(first, inside(quiz))));
            }
            next = last + 1;
        }
        return out;
    }

    private static boolean closes(Line line) {
        return line.text().contains("/quiz")
                && CLOSER.matcher(line.outsideCode()).find();
    }

    private static List<Line> inside(List<Line> quiz) {
        List<Line> lines = new ArrayList<>(quiz);
        lines.set(0, lines.get(0).with(OPENER.matcher(lines.get(0).text()).replaceFirst("")));
        Line last = lines.get(lines.size() - 1);
        lines.set(lines.size() - 1, last.with(CLOSER.matcher(last.text()).replaceFirst("")));
        int margin = lines.stream()
                .filter(line -> !line.text().isBlank())
                .mapToInt(Line::indent)
                .min()
                .orElse(0);
        boolean isOld = quiz.get(0).text().contains("<?");
        return Line.trim(lines).stream()
                .map(line -> isOld ? modern(line.outdent(margin)) : line.outdent(margin))
                .toList();
    }

    private static Line modern(Line line) {
        Matcher label = OLD_LABEL.matcher(line.text());
        if (line.literal() || !label.matches()) {
            return line;
        }
        String box = Map.of("answer-correct", "- [x] ", "answer", "- [ ] ").getOrDefault(label.group(1), "");
        return line.with(box + label.group(2));
    }

    /** What follows the options, or a blank's rule, is shown once it is answered. */
    private static List<Line> item(Line at, List<Line> quiz) {
        int lastOption = Iterables.indexOf(Lists.reverse(quiz), line -> line.starts(OPTION));
        boolean isChoice = lastOption >= 0;
        int end = isChoice ? quiz.size() - lastOption : 0;
        while (end < quiz.size() && (isChoice ? isFeedback(quiz.get(end)) : !isRule(quiz.get(end)))) {
            end++;
        }
        List<Line> item = new ArrayList<>();
        for (Line line : quiz.subList(0, end)) {
            item.add(line.starts(OPTION) ? line.with(line.text().replaceFirst("^(. )\\[]", "$1[ ]")) : line);
        }
        List<Line> why = Line.trim(quiz.subList(isChoice ? end : Math.min(quiz.size(), end + 1), quiz.size()));
        if (!why.isEmpty()) {
            item.addAll(Markup.block(why.get(0), "Why:"));
            item.addAll(why);
        }
        return Markup.around(at, isChoice ? "::: choice" : "::: blank", item, ":::");
    }

    private static boolean isFeedback(Line line) {
        return !line.literal() && line.text().stripLeading().startsWith(">");
    }

    private static boolean isRule(Line line) {
        return !line.literal() && line.text().strip().equals("---");
    }
}
