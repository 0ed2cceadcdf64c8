package onbai.authoring.editor;

import com.google.common.base.CaseFormat;
import com.google.common.hash.Hashing;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import onbai.authoring.draft.Checkouts;
import onbai.authoring.draft.EditorDraft;
import onbai.authoring.draft.EditorDrafts;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveItem;
import onbai.catalog.LiveLesson;
import onbai.catalog.Revision;
import onbai.core.course.Draft;
import onbai.core.course.Item;
import onbai.core.course.ItemRules;
import onbai.core.course.Lesson;
import onbai.core.course.Problem;
import onbai.core.grading.QuestionTypes;
import onbai.core.markdown.source.CourseFiles;
import onbai.learning.practice.ItemForm;
import onbai.learning.practice.TryItem;
import onbai.people.account.Viewer;
import onbai.platform.ratelimit.Limit;
import onbai.platform.ratelimit.RateLimiter;
import onbai.platform.web.Frame;
import onbai.platform.web.LocalPath;
import onbai.platform.web.Refusal;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** Shows a page of a draft as its students would see it, except that a checkpoint's questions can be tried in place. */
@Singleton
public record ShowPreview(EditorDrafts drafts, Checkouts checkouts, TryItem tryItem, RateLimiter limiter) {
    private static final Limit PER_AUTHOR = new Limit("draft-preview", 1_200, Duration.ofMinutes(1));
    private static final int MOST_PROBLEMS = 100;
    private static final int MOST_ELSEWHERE = 3;

    @CheckedTemplate(basePath = "editor")
    static class Templates {
        static native TemplateInstance item(EditorUrls at, Item item, String label, String lang, boolean broken);
    }

    /**
     * What the editor shows beside the text.
     *
     * @param title empty for a file that is no page
     * @param elsewhere the first errors of other files
     */
    public record Shown(
            EditorUrls at, String lang, String title, String html, List<Problem> problems, List<Problem> elsewhere) {}

    public Shown page(Viewer author, Frame frame, String slug, String path) {
        Draft read = read(author, slug);
        String title = "";
        String html = "";
        Optional<LiveLesson> lesson = unpublished(read).lessonsAndDrafts().stream()
                .filter(one -> one.content().file().equals(path))
                .findFirst();
        if (lesson.isPresent()) {
            title = lesson.get().title();
            html = Item.fillSlots(
                    lesson.get().body().html(),
                    index -> item(frame, read, lesson.get().items().get(index)));
        } else if (path.equals(CourseFiles.COURSE)) {
            title = read.course().title();
            html = read.course().description().html();
        }
        return new Shown(
                new EditorUrls(slug),
                read.course().lang(),
                title,
                inDraft(html, slug),
                read.problems().stream()
                        .filter(problem -> problem.file().equals(path))
                        .limit(MOST_PROBLEMS)
                        .toList(),
                read.problems().stream()
                        .filter(problem -> problem.isError() && !problem.file().equals(path))
                        .limit(MOST_ELSEWHERE)
                        .toList());
    }

    /** One question or card: untried without a form, else with what came of the form. */
    public String question(Viewer author, Frame frame, String slug, String id, @Nullable ItemForm form) {
        Draft read = read(author, slug);
        LiveItem item = unpublished(read).item(id);
        if (isBroken(read, item) || !canBeTried(item)) {
            throw Refusal.notFound();
        }
        return inDraft(form == null ? tryItem.show(frame, item) : tryItem.answer(frame, item, form), slug);
    }

    /** The message that names a question type. */
    static String label(String type) {
        return "editor.type" + CaseFormat.LOWER_HYPHEN.to(CaseFormat.UPPER_CAMEL, type);
    }

    private Draft read(Viewer author, String slug) {
        EditorDraft draft = drafts.open(author, slug);
        limiter.require(PER_AUTHOR, Long.toString(author.id()));
        return checkouts.read(draft);
    }

    private String item(Frame frame, Draft read, LiveItem item) {
        boolean broken = isBroken(read, item);
        return broken || !canBeTried(item)
                ? frame.render(Templates.item(
                        new EditorUrls(read.course().slug()),
                        item.content(),
                        label(item.content().type()),
                        read.course().lang(),
                        broken))
                : tryItem.show(frame, item);
    }

    /** The others are run or marked, which takes a published course. */
    private static boolean canBeTried(LiveItem item) {
        return QuestionTypes.RULES.shapes().get(item.content().type()) != ItemRules.Shape.PLAIN;
    }

    private static boolean isBroken(Draft read, LiveItem item) {
        int first = item.content().line();
        long end = first + Math.max(1, item.content().source().lines().count());
        return read.problems().stream()
                .anyMatch(problem -> problem.isError()
                        && problem.file().equals(item.lesson().content().file())
                        && problem.line() >= first
                        && problem.line() < end);
    }

    /** An item's made-up identity follows its id, so its form stays the same while the text around it changes. */
    private static LiveCourse unpublished(Draft read) {
        List<Lesson> lessons = read.course().lessons();
        List<Revision.StoredLesson> stored = IntStream.range(0, lessons.size())
                .mapToObj(i -> new Revision.StoredLesson(
                        i,
                        "",
                        "",
                        lessons.get(i).items().stream()
                                .map(item -> new Revision.ItemVersion(
                                        Hashing.farmHashFingerprint64()
                                                        .hashUnencodedChars(item.id())
                                                        .asLong()
                                                | Long.MIN_VALUE,
                                        0))
                                .toList()))
                .toList();
        return LiveCourse.unpublished(0, new Revision(read.course().withLessons(List.of()), stored), lessons);
    }

    /** Leads the addresses of the course's items, files and lessons to the draft's. */
    private static String inDraft(String html, String slug) {
        var at = new EditorUrls(slug);
        String course = LocalPath.segment(slug) + "/";
        Map<String, String> leads = Map.of(
                "/items/" + course, at.draft() + "/items/",
                "/files/" + course, at.draft() + "/files/",
                "/courses/" + course, at.author() + "/edit?lesson=");
        Element body = Jsoup.parseBodyFragment(html)
                .outputSettings(new Document.OutputSettings().prettyPrint(false))
                .body();
        body.select("[data-unsaved], [data-discuss], noscript").remove();
        for (Element element : body.getAllElements()) {
            for (String name : List.of("href", "src", "poster", "action", "hx-get", "hx-post")) {
                String address = element.attr(name);
                leads.forEach((live, drafted) -> {
                    if (address.startsWith(live)) {
                        element.attr(name, drafted + address.substring(live.length()));
                    }
                });
            }
        }
        return body.html();
    }
}
