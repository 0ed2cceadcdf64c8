package onbai.authoring.draft;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Utf8;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Pattern;
import onbai.authoring.source.SourcePaths;
import onbai.authoring.source.Sources;
import onbai.core.markdown.source.CourseLimits;
import onbai.core.merge.LineDifference;
import onbai.core.merge.Lines;
import onbai.people.account.Viewer;
import onbai.platform.ratelimit.Limit;
import onbai.platform.ratelimit.RateLimiter;
import onbai.platform.web.Refusal;

/** Saves what was typed into a file, unless that would replace what another tab saved. */
@Singleton
public record SaveText(EditorDrafts drafts, Sources sources, RateLimiter limiter) {
    private static final Limit PER_AUTHOR = new Limit("draft-save", 1_200, Duration.ofMinutes(1));
    private static final Pattern TAB = Pattern.compile("\\w{1,64}");

    /**
     * What came of a save.
     *
     * @param version the draft's now. Sent as {@code from}, it replaces that version
     * @param clash from the draft's text to the typed one, if nothing was saved
     */
    public record Result(String version, Optional<LineDifference> clash) {}

    /**
     * Saves a file of the draft, unless it has changed since the editor had it.
     *
     * @param from the version that the editor last had from the site
     * @param tab names the open editor, whose save may have landed although its reply was lost
     */
    public Result run(Viewer author, String slug, String path, String from, String tab, byte[] bytes) {
        limiter.require(PER_AUTHOR, Long.toString(author.id()));
        var clash = new AtomicReference<LineDifference>();
        EditorDraft after = drafts.change(author, slug, draft -> {
            String text = Lines.decode(bytes).orElseThrow(() -> Refusal.invalid("editor.notText"));
            if (!TAB.matcher(tab).matches() || !SourcePaths.isPlain(path)) {
                throw Refusal.invalid("web.malformed");
            }
            Optional<String> base = base(draft, path, from, tab);
            if (base.isEmpty()) {
                clash.set(LineDifference.of(draft.textAt(path), text));
                return draft;
            } else if (!draft.has(path)) {
                FileNames.requireFree(draft, SourcePaths.checked(path));
            }
            String written = Lines.writtenLike(draft.textAt(path), Lines.of(text));
            if (Utf8.encodedLength(written) > CourseLimits.MARKDOWN_BYTES) {
                throw new Refusal(413, "web.tooLarge", CourseLimits.MARKDOWN_BYTES / CourseLimits.MEGABYTE);
            }
            return draft.with(List.of(
                    new DraftFile(path, base.get(), EditorDraft.digest(written), written, draft.origin(path), tab)));
        });
        DraftFile saved = after.rows().get(path);
        return clash.get() == null
                ? new Result(requireNonNull(saved).sha256(), Optional.empty())
                : new Result(after.version(path), Optional.of(clash.get()));
    }

    /** The site's version that the typed text descends from. Empty if the draft has moved on without this editor. */
    private Optional<String> base(EditorDraft draft, String path, String from, String tab) {
        DraftFile row = draft.rows().get(path);
        if (row != null && (row.tab().equals(tab) || row.sha256().equals(from))) {
            return Optional.of(row.base());
        } else if (row != null && row.isChange()) {
            return Optional.empty();
        }
        // Someone may have published since the editor was opened.
        return Optional.of(from)
                .filter(version -> version.equals(draft.version(path)) || sources.hasHeld(draft.course(), version));
    }
}
