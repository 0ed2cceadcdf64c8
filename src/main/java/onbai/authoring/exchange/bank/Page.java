package onbai.authoring.exchange.bank;

import java.util.List;

/** A Markdown file of the course. */
public record Page(String file, List<Section> sections) {

    /** Markdown, and then the entries that are asked after it. */
    public record Section(String markdown, List<SourceItem> entries) {}
}
