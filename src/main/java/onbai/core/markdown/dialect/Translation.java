package onbai.core.markdown.dialect;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import onbai.core.course.Course;
import onbai.core.course.Footprint;
import onbai.core.markdown.source.Budget;
import onbai.core.markdown.source.CourseLimits;
import onbai.core.markdown.source.FrontMatter;
import onbai.core.markdown.source.Line;
import onbai.core.markdown.source.Lookups;
import onbai.core.markdown.source.Names;
import onbai.core.markdown.source.Problems;
import onbai.core.markdown.source.Source;
import onbai.core.markdown.source.Surroundings;

/** What a dialect may know and do while it rewrites one file. */
public final class Translation {
    private final String file;
    private final Source lesson;
    private final String dialect;
    private final String lang;
    private final Lookups lookups;
    private final Problems.Report report;
    private final Budget.Share share;

    public Translation(Source lesson, Lookups lookups, Problems.Report report, Budget.Share share) {
        this.file = lesson.file();
        this.lesson = lesson;
        this.dialect = lookups.ask(course -> course.book().dialect());
        this.lang = lookups.ask(Surroundings::lang);
        this.lookups = lookups;
        this.report = report;
        this.share = share;
    }

    private Translation(Translation around, String file) {
        this.file = file;
        this.lesson = around.lesson;
        this.dialect = around.dialect;
        this.lang = around.lang;
        this.lookups = around.lookups;
        this.report = around.report;
        this.share = around.share;
    }

    /** For a file that the lesson includes. */
    Translation of(String other) {
        return new Translation(this, other);
    }

    public String file() {
        return file;
    }

    public boolean isIncluded() {
        return !file.equals(lesson.file());
    }

    /** Whether the course's folder is that tool's, or course.md says so. */
    public boolean isIn(String name) {
        return dialect.equals(name);
    }

    /** The lesson's, in an included file too. */
    public FrontMatter front() {
        return lesson.front();
    }

    public Problems.Report report() {
        return report;
    }

    /** See {@link Lookups#ask}. */
    public <T> T ask(Function<Surroundings, T> question) {
        share.add(Lookups.BYTES, 0);
        return lookups.ask(question);
    }

    public Optional<String> fact(String key) {
        return ask(course -> course.book().fact(key));
    }

    /** A word for the page, in the course's language. */
    public String say(String english, String vietnamese) {
        return Course.isVietnamese(lang) ? vietnamese : english;
    }

    /** Counts text that is made in any amount from a short line. */
    public String counted(String text) {
        share.add(Footprint.of(text), 0);
        return text;
    }

    /** The file that an include of this path would take: from this file's folder, or with a slash from the top. */
    public Optional<String> find(String path) {
        List<String> folders =
                path.startsWith("/") ? List.of("", ask(course -> course.book().folder())) : List.of(Names.parent(file));
        return folders.stream()
                .map(folder -> Names.resolveBelow(folder, path))
                .filter(found -> ask(course -> course.files().hash(found, CourseLimits.MARKDOWN_BYTES))
                        .isPresent())
                .findFirst();
    }

    /** To find a part in. Only {@link Markup#include} may put it on the page, since that guards keys and drafts. */
    public List<String> linesOf(String path) {
        return find(path)
                .map(found -> counted(lookups.files().text(found, report.sibling(found))))
                .orElse("")
                .lines()
                .toList();
    }

    /** Replaces each match that starts outside code. */
    public Line replace(Line line, Pattern pattern, Function<MatchResult, String> replacement) {
        Matcher matcher = pattern.matcher(line.text());
        if (line.literal() || !matcher.find()) {
            return line;
        }
        String outsideCode = line.outsideCode();
        return line.with(matcher.replaceAll(found -> Matcher.quoteReplacement(
                outsideCode.charAt(found.start()) == '`' ? found.group() : counted(replacement.apply(found)))));
    }

    public void warnLeftOut(Line line, String what) {
        report.warning(line.number(), "`%s` is not understood, and is left out. Write it as Markdown.".formatted(what));
    }
}
