package onbai.platform.web;

import io.quarkus.smallrye.openapi.OpenApiFilter;
import java.util.List;
import org.eclipse.microprofile.openapi.OASFactory;
import org.eclipse.microprofile.openapi.OASFilter;
import org.eclipse.microprofile.openapi.models.OpenAPI;
import org.eclipse.microprofile.openapi.models.Operation;
import org.eclipse.microprofile.openapi.models.Paths;
import org.eclipse.microprofile.openapi.models.media.MediaType;
import org.eclipse.microprofile.openapi.models.parameters.RequestBody;
import org.eclipse.microprofile.openapi.models.responses.APIResponse;
import org.eclipse.microprofile.openapi.models.responses.APIResponses;
import org.jspecify.annotations.Nullable;

/** Shapes the OpenAPI document as the build writes it: pages are left out, and any call may end in a problem. */
@OpenApiFilter(OpenApiFilter.RunStage.BUILD)
public class ApiDocument implements OASFilter {
    private static final String JSON = "application/json";

    @Override
    public Operation filterOperation(Operation operation) {
        if (operation.getResponses() != null) {
            correctGuesses(operation.getResponses());
            operation
                    .getResponses()
                    .addAPIResponse("default", OASFactory.createAPIResponse().ref("Problem"));
        }
        return operation;
    }

    /** The scanner takes a route's own request parameter for its body. */
    @Override
    public @Nullable RequestBody filterRequestBody(RequestBody body) {
        MediaType json = body.getContent() == null ? null : body.getContent().getMediaType(JSON);
        String type = json == null || json.getSchema() == null
                ? null
                : json.getSchema().getRef();
        return type != null && type.endsWith("/HttpServerRequest") ? null : body;
    }

    @Override
    public void filterOpenAPI(OpenAPI document) {
        Paths paths = document.getPaths();
        List.copyOf(paths.getPathItems().keySet()).stream()
                .filter(path -> !path.startsWith("/api/v1/"))
                .forEach(paths::removePathItem);
    }

    /** The scanner guesses 201 for a POST that returns nothing, and 200 with JSON for any {@code Response}. */
    private static void correctGuesses(APIResponses replies) {
        APIResponse created = replies.getAPIResponse("201");
        APIResponse ok = replies.getAPIResponse("200");
        if (created != null && ok == null) {
            replies.removeAPIResponse("201");
            replies.addAPIResponse("204", created.description("No Content"));
        } else if (created != null) {
            replies.removeAPIResponse("200");
        } else if (ok != null && ok.getContent() != null && ok.getContent().hasMediaType("text/csv")) {
            ok.getContent().removeMediaType(JSON);
        }
    }
}
