package onbai.teaching.lmsfile;

import com.google.common.base.Strings;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import onbai.people.account.Caller;
import onbai.platform.csv.CsvDownload;
import onbai.platform.csv.TableFile;
import onbai.platform.web.LocalPath;
import onbai.platform.web.Refusal;
import onbai.teaching.classes.Classroom;
import onbai.teaching.rosterfile.RosterFile;
import onbai.teaching.classes.Teaching;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;
import org.jboss.resteasy.reactive.multipart.FileUpload;
import org.jspecify.annotations.Nullable;

/** Upload, match, check and download. An assistant fills in the students of one of their cohorts at a time. */
@Path("/")
public class LmsFilePages {
    static final String PAGE = "/lms-file";

    private static final String UPLOAD = "teach/{course}" + PAGE + "/{code}";

    @CheckedTemplate(basePath = "lmsfile")
    static class Templates {
        static native TemplateInstance upload(Classroom room, int mostBytes);

        static native TemplateInstance match(Classroom room, Matching matching);

        static native TemplateInstance preview(
                Classroom room, Matching matching, RowMatch rows, Filling filling, int mostListed);
    }

    private final Caller caller;
    private final Teaching teaching;
    private final FillLmsFile fill;

    LmsFilePages(Caller caller, Teaching teaching, FillLmsFile fill) {
        this.caller = caller;
        this.teaching = teaching;
        this.fill = fill;
    }

    @GET
    @Path("teach/{course}" + PAGE)
    public Response uploadForm(String course) {
        return caller.page(Templates.upload(teaching.asStaff(course), TableFile.MOST_BYTES));
    }

    @POST
    @Path("teach/{course}" + PAGE + "/upload")
    public Response upload(
            String course, @RestForm @Nullable FileUpload file, @RestForm @DefaultValue("") String pasted)
            throws IOException {
        Classroom room = teaching.asStaff(course);
        String code = fill.upload(room, RosterFile.textOf(file, pasted), caller.language());
        return LocalPath.redirect(room.url(PAGE + "/" + code + "/match"));
    }

    @GET
    @Path(UPLOAD + "/match")
    public Response matchForm(String course, String code) {
        Classroom room = teaching.asStaff(course);
        return caller.page(Templates.match(room, fill.matching(room, code, caller.language())));
    }

    @POST
    @Path(UPLOAD + "/match")
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    public Response match(String course, String code, MultivaluedMap<String, String> fields) {
        Classroom room = teaching.asStaff(course);
        fill.choose(room, code, name -> Strings.nullToEmpty(fields.getFirst(name)), caller.language());
        return LocalPath.redirect(room.url(PAGE + "/" + code + "/preview"));
    }

    @GET
    @Path(UPLOAD + "/preview")
    public Response preview(String course, String code) {
        Classroom room = teaching.asStaff(course);
        Matching matching = fill.matching(room, code, caller.language());
        return matching.choices().isComplete()
                ? caller.page(
                        Templates.preview(room, matching, matching.rows(), matching.filling(), RowMatch.MOST_LISTED))
                : LocalPath.redirect(room.url(matching.page("/match")));
    }

    @GET
    @Path(UPLOAD + "/filled.csv")
    public Response download(String course, String code, @RestQuery @DefaultValue("") String stamp) {
        Classroom room = teaching.asStaff(course);
        Matching matching = fill.matching(room, code, caller.language());
        if (!matching.choices().isComplete() || !matching.choices().stamp().equals(stamp)) {
            throw new Refusal(409, "lmsfile.changed").leadingTo(room.url(matching.page("/preview")), "lmsfile.preview");
        }
        LmsFile file = matching.file();
        // With names in two columns, Canvas compares the first heading whole, and would see the mark as a part of it.
        boolean marked = !file.header().get(0).equals("LastName");
        return CsvDownload.forImport(
                room.course().title(),
                file.lms().title(),
                marked,
                matching.filling().table());
    }
}
