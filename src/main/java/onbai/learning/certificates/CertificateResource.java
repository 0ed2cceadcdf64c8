package onbai.learning.certificates;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import onbai.catalog.Catalog;
import onbai.people.account.Caller;
import onbai.platform.web.LocalPath;
import onbai.platform.web.Refusal;

/** A certificate's page is both the thing to print and the proof. */
@Path("/")
public class CertificateResource {

    @CheckedTemplate(basePath = "certificates")
    static class Templates {
        static native TemplateInstance certificate(Certificate certificate, String address);
    }

    private final Caller caller;
    private final Catalog catalog;
    private final Certificates certificates;

    CertificateResource(Caller caller, Catalog catalog, Certificates certificates) {
        this.caller = caller;
        this.catalog = catalog;
        this.certificates = certificates;
    }

    @POST
    @Path("enrolments/{course}/certificate")
    public Response issue(String course) {
        return LocalPath.redirect(
                certificates.issue(caller.signedIn(), catalog.course(course)).url());
    }

    @GET
    @Path("certificates/{code}")
    public Response show(String code) {
        Certificate certificate =
                certificates.withCode(code).orElseThrow(() -> new Refusal(404, "certificates.unknown"));
        return caller.page(Templates.certificate(certificate, caller.siteUrl() + certificate.url()));
    }
}
