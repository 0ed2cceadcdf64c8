package onbai.learning.checkpoint;

import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.container.AsyncResponse;
import jakarta.ws.rs.container.Suspended;
import jakarta.ws.rs.core.Response;
import onbai.catalog.Catalog;
import onbai.core.standing.Answer;
import onbai.learning.written.AttachFile;
import onbai.learning.written.UnsentWriting;
import onbai.learning.written.WrittenResource;
import onbai.people.account.Caller;
import org.jboss.resteasy.reactive.RestQuery;

/** The files of a written question in an attempt under way. One counts if it has arrived before the attempt ends. */
@Path("/")
public class AttachmentResource {
    private static final String FILES =
            "checkpoints/{course}/{lesson}/attempts/{number:\\d{1,9}}/answers/{position:\\d{1,9}}/files";

    private final Catalog catalog;
    private final Caller caller;
    private final SaveAnswer saveAnswer;
    private final AttachFile attachFile;

    AttachmentResource(Catalog catalog, Caller caller, SaveAnswer saveAnswer, AttachFile attachFile) {
        this.catalog = catalog;
        this.caller = caller;
        this.saveAnswer = saveAnswer;
        this.attachFile = attachFile;
    }

    @POST
    @Path(FILES + "/upload")
    public void attach(
            String course,
            String lesson,
            int number,
            int position,
            @RestQuery @DefaultValue("") String name,
            RoutingContext upload,
            @Suspended AsyncResponse response) {
        UnsentWriting unsent = unsent(course, lesson, number, position);
        attachFile.receive(upload, unsent, name, caller.frame(), response);
    }

    @DELETE
    @Path(FILES + "/{file}")
    public Response detach(String course, String lesson, int number, int position, long file) {
        return caller.page(
                WrittenResource.Templates.attached(attachFile.remove(unsent(course, lesson, number, position), file)));
    }

    private UnsentWriting unsent(String course, String lesson, int number, int position) {
        return saveAnswer.unsent(saveAnswer
                .find(caller.viewer(), catalog.course(course).lesson(lesson), number, position)
                .require(Answer.Kind.WRITTEN));
    }
}
