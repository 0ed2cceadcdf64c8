package onbai.core.markdown.dialect.obsidian;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import onbai.core.markdown.dialect.Arrangement;
import onbai.core.markdown.dialect.Dialect;
import onbai.core.markdown.dialect.OwnItems;
import onbai.core.markdown.dialect.ToolFiles;
import onbai.core.markdown.dialect.Translation;
import onbai.core.markdown.source.Line;
import onbai.core.markdown.source.Literal;
import onbai.core.markdown.source.Names;
import onbai.core.markdown.source.Source;

public final class Obsidian implements Dialect {
    public static final String NAME = "obsidian";
    public static final String SETTINGS = ".obsidian";
    private static final String PLUGIN = SETTINGS + "/plugins/obsidian-spaced-repetition/data.json";

    private static final String APP = SETTINGS + "/app.json";
    private static final String STRICT_BREAKS = "strictLineBreaks";

    /** In the front matter of a note that holds a drawing. */
    static final String DRAWING = "excalidraw-plugin";

    /** The Digital Garden plug-in publishes only the notes that have this. */
    private static final String GARDEN = "dg-publish";

    private static final String TEMPLATES = SETTINGS + "/templates.json";
    private static final String TEMPLATER = SETTINGS + "/plugins/templater-obsidian/data.json";

    /** Those that say how notes are read. */
    public static final List<String> SETTINGS_FILES = List.of(APP, PLUGIN, TEMPLATES, TEMPLATER);

    /** What only Obsidian's authors write: an embed, a folded callout, a card's schedule or question, a comment. */
    private static final Pattern SIGN =
            Pattern.compile("(?<!\\w)!\\[\\[[^\\[\\]]++]]|^> ?\\[![\\w-]++][+-]|<!--SR:|\\?::"
                    + "|^%%\\s*+$|(?:^|\\s)%%[^%]++(?<=[\\s\\p{L}.])%%(?:\\s|$)");

    private static final Pattern OWN_BLOCK = Pattern.compile("[\\s>]*+::");

    /** Of the plug-ins that send cards to Anki. */
    private static final Pattern OTHER_CARD =
            Pattern.compile("^TARGET DECK|^START[I ]*+$|<!--ID: |\\s#(?:flash)?card(?:[-/]reverse)?\\s*+$");

    private static final Pattern PLUGIN_FENCE =
            Pattern.compile("\\s*+`{3,}+ *+(dataview(?:js)?|query|tasks|base)\\s*+");

    @Override
    public String name() {
        return NAME;
    }

    /** Whether a note may have been written in Obsidian. */
    public static boolean wrote(String note) {
        return Stream.of("[[", "::", "flashcards", "[!").anyMatch(note::contains);
    }

    @Override
    public List<String> hiddenFolders() {
        return SETTINGS_FILES.stream().map(Names::parent).distinct().toList();
    }

    @Override
    public boolean describe(ToolFiles folder) {
        List<String> settings = folder.files().hidden(SETTINGS);
        if (settings.isEmpty()) {
            return false;
        }
        // What is read goes with the course when it is uploaded, and marks it as a vault there too.
        settings.stream()
                .filter(file -> file.endsWith(".json") && !file.contains("workspace"))
                .limit(1)
                .forEach(folder::text);
        Stream.of(folder.tree(TEMPLATES).path("folder"), folder.tree(TEMPLATER).path("templates_folder"))
                .map(templates -> templates.asText(""))
                .filter(templates -> !templates.isBlank() && !templates.equals("/"))
                .forEach(folder::ignore);
        folder.ignore("**/*.excalidraw.md");
        folder.note(STRICT_BREAKS, folder.tree(APP).path(STRICT_BREAKS).asText(""));
        JsonNode plugin = folder.tree(PLUGIN).path("settings");
        Cards.SETTINGS.keySet().forEach(key -> folder.note(key, plugin.path(key).asText("")));
        plugin.path(Cards.TAGS)
                .forEach(tag -> folder.note(Cards.TAGS, tag.asText().replace("#", "")));
        return true;
    }

    @Override
    public void arrange(Arrangement lessons) {
        lessons.leaveOut(note -> note.front().text(DRAWING).isPresent());
        if (lessons.lessons().stream().anyMatch(note -> note.front().isOn(GARDEN))) {
            Predicate<Source> unmarked = note -> note.front().text(GARDEN).isEmpty() && !lessons.isDraft(note.file());
            lessons.lessons().stream()
                    .filter(unmarked)
                    .forEach(note -> lessons.report(note)
                            .warning(
                                    1,
                                    "This note is a draft, as others have `dg-publish: true`. Add that to show it."));
            lessons.holdBack(unmarked);
        }
    }

