package onbai.teaching.analysis;

import jakarta.annotation.Priority;
import jakarta.inject.Singleton;
import java.util.List;
import onbai.platform.web.Language;
import onbai.teaching.classes.Classroom;
import onbai.teaching.todo.ToDo;
import onbai.teaching.todo.ToDoSource;

/** Questions whose scores may be wrong until an instructor regrades them. */
@Singleton
@Priority(25)
record RegradeToDo(Analyse analyse) implements ToDoSource {
    @Override
    public List<ToDo> in(Classroom room, Language language) {
        long waiting = room.mayRegrade() ? analyse.awaitingRegrade(room) : 0;
        return waiting == 0
                ? List.of()
                : List.of(new ToDo(language.text("home.toRegrade", waiting), room.url("/questions")));
    }
}
