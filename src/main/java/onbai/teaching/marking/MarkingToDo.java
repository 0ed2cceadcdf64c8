package onbai.teaching.marking;

import jakarta.annotation.Priority;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import onbai.platform.web.Language;
import onbai.teaching.classes.Classroom;
import onbai.teaching.todo.ToDo;
import onbai.teaching.todo.ToDoSource;

/** Answers to mark, and marks that an instructor has yet to release. */
@Singleton
@Priority(30)
record MarkingToDo(ClassAnswers answers) implements ToDoSource {
    @Override
    public List<ToDo> in(Classroom room, Language language) {
        Collection<ClassAnswers.Counts> counts = answers.counts(room).values();
        int left = counts.stream().mapToInt(ClassAnswers.Counts::left).sum();
        int held = counts.stream().mapToInt(ClassAnswers.Counts::held).sum();
        List<ToDo> toDos = new ArrayList<>();
        if (left > 0) {
            toDos.add(new ToDo(language.text("home.toMark", left), room.url("/marking")));
        }
        if (held > 0 && !room.assistant()) {
            toDos.add(new ToDo(language.text("home.toRelease", held), room.url("/marking")));
        }
        return toDos;
    }
}
