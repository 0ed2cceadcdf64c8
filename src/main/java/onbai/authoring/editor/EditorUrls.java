package onbai.authoring.editor;

import onbai.core.course.Item;
import onbai.core.course.Problem;
import onbai.core.markdown.source.CourseFiles;
import onbai.platform.web.LocalPath;

/** Where the editor's pages of one course are. */
public record EditorUrls(String course) {
    public String author() {
        return "/author/" + LocalPath.segment(course);
    }

    public String draft() {
        return author() + "/draft";
    }

    public String plan() {
        return draft() + "/plan";
    }

    public String edit(String path) {
        return author() + "/edit?path=" + LocalPath.parameter(path);
    }

    public String exerciseFile(Item item, String name) {
        return edit(CourseFiles.EXERCISES + "/" + item.attributes().get("exercise") + "/" + name);
    }

    public String line(Problem problem) {
        return problem.file().equals(".") ? draft() : edit(problem.file()) + "#Line-" + problem.line();
    }
}
