package onbai.core.markdown.dialect.jupyter;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import onbai.core.markdown.dialect.Markup;
import onbai.core.markdown.dialect.SolutionMarks;
import onbai.core.markdown.source.CourseLimits;
import onbai.core.markdown.source.Line;
import onbai.core.markdown.source.Names;
import onbai.core.markdown.source.NoteKinds;
import onbai.core.markdown.source.PastLimit;
import onbai.core.markdown.source.Pictures;
import onbai.core.markdown.source.Problems;

/** Writes a notebook's cells as Markdown, without what its author marked as not for readers. */
final class Cells {
    /** In Jupyter, Markdown goes on right below it. */
    private static final Pattern LONE_TAG = Pattern.compile("<(?:img|br|hr)\\b[^<>]*+>\\s*+$");

    private static final Pattern CENTRE = Pattern.compile("^\\s*+<center>|</center>\\s*+$");
    private static final Pattern PASTED = Pattern.compile("attachment:([^)\"'>]{1,255}+)");

    private final String language;
    private final Outputs outputs;
    private final Problems.Report report;
    private final SolutionMarks marks = new SolutionMarks();

    Cells(String language, Pictures pictures, Problems.Report report) {
        this.language = language;
        this.outputs = new Outputs(pictures, report);
        this.report = report;
    }

    List<Line> translate(List<Notebook.Cell> cells) {
        List<Line> out = new ArrayList<>();
        long characters = 0;
        for (Notebook.Cell cell : cells) {
            List<Line> lines = translate(cell, out.isEmpty());
            out.addAll(lines);
            characters += lines.stream().mapToLong(line -> line.text().length()).sum();
            if (out.size() > CourseLimits.MARKDOWN_LINES || characters > CourseLimits.MARKDOWN_BYTES) {
                PastLimit past = Notebook.tooLong(cell.start().number());
                report.error(past.line(), past.reason());
                return List.of();
            }
        }
        return Line.rescan(out);
    }

    private List<Line> translate(Notebook.Cell cell, boolean isFirst) {
        List<Line> source = withoutSecrets(cell);
        boolean isWhole = source.size() == cell.source().size();
        if (!isWhole) {
            SolutionMarks.warn(cell.start(), report);
        }
        source = Line.trim(source);
        if (source.isEmpty() || cell.isTagged("remove-cell")) {
            return List.of();
        }
        List<Line> lines = new ArrayList<>();
        if (cell.is("code")) {
            code(cell, source, isWhole, lines);
        } else if (cell.is("markdown")
                || (isFirst && source.get(0).text().strip().equals("---"))) {
            for (Line line : Line.rescan(source)) {
                lines.add(withPictures(line, cell));
                if (line.starts(LONE_TAG)) {
                    lines.add(line.with(""));
                }
            }
            lines.add(requireNonNull(Iterables.getLast(source)).with(""));
        } else {
            report.warning(cell.start().number(), "A raw cell is left out. Make it a Markdown cell to show it.");
        }
        return cell.isTagged("hide-cell") ? Markup.note(cell.start(), NoteKinds.DETAILS, "", lines) : lines;
    }

    private void code(Notebook.Cell cell, List<Line> source, boolean withOutput, List<Line> lines) {
        JsonNode view = cell.rest().at("/metadata/jupyter");
        if (!cell.isTagged("remove-input")) {
            boolean isFolded =
                    cell.isTagged("hide-input") || view.path("source_hidden").asBoolean();
            lines.addAll(fold(isFolded, cell, Markup.fence(source.get(0), language, source)));
        }
        if (withOutput && !cell.isTagged("remove-output")) {
            boolean isFolded =
                    cell.isTagged("hide-output") || view.path("outputs_hidden").asBoolean();
            lines.addAll(fold(isFolded, cell, outputs.translate(cell)));
        }
    }

    private static List<Line> fold(boolean isFolded, Notebook.Cell cell, List<Line> lines) {
        return isFolded && !lines.isEmpty() ? Markup.note(cell.start(), NoteKinds.DETAILS, "", lines) : lines;
    }

    private List<Line> withoutSecrets(Notebook.Cell cell) {
        List<Line> kept = marks.shown(cell.source(), cell.is("code"));
        boolean isSolution = SolutionMarks.TAGS.stream().anyMatch(cell::isTagged)
                || (cell.rest().at("/metadata/nbgrader/solution").asBoolean()
                        && kept.size() == cell.source().size());
        return isSolution ? List.of() : kept;
    }

    private Line withPictures(Line line, Notebook.Cell cell) {
        // Inside this tag Jupyter reads Markdown, and CommonMark does not.
        String bare = line.literal() ? line.text() : CENTRE.matcher(line.text()).replaceAll("");
        String text = PASTED.matcher(bare)
                .replaceAll(pasted -> Matcher.quoteReplacement(
                        outputs.picture(cell.rest().path("attachments").path(Names.decode(pasted.group(1))))
                                .orElse(pasted.group())));
        return line.with(outputs.withPicturesApart(text));
    }
}
