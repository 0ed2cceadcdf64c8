package onbai;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;

/** A few files that break a rule. They are compiled apart, since the site would take them for its own. */
final class SampleProject {

    final Path root;
    private final List<String> sources = new ArrayList<>();

    SampleProject(Path root) {
        this.root = root;
    }

    void migration(String name, String sql) throws IOException {
        write("src/main/resources/db/migration/" + name + ".sql", sql);
    }

    void owner(String folder, String tables) throws IOException {
        write(
                "src/main/java/onbai/" + folder + "/package-info.java",
                "/**\n * A sample.\n *\n * <p>Tables: " + tables + ".\n */\npackage onbai." + folder + ";");
    }

    void java(String folder, String name, String code) throws IOException {
        sources.add(
                write("src/main/java/onbai/" + folder + "/" + name + ".java", "package onbai." + folder + ";\n" + code)
                        .toString());
    }

    JavaClasses compile() throws IOException {
        Path classes = Files.createDirectories(root.resolve("classes"));
        if (!sources.isEmpty()) {
            List<String> arguments = new ArrayList<>(List.of("-proc:none", "-d", classes.toString()));
            arguments.addAll(sources);
            assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)))
                    .isZero();
        }
        return new ClassFileImporter().importPath(classes);
    }

    private Path write(String path, String text) throws IOException {
        Path file = root.resolve(path);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }
}
