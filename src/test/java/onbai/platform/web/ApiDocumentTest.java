package onbai.platform.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.Map;
import onbai.testing.Client;
import org.junit.jupiter.api.Test;

@QuarkusTest
class ApiDocumentTest {

    @Test
    void itDescribesEveryCallOfTheApiAndNoPage() {
        JsonNode document =
                Client.visitor().get("/api/v1/openapi.json").expect(200).json();
        assertThat(document.at("/components/securitySchemes/bearer/scheme").asText())
                .isEqualTo("bearer");
        assertThat(document.at("/components/schemas/Credentials/properties").has("password"))
                .isTrue();
        assertThat(document.get("paths").properties()).hasSizeGreaterThan(15).allSatisfy(path -> {
            assertThat(path.getKey()).startsWith("/api/v1/");
            assertThat(path.getValue())
                    .as("%s has a summary in META-INF/openapi.yaml, and a route", path.getKey())
                    .allMatch(call -> call.has("summary") && call.has("responses"));
        });
        assertThat(document.toString()).doesNotContain("HttpServerRequest");
        assertThat(statuses(document, "/accounts")).containsExactlyInAnyOrder("201", "default");
        assertThat(statuses(document, "/courses/{course}/lessons/{lesson}/next"))
                .containsExactlyInAnyOrder("204", "default");
        assertThat(document.findValuesAsText("$ref"))
                .allMatch(ref -> !document.at(ref.substring(1)).isMissingNode());
    }

    private static List<String> statuses(JsonNode document, String path) {
        return document.get("paths").get("/api/v1" + path).at("/post/responses").properties().stream()
                .map(Map.Entry::getKey)
                .toList();
    }
}
