package onbai.teaching.todo;

import java.util.List;
import onbai.platform.web.Language;
import onbai.teaching.classes.Classroom;

/** A feature in which work can wait for staff. The source with the highest {@code @Priority} is listed first. */
public interface ToDoSource {
    /** Each count is the one that its page shows. */
    List<ToDo> in(Classroom room, Language language);
}
