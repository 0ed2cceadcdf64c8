package onbai.teaching.lms;

import jakarta.annotation.Priority;
import jakarta.inject.Singleton;
import java.util.List;
import onbai.platform.web.Language;
import onbai.teaching.classes.Classroom;
import onbai.teaching.todo.ToDo;
import onbai.teaching.todo.ToDoSource;

/** Gradebooks in an LMS that have fallen behind. */
@Singleton
@Priority(20)
record LmsToDo(LmsClasses classes) implements ToDoSource {
    @Override
    public List<ToDo> in(Classroom room, Language language) {
        return room.assistant()
                ? List.of()
                : classes.failing(room.course()).stream()
                        .map(linked ->
                                new ToDo(language.text("lms.behind", linked.title()), room.path("/lms/" + linked.id())))
                        .toList();
    }
}
