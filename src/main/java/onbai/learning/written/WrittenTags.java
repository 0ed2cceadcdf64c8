package onbai.learning.written;

import io.quarkus.qute.RawString;
import io.quarkus.qute.TemplateExtension;
import io.quarkus.qute.TemplateExtension.TemplateAttribute;
import java.text.NumberFormat;
import onbai.catalog.LiveItem;
import onbai.core.course.Item;
import onbai.core.course.WorkRules;
import onbai.core.grading.Written;
import onbai.core.markdown.user.UserMarkdown;
import onbai.core.written.Points;
import onbai.core.written.Rubric;
import onbai.platform.web.Frame;

/** What the templates of written work call. */
public final class WrittenTags {
    private WrittenTags() {}

    @TemplateExtension(namespace = "written")
    static int mostMegabytes() {
        return AttachFile.MOST_MEGABYTES;
    }

    @TemplateExtension(namespace = "written")
    static int mostBytes() {
        return AttachFile.MOST_MEGABYTES << 20;
    }

    /** An iPhone then converts its photos to JPEG. */
    @TemplateExtension(namespace = "written")
    static String accept() {
        return "." + String.join(",.", AttachFile.TYPES);
    }

    @TemplateExtension
    static String writingUrl(LiveItem item) {
        return "/written/" + item.segments();
    }

    @TemplateExtension
    static String placeUrl(LiveItem item) {
        return item.lesson().url() + "#Item-" + item.id();
    }

    @TemplateExtension
    static String writtenTitle(Item item) {
        return Written.title(item);
    }

    @TemplateExtension
    static double outOf(Item item) {
        return WorkRules.of(item).points();
    }

    @TemplateExtension
    static RawString asUserMarkdown(String text) {
        return new RawString(UserMarkdown.html(text));
    }

    @TemplateExtension
    static String typed(Double points) {
        return Points.typed(points);
    }

    /** Such as "+2" or "−0.5". */
    @TemplateExtension
    static String signed(Rubric.Line line, @TemplateAttribute(Frame.ATTRIBUTE) Object frame) {
        String size =
                NumberFormat.getInstance(((Frame) frame).language().locale()).format(Math.abs(line.points()));
        return (line.points() > 0 ? "+" : line.points() < 0 ? "−" : "") + size;
    }
}
