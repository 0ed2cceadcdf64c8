package onbai.learning.exercise;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import onbai.learning.exercise.ShowExercise.Editor;
import onbai.learning.exercise.ShowExercise.Results;
import org.jspecify.annotations.Nullable;

@CheckedTemplate(basePath = "exercise")
final class Templates {
    private Templates() {}

    static native TemplateInstance card(Task task);

    static native TemplateInstance page(Task task, Editor editor, @Nullable Results results);

    static native TemplateInstance results(Task task, Results results);

    static native TemplateInstance regraded(Task task, int count);
}
