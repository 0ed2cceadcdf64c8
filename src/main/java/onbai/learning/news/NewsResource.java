package onbai.learning.news;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.time.ZoneId;
import java.util.List;
import onbai.people.account.Caller;
import onbai.people.account.Viewer;
import onbai.platform.web.LocalPath;
import org.jboss.resteasy.reactive.RestForm;

/** One's news, and whether it comes by mail. */
@Path("/")
public class NewsResource {
    static final String UNSUBSCRIBE = "/unsubscribe/news/";

    @CheckedTemplate(basePath = "news")
    static class Templates {
        static native TemplateInstance news(List<ReadNews.Line> lines, NewsMail.Choice mail, ZoneId zone);

        static native TemplateInstance unsubscribe(boolean done);
    }

    private final Caller caller;
    private final ReadNews readNews;
    private final NewsMail newsMail;

    NewsResource(Caller caller, ReadNews readNews, NewsMail newsMail) {
        this.caller = caller;
        this.readNews = readNews;
        this.newsMail = newsMail;
    }

    @GET
    @Path("news")
    public Response news() {
        Viewer reader = caller.signedIn();
        return caller.page(Templates.news(readNews.all(reader, caller.language()), newsMail.of(reader), reader.zone()));
    }

    @POST
    @Path("news/mail")
    public Response choose(@RestForm boolean wanted) {
        newsMail.choose(caller.signedIn(), wanted);
        return LocalPath.redirect("/news#Mail");
    }

    /** Changes nothing, since mail scanners open links. */
    @GET
    @Path(UNSUBSCRIBE + "{code}")
    public Response ask(String code) {
        return caller.page(Templates.unsubscribe(!newsMail.isWanted(code)));
    }

    @POST
    @Path(UNSUBSCRIBE + "{code}")
    public Response unsubscribe(String code) {
        newsMail.setWanted(code, false);
        return caller.page(Templates.unsubscribe(true));
    }
}
