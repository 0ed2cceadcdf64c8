package onbai.authoring.draft;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import onbai.authoring.source.Source;
import onbai.authoring.source.SourcePaths;
import onbai.core.markdown.Starter;
import onbai.core.markdown.source.CourseFiles;
import onbai.core.markdown.source.Names;
import onbai.core.merge.Lines;
import onbai.people.account.Viewer;
import onbai.platform.web.Refusal;

/** Adds, renames and removes the files of a draft, and takes changes back. Those that make a file return its path. */
@Singleton
public record ArrangeFiles(EditorDrafts drafts, Checkouts checkouts, OrderLessons orderLessons) {
    private static final Pattern SUMMARY = Pattern.compile("(?i)(?!exercises/)([^/]+/)?SUMMARY\\.md");
    private static final Pattern EXERCISE = Pattern.compile("[a-z0-9-]{1,60}");

    /** It comes last in its module, which is named by its folder or its title, and is made if it is new. */
    public String addLesson(Viewer author, String slug, String typedTitle, String module, boolean checkpoint) {
        EditorDraft draft = drafts.open(author, slug);
        String title = Titles.checked(typedTitle);
        EditorDraft next = draft;
        Optional<String> contents = draft.files().keySet().stream()
                .filter(SUMMARY.asMatchPredicate())
                .findFirst();
        String folder = module.isBlank() ? contents.map(Names::parent).orElse("") : folderOf(draft, module.strip());
        if (!folder.isEmpty() && (draft.under(folder).isEmpty() || draft.has(folder))) {
            next = numberAll(next, "");
            folder = last(next, "", FileNames.stem(Titles.checked(folder)), "");
            next = next.withText(Names.join(folder, CourseFiles.MODULE), "# " + Titles.checked(module) + "\n");
        }
        next = numberAll(next, folder);
        String path = last(next, folder, FileNames.stem(title), ".md");
        next = next.withText(path, (checkpoint ? "---\nkind: checkpoint\n---\n" : "") + "# " + title + "\n\n");
        if (contents.isPresent() && !isLesson(next, path)) {
            next = listed(next, contents.get(), path, title);
        }
        if (!isLesson(next, path)) {
            throw new Refusal(409, "editor.listedElsewhere");
        }
        drafts.replace(author, draft, next);
        return path;
    }

    public String addFile(Viewer author, String slug, String typedPath) {
        drafts.change(author, slug, draft -> {
            FileNames.requireFree(draft, SourcePaths.checked(typedPath));
            return draft.withText(SourcePaths.checked(typedPath), "");
        });
        return SourcePaths.checked(typedPath);
    }

    /** The folder of a small exercise that works as it is. One that exists is left alone. */
    public void addExercise(Viewer author, String slug, String name, String lang) {
        drafts.change(author, slug, draft -> {
            if (!EXERCISE.matcher(name).matches()) {
                throw Refusal.invalid("web.malformed");
            }
            String folder = Names.join(CourseFiles.EXERCISES, name);
            if (!draft.under(folder).isEmpty()) {
                return draft;
            }
            FileNames.requireFree(draft, folder);
            EditorDraft next = draft;
            for (Map.Entry<String, String> file : Starter.exercise(lang).entrySet()) {
                next = next.withText(Names.join(folder, file.getKey()), file.getValue());
            }
            return next;
        });
    }

    /** A lesson whose new name has no extension keeps its own. */
    public String rename(Viewer author, String slug, String path, String typedPath) {
        EditorDraft draft = drafts.open(author, slug);
        draft.require(path);
        String typed = SourcePaths.checked(typedPath);
        String to = Names.isPage(path) && !Names.isPage(typed) ? typed + path.substring(path.lastIndexOf('.')) : typed;
        drafts.replace(author, draft, Renames.apply(draft, Map.of(path, to)));
        return to;
    }

    public void remove(Viewer author, String slug, String path) {
        drafts.change(author, slug, draft -> {
            draft.require(path);
            return draft.withVersions(Map.of(path, Source.NO_FILE));
        });
    }

    /** The whole draft if the path is empty. A renamed file goes back to its old name. */
    public void discard(Viewer author, String slug, String path) {
        drafts.change(
                author,
                slug,
                draft -> draft.without(file -> path.isEmpty()
                        || file.path().equals(path)
                        || (file.isRemoved() && file.path().equals(draft.origin(path)))));
    }

    /** Decides the lines of one file that both the draft and the site have changed, as they stood at {@code stamp}. */
    public void settle(Viewer author, String slug, String stamp, String path, boolean keepMine) {
        drafts.change(
                author,
                slug,
                draft -> Overlap.in(draft).stream()
                        .filter(overlap -> overlap.file().path().equals(path)
                                && draft.stamp().equals(stamp))
                        .findFirst()
                        .orElseThrow(EditorDrafts::movedOn)
                        .settle(draft, keepMine));
    }

    private boolean isLesson(EditorDraft draft, String path) {
        return checkouts.read(draft).course().lessons().stream()
                .anyMatch(lesson -> lesson.file().equals(path));
    }

    /** A book has only the lessons that its table of contents links to. */
    private static EditorDraft listed(EditorDraft draft, String contents, String path, String title) {
        String text = draft.textAt(contents);
        String link = SourcePaths.encode(Renames.relative(Names.parent(contents), path));
        String entry = "- [%s](%s)".formatted(title.replaceAll("[\\[\\]\\\\]", ""), link);
        return draft.withText(contents, Lines.writtenLike(text, Lines.of(text.stripTrailing() + "\n" + entry + "\n")));
    }

    /** The folder of the top module that has this title, or else the words as they are. */
    private String folderOf(EditorDraft draft, String module) {
        if (module.isEmpty() || !draft.under(module).isEmpty()) {
            return module;
        }
        String title = Titles.checked(module);
        return checkouts.read(draft).course().lessons().stream()
                .filter(lesson ->
                        lesson.modules().size() == 1 && lesson.modules().get(0).equalsIgnoreCase(title))
                .map(lesson -> Names.parent(lesson.file()))
                .findFirst()
                .orElse(module);
    }

    /** A name with a number would come before those that have none, so they get theirs first. */
    private EditorDraft numberAll(EditorDraft draft, String folder) {
        List<String> order = orderLessons.siblings(draft, folder);
        return order.stream().allMatch(entry -> FileNames.number(entry).isPresent()) || OrderLessons.hasContents(draft)
                ? draft
                : Renames.apply(draft, OrderLessons.numbered(order, order));
    }

    private String last(EditorDraft draft, String folder, String stem, String extension) {
        int highest = orderLessons.siblings(draft, folder).stream()
                .mapToInt(entry -> FileNames.number(entry).orElse(0))
                .max()
                .orElse(0);
        return FileNames.free(draft, folder, "%02d-%s".formatted(highest + 1, stem), extension);
    }
}
