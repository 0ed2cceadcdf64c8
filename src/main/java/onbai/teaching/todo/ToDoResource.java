package onbai.teaching.todo;

import io.quarkus.arc.All;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;
import onbai.people.account.Caller;
import onbai.teaching.classes.Classroom;
import onbai.teaching.classes.Teaching;

/** The part of the home page that answers "what needs me?". It loads after the rest, since it may count whole classes. */
@Path("/")
public class ToDoResource {
    public record Waiting(Classroom room, List<ToDo> toDos) {}

    @CheckedTemplate(basePath = "home")
    static class Templates {
        static native TemplateInstance toDo(List<Waiting> classes);
    }

    private final Caller caller;
    private final Teaching teaching;
    private final List<ToDoSource> sources;

    ToDoResource(Caller caller, Teaching teaching, @All List<ToDoSource> sources) {
        this.caller = caller;
        this.teaching = teaching;
        this.sources = sources;
    }

    @GET
    @Path("to-do")
    public Response toDo() {
        return caller.page(Templates.toDo(teaching.inCare().stream()
                .map(this::waitingIn)
                .filter(waiting -> !waiting.toDos().isEmpty())
                .toList()));
    }

    private Waiting waitingIn(Classroom room) {
        return new Waiting(
                room,
                sources.stream()
                        .flatMap(source -> source.in(room, caller.language()).stream())
                        .toList());
    }
}