    @Override
    public List<Line> translate(List<Line> written, Translation page) {
        Cards cards = new Cards(page, written);
        if (!page.isIn(NAME) && !cards.isDeck() && written.stream().noneMatch(Obsidian::mayConcern)) {
            return written;
        }
        boolean isSure = page.isIn(NAME) || cards.isDeck() || hasSign(written);
        List<Line> lines = Callouts.translate(isSure ? withoutComments(written, page) : written, 0);
        if (isSure) {
            lines = withoutQueries(lines, page);
        }
        // Beside Onbai's own blocks, brackets may be the key of an item that is opened wrongly.
        boolean mayLink = isSure || written.stream().noneMatch(line -> line.starts(OWN_BLOCK));
        boolean keepsBreaks = page.isIn(NAME)
                && page.fact(STRICT_BREAKS).filter("true"::equals).isEmpty();
        var links = new WikiLinks(page, isSure);
        return OwnItems.outside(lines, run -> {
            List<Line> linked = Verbatim.mark(run).stream()
                    .map(line -> mayLink ? links.translate(line) : line)
                    .toList();
            if (!isSure) {
                return cards.reportLookAlikes(linked);
            }
            reportOtherCards(linked, page);
            return cards.translate(
                    keepsBreaks ? linked.stream().map(Verbatim::withBreak).toList() : linked);
        });
    }

    /** A quick test, since every page of every course is asked. */
    private static boolean mayConcern(Line line) {
        String text = line.text();
        return Admonitions.opens(line)
                || (!line.literal()
                        && (text.contains("[[")
                                || text.contains("[!")
                                || text.contains("::")
                                || text.contains("%%")
                                || text.contains("<!--SR:")
                                || text.stripLeading().startsWith("?")));
    }

    private static void reportOtherCards(List<Line> lines, Translation page) {
        lines.stream()
                .filter(line -> !line.literal()
                        && OTHER_CARD.matcher(line.outsideCode()).find())
                .findFirst()
                .ifPresent(
                        line -> page.report()
                                .warning(
                                        line.number(),
                                        "Only the Spaced Repetition plug-in's cards are understood, so these are shown as text. Write `question::answer`, and add the tag `#flashcards`."));
    }

    private static boolean hasSign(List<Line> lines) {
        List<Line> prose = new ArrayList<>();
        OwnItems.outside(lines, run -> {
            prose.addAll(Verbatim.mark(run));
            return run;
        });
        return prose.stream()
                .filter(line -> !line.literal() && CharMatcher.anyOf("!%?").matchesAnyOf(line.text()))
                .anyMatch(line -> SIGN.matcher(Verbatim.outside(line)).find());
    }

    /** As in Obsidian, a comment that is never closed hides the rest of the note. */
    private static List<Line> withoutComments(List<Line> lines, Translation page) {
        List<Line> out = new ArrayList<>(lines.size());
        Line opened = null;
        for (Line line : lines) {
            String outsideCode = line.text().contains("%%") ? line.outsideCode() : "";
            var kept = new StringBuilder();
            int done = 0;
            for (int at = outsideCode.indexOf("%%"); at >= 0; at = outsideCode.indexOf("%%", done)) {
                kept.append(opened == null ? line.text().substring(done, at) : "");
                opened = opened == null ? line : null;
                done = at + 2;
            }
            kept.append(opened == null ? line.text().substring(done) : "");
            if (!kept.toString().isBlank() || (done == 0 && opened == null)) {
                out.add(line.with(kept.toString()));
            }
        }
        if (opened != null) {
            page.report()
                    .warning(opened.number(), "This `%%` comment is never closed, so it hides the rest. Close it.");
        }
        return out;
    }

    private static List<Line> withoutQueries(List<Line> lines, Translation page) {
        List<Line> out = new ArrayList<>(lines);
        for (Literal fence : Literal.findAll(lines)) {
            Matcher query = PLUGIN_FENCE.matcher(lines.get(fence.start()).text());
            if (query.matches() && fence.closed()) {
                page.warnLeftOut(lines.get(fence.start()), query.group(1));
                out.subList(fence.start(), fence.end()).replaceAll(line -> new Line("", line.number(), false));
            }
        }
        return out;
    }
}
