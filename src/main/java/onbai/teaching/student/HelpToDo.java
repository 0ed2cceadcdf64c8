package onbai.teaching.student;

import jakarta.annotation.Priority;
import jakarta.inject.Singleton;
import java.util.List;
import onbai.platform.web.Language;
import onbai.teaching.classes.Classroom;
import onbai.teaching.report.ClassSummary;
import onbai.teaching.report.Recount;
import onbai.teaching.todo.ToDo;
import onbai.teaching.todo.ToDoSource;

/** The most pressing reasons for which students need help. The overview has them all. */
@Singleton
@Priority(10)
record HelpToDo(Recount recount) implements ToDoSource {
    private static final int MOST_REASONS = 3;

    @Override
    public List<ToDo> in(Classroom room, Language language) {
        ClassSummary summary = recount.summary(room);
        if (summary.report().behind()) {
            return List.of(new ToDo(language.text("report.needHelp"), room.url("")));
        }
        return summary.needs().entrySet().stream()
                .limit(MOST_REASONS)
                .map(need -> new ToDo(
                        language.text("home.toHelp", language.text(need.getKey().titleKey()), need.getValue()),
                        room.url(need.getKey().page())))
                .toList();
    }
}
