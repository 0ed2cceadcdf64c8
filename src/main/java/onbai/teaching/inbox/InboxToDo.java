package onbai.teaching.inbox;

import jakarta.annotation.Priority;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import onbai.learning.discussion.Participants;
import onbai.learning.discussion.Threads;
import onbai.platform.web.Language;
import onbai.teaching.classes.Classroom;
import onbai.teaching.todo.ToDo;
import onbai.teaching.todo.ToDoSource;

/** Students' questions that have no answer yet. */
@Singleton
@Priority(40)
record InboxToDo(Participants participants, Threads threads) implements ToDoSource {
    @Override
    public List<ToDo> in(Classroom room, Language language) {
        int open = threads.count(
                participants.of(Optional.of(room.viewer()), room.course()),
                new Threads.Inbox(room.cohortId(), true, false));
        return open == 0 ? List.of() : List.of(new ToDo(language.text("home.toAnswer", open), room.url("/inbox")));
    }
}
