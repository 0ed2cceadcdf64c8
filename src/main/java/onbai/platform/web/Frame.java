package onbai.platform.web;

import io.quarkus.qute.TemplateInstance;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.core.Response;
import org.jspecify.annotations.Nullable;

/**
 * What surrounds a page's content. Templates reach it as {@code ui:frame}.
 *
 * @param path the page's own address, to come back to
 * @param name of the signed-in reader
 * @param shared the page is the same bytes for everyone, and the browser adds what is personal
 */
public record Frame(
        Language language, String path, @Nullable String name, boolean admin, boolean shared) {
    public static final String HTML = "text/html;charset=UTF-8";
    static final String ATTRIBUTE = "frame";

    public static Frame shared(Language language, String path) {
        return new Frame(language, path, null, false, true);
    }

    public static Frame personal(HttpServerRequest request, @Nullable String name, boolean admin) {
        return new Frame(Language.of(request), LocalPath.toReturnTo(request), name, admin, false);
    }

    public String render(TemplateInstance template) {
        return template.setAttribute(ATTRIBUTE, this).render();
    }

    public Response respond(int status, TemplateInstance template) {
        return Response.status(status).type(HTML).entity(render(template)).build();
    }
}
