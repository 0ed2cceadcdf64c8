package onbai.core.markdown.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import onbai.core.course.Footprint;
import onbai.core.course.Item;
import onbai.core.course.ItemRules;
import onbai.core.course.Lesson;
import onbai.core.course.Prose;
import onbai.core.markdown.dialect.Dialects;
import onbai.core.markdown.dialect.Includes;
import onbai.core.markdown.dialect.Translation;
import onbai.core.markdown.source.Budget;
import onbai.core.markdown.source.Line;
import onbai.core.markdown.source.Lookups;
import onbai.core.markdown.source.PastLimit;
import onbai.core.markdown.source.Pictures;
import onbai.core.markdown.source.Problems;
import onbai.core.markdown.source.Source;
import onbai.core.markdown.source.Surroundings;

/** Parses one Markdown file. */
public final class PageReader {
    private final Source source;
    private final Dialects dialects;
    private final ItemRules rules;
    private final Lookups lookups;
    private final Problems problems;
    private final Problems.Report report;
    private final Anchors anchors = new Anchors();
    private final Pictures pictures = new Pictures();
    private final Links links;
    private final Budget.Share share;

    public PageReader(
            Source source, Surroundings surroundings, Dialects dialects, ItemRules rules, Budget.Share share) {
        this.dialects = dialects;
        this.share = share;
        this.source = source;
        this.rules = rules;
        this.lookups = new Lookups(surroundings);
        this.problems = source.problems().another();
        this.report = problems.in(source.file());
        this.links = new Links(source.file(), lookups, anchors, pictures, share);
    }

    public Page read() {
        try {
            return parse();
        } catch (PastLimit past) {
            report.error(past.line(), past.reason());
            return page(source.front().text("title"), Prose.EMPTY, List.of(), List.of(), List.of());
        }
    }

    private Page parse() {
        String file = source.file();
        String lang = lookups.ask(Surroundings::lang);
        Set<String> types = rules.shapes().keySet();
        List<Line> written = source.body(dialects.lines(file, source.hash(), lookups.files(), pictures, report));
        List<Line> whole = new Includes(dialects, lookups, types, report, share)
                .expand(written, new Translation(source, lookups, report, share));
        List<Line> lines = dialects.translateWhole(whole, report);
        Strays.reportOpenFences(lines, types, report);

        ItemCutter cutter = new ItemCutter(lines, types, report);
        ProseReader reader = new ProseReader(links, types, lang, report);
        Fragment body = reader.lesson(cutter.rest());
        Headings headings = new Headings(
                body,
                source.front().text("title"),
                lookups.ask(course -> course.book().title(file)),
                anchors);

        List<Item> items = new ArrayList<>();
        for (ItemBlock block : cutter.blocks()) {
            Optional<String> section = headings.sectionOfItem(items.size());
            if (section.isEmpty()) {
                report.error(
                        block.line(),
                        "This item is inside HTML or code that hides it. Close the tag or fence above it.");
            }
            Item item = new ItemReader(block, reader, report).read(rules, lookups, lang, section.orElse(""));
            share.add(Footprint.of(item), 1);
            items.add(item);
        }
        Prose prose = body.prose();
        share.add(
                Footprint.of(prose)
                        + headings.outline().stream().mapToLong(Footprint::of).sum(),
                0);
        return page(headings.title(), prose, headings.outline(), List.copyOf(items), cutter.blocks());
    }

    private Page page(
            Optional<String> title,
            Prose body,
            List<Lesson.Heading> outline,
            List<Item> items,
            List<ItemBlock> blocks) {
        share.count(problems.footprint(), 0);
        List<Lookups.Lookup> answers = lookups.answers();
        Hasher digest = Hashing.sha256().newHasher().putString(source.file() + source.hash(), UTF_8);
        answers.forEach(answer -> digest.putString(answer.value().toString(), UTF_8));
        return new Page(
                source,
                title,
                body,
                outline,
                items,
                blocks.stream().map(ItemBlock::lastLine).toList(),
                anchors,
                links.assets(),
                links.shownPictures(),
                problems,
                answers,
                digest.hash().toString(),
                share.bytes());
    }
}
