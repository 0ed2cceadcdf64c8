package onbai.authoring.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.UUID;
import onbai.catalog.Staff;
import onbai.platform.web.LocalPath;
import onbai.testing.Client;
import onbai.testing.Courses;
import org.jsoup.nodes.Document;

/** An author in the editor, over HTTP. */
public record Author(Client client, String slug) {
    /** One open editor. */
    public final class Tab {
        private final String id = UUID.randomUUID().toString().replace("-", "");
        private final String path;
        private String version;
        private String text;

        private Tab(String path) {
            Document page = client.get("/author/" + slug + "/edit?path=" + LocalPath.parameter(path))
                    .expect(200)
                    .html();
            this.path = path;
            version = page.select("#Writing").attr("data-version");
            text = page.selectFirst("#Text").wholeText().replaceFirst("^\n", "");
        }

        public String text() {
            return text;
        }

        public Client.Reply type(String newText) {
            Client.Reply reply = typeAndLoseReply(newText);
            version = reply.status() == 200 ? reply.body() : version;
            return reply;
        }

        Client.Reply typeAndLoseReply(String newText) {
            text = newText;
            return client.with("Content-Type", "text/plain;charset=UTF-8")
                    .send(
                            "PUT",
                            url("/text?path=" + LocalPath.parameter(path) + "&from=" + version + "&tab=" + id),
                            text);
        }

        public Client.Reply replace(String old, String fresh) {
            assertThat(text).contains(old);
            return type(text.replace(old, fresh));
        }
    }

    public static Author of(Courses.Folder course) {
        return new Author(course.staff(Staff.Role.AUTHOR), course.slug());
    }

    public Tab open(String path) {
        return new Tab(path);
    }

    public Author change(String path, String old, String fresh) {
        open(path).replace(old, fresh).expect(200);
        return this;
    }

    public void publish() {
        publish(plan()).expect(303);
    }

    Client.Reply publish(Document plan) {
        return submit("/publish", "stamp", plan.select("[name=stamp]").val(), "reinstate", "true");
    }

    Document plan() {
        return client.get(url("/plan")).expect(200).html();
    }

    Document preview(String path) {
        return client.get(url("/preview?path=" + LocalPath.parameter(path)))
                .expect(200)
                .html();
    }

    /** The paths of lessons and modules, in order. */
    List<String> outline() {
        return client.get(url(""))
                .expect(200)
                .html()
                .select(".outline-entries small")
                .eachText();
    }

    public Client.Reply submit(String action, String... fields) {
        return client.submit(url(action), fields);
    }

    Client.Reply attach(String page, String name, byte[] content) {
        return client.with("Content-Type", "application/octet-stream")
                .send(
                        "POST",
                        url("/upload?page=" + LocalPath.parameter(page) + "&name=" + LocalPath.parameter(name)),
                        content);
    }

    String url(String rest) {
        return "/author/" + slug + "/draft" + rest;
    }
}
