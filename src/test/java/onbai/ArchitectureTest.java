package onbai;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaAnnotation;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.domain.JavaMethodCall;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.properties.HasAnnotations;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import onbai.platform.database.Sql;
import onbai.platform.web.Worker;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The top folders are the layers, and each uses only those before it. */
class ArchitectureTest {

    /** Folders that share a line are of one layer, and do not use each other. */
    static final List<List<String>> LAYERS = List.of(
            List.of("core", "platform"),
            List.of("people"),
            List.of("catalog"),
            List.of("learning"),
            List.of("teaching", "authoring", "lab"),
            List.of("operating"));

    private static final String[] PURE = packages("core");

    private static final String[] FRAMEWORKS = {
        "io.quarkus..", "io.smallrye..", "io.vertx..", "jakarta..", "org.eclipse.microprofile..", "org.hibernate.."
    };
    private static final String[] DATABASE = {"java.sql..", "javax.sql..", "org.postgresql.."};

    /** They stand between a route and its use case, and turn the request into a viewer. So do their subtypes. */
    private static final Set<String> WAYS_IN = Set.of("FramedPages", "Caller", "Teaching");

    private static final Set<String> WEB_ANNOTATIONS = Set.of(
            "Path", "Provider", "ServerRequestFilter", "ServerResponseFilter", "ServerExceptionMapper", "RouteFilter");

    static final JavaClasses SOURCE = new ClassFileImporter().importPath("target/classes");

    /** Whether code in one package may use what another holds. */
    static boolean mayUse(String user, String used) {
        return topFolder(user).equals(topFolder(used)) || layer(user) > layer(used);
    }

    private static String topFolder(String packageName) {
        return packageName.replaceFirst("^onbai\\.(\\w+).*", "$1");
    }

    private static int layer(String packageName) {
        return Iterables.indexOf(LAYERS, folders -> folders.contains(topFolder(packageName)));
    }

    @Test
    void everyClassBelongsToALayer() {
        assertThat(SOURCE).isNotEmpty().allMatch(type -> layer(type.getPackageName()) >= 0);
    }

    @Test
    void eachLayerUsesOnlyThoseBeforeIt() {
        assertThat(SOURCE.stream()
                        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                        .filter(use -> use.getTargetClass().getPackageName().startsWith("onbai."))
                        .filter(use -> !mayUse(
                                use.getOriginClass().getPackageName(),
                                use.getTargetClass().getPackageName())))
                .isEmpty();
    }

    @Test
    void purePackagesUseNoFrameworkDatabaseOrClock() {
        forbid(PURE, union(FRAMEWORKS, DATABASE));
        noClasses()
                .that()
                .resideInAnyPackage(PURE)
                .should()
                .callMethodWhere(DescribedPredicate.describe("read the clock", ArchitectureTest::readsTheClock))
                .check(SOURCE);
    }

    @Test
    void theEmbeddedServersNeedNoFramework() {
        forbid(packages("platform.embedded"), FRAMEWORKS);
    }

    @Test
    void thereAreNoCycles() {
        slices().matching("onbai.(**)").should().beFreeOfCycles().check(SOURCE);
    }

    @Test
    void onlyMarkdownUsesFlexmark() {
        noClasses()
                .that()
                .resideOutsideOfPackage("onbai.core.markdown..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("com.vladsch..")
                .check(SOURCE);
    }

    /** JAX-RS picks a class by its prefix and never backtracks, so a prefix would hide other classes' routes. */
    @Test
    void resourcesPutTheirWholePathOnEachMethod() {
        assertThat(SOURCE.stream().filter(type -> type.isAnnotatedWith(jakarta.ws.rs.Path.class)))
                .isNotEmpty()
                .allSatisfy(resource -> assertThat(resource.getAnnotationOfType(jakarta.ws.rs.Path.class)
                                .value())
                        .as("@Path of " + resource.getName())
                        .isEqualTo("/"));
    }

    /** A record's accessors are public, but what a bean uses is its own affair. */
    @Test
    void nobodyReachesThroughABeanToWhatItUses() {
        assertThat(SOURCE.stream()
                        .filter(type -> type.isRecord() && type.isAnnotatedWith(Singleton.class))
                        .flatMap(bean -> bean.getMethods().stream())
                        .filter(method -> method.getParameters().isEmpty()
                                && method.getOwner()
                                        .tryGetField(method.getName())
                                        .isPresent()))
                .isNotEmpty()
                .allSatisfy(accessor -> assertThat(accessor.getAccessesToSelf()).isEmpty());
    }

    @Test
    void everyPackageSaysWhatItIsFor() {
        assertThat(SOURCE.stream().map(JavaClass::getPackageName).distinct())
                .map(name -> Path.of("src/main/java", name.replace('.', '/'), "package-info.java"))
                .allSatisfy(file -> assertThat(file).content().startsWith("/**"));
    }

    @Test
    void thereAreAtMostTenTopFolders() throws IOException {
        try (Stream<Path> top = Files.list(Path.of("src/main/java/onbai"))) {
            assertThat(top.filter(Files::isDirectory)).hasSizeBetween(1, 10);
        }
    }

    /** Messages are not browsed: a key's first word names its file. Migrations are never merged or moved. */
    @Test
    void noFolderHasOverThirtyFiles() throws IOException {
        try (Stream<Path> tree = Files.walk(Path.of("src"))) {
            Map<Path, Long> sizes = tree.filter(file -> Files.isRegularFile(file)
                            && !file.startsWith("src/main/resources/messages")
                            && !file.startsWith("src/main/resources/db/migration"))
                    .collect(groupingBy(Path::getParent, counting()));
            assertThat(Maps.filterValues(sizes, size -> size > 30)).isEmpty();
        }
    }

    @Test
    void theSitesSettingsAreReadThroughMappings() {
        assertThat(looseSettings(SOURCE)).isEmpty();
    }

    @Test
    void noMethodBothBlocksAndReturnsAUni() {
        assertThat(blockingUnis(SOURCE)).isEmpty();
    }

    @Test
    void useCasesTakeNoCaller() {
        assertThat(takersOfCaller(SOURCE)).isEmpty();
    }

    @Test
    void theRulesForUseCasesCanFail(@TempDir Path folder) throws IOException {
        var sample = new SampleProject(folder);
        sample.java("learning", "Use", """
                import io.smallrye.mutiny.Uni;
                import org.eclipse.microprofile.config.inject.ConfigProperty;
                class Caller {}
                class Row extends io.quarkus.hibernate.orm.panache.PanacheEntity {}
                @jakarta.ws.rs.Path("/") class Resource { Resource(Caller caller) {} }
                class Use {
                    @ConfigProperty(name = "onbai.field") String field;
                    %s sql;
                    Uni<Long> done;
                    Use(@ConfigProperty(name = "onbai.parameter") int a, @ConfigProperty(name = "quarkus.b") int b) {}
                    void run(Caller caller) {}
                    @io.smallrye.common.annotation.Blocking Uni<?> marked() { return done; }
                    Uni<?> waits() { done.await(); return done; }
                    Uni<?> counts() { Row.count(); return done; }
                    Uni<?> queriesLater() { return done.map(id -> sql.query("")); }
                    Uni<?> handsOver() { return %s.call(() -> sql.query("")); }
                }""".formatted(Sql.class.getName(), Worker.class.getName()));
        JavaClasses classes = sample.compile();

        assertThat(looseSettings(classes)).containsExactlyInAnyOrder("onbai.field", "onbai.parameter");
        assertThat(blockingUnis(classes))
                .containsExactlyInAnyOrder("Use.marked", "Use.waits", "Use.counts", "Use.queriesLater");
        assertThat(takersOfCaller(classes)).containsExactly("onbai.learning.Use");
    }

    private static Stream<String> looseSettings(JavaClasses classes) {
        Stream<HasAnnotations<?>> fields = classes.stream().flatMap(type -> type.getFields().stream());
        Stream<HasAnnotations<?>> parameters = classes.stream()
                .flatMap(type -> type.getCodeUnits().stream())
                .flatMap(code -> code.getParameters().stream());
        return Stream.concat(fields, parameters)
                .flatMap(place -> place.tryGetAnnotationOfType(ConfigProperty.class).stream())
                .map(ConfigProperty::name)
                .filter(name -> name.startsWith("onbai."));
    }

    private static Stream<String> blockingUnis(JavaClasses classes) {
        return classes.stream()
                .flatMap(type -> type.getMethods().stream())
                .filter(method -> method.getRawReturnType().isEquivalentTo(Uni.class) && blocks(method))
                .map(method -> method.getOwner().getSimpleName() + "." + method.getName());
    }

    /** Bytecode does not say where a lambda goes, so a method that uses a worker is trusted with all its lambdas. */
    private static boolean blocks(JavaMethod method) {
        Set<JavaMethodCall> calls = method.getMethodCallsFromSelf();
        boolean usesWorker = calls.stream()
                .anyMatch(call -> call.getTargetOwner().isEquivalentTo(Worker.class)
                        || Set.of("runSubscriptionOn", "emitOn").contains(call.getName()));
        return method.isAnnotatedWith(Blocking.class)
                || method.getOwner().isAnnotatedWith(Blocking.class)
                || calls.stream()
                        .filter(call -> !(usesWorker && call.isDeclaredInLambda()))
                        .anyMatch(call -> call.getName().equals("await")
                                || call.getTargetOwner().isEquivalentTo(Sql.class)
                                || usesPanache(call));
    }

    /** An entity's own instance methods only read a row that is already loaded. */
    private static boolean usesPanache(JavaMethodCall call) {
        return call.getTargetOwner().isAssignableTo(PanacheEntityBase.class)
                && call.getTarget().resolveMember().stream()
                        .anyMatch(method -> method.getModifiers().contains(JavaModifier.STATIC)
                                || method.getOwner().isEquivalentTo(PanacheEntityBase.class));
    }

    private static Stream<String> takersOfCaller(JavaClasses classes) {
        return classes.stream()
                .filter(type -> Stream.concat(
                                type.getFields().stream().flatMap(field -> field.getAllInvolvedRawTypes().stream()),
                                type.getCodeUnits().stream().flatMap(code -> code.getRawParameterTypes().stream()))
                        .anyMatch(taken -> taken.getSimpleName().equals("Caller")))
                .filter(type -> !facesTheWeb(type))
                .map(JavaClass::getName);
    }

    private static boolean facesTheWeb(JavaClass type) {
        Stream<JavaAnnotation<?>> annotations = Stream.concat(
                type.getAnnotations().stream(),
                type.getMethods().stream().flatMap(method -> method.getAnnotations().stream()));
        return annotations.anyMatch(
                        mark -> WEB_ANNOTATIONS.contains(mark.getRawType().getSimpleName()))
                || type.getAllClassesSelfIsAssignableTo().stream()
                        .anyMatch(kind -> WAYS_IN.contains(kind.getSimpleName()))
                || type.getEnclosingClass()
                        .filter(ArchitectureTest::facesTheWeb)
                        .isPresent();
    }

    private static void forbid(String[] users, String[] used) {
        noClasses()
                .that()
                .resideInAnyPackage(users)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(used)
                .check(SOURCE);
    }

    private static boolean readsTheClock(JavaMethodCall call) {
        JavaClass owner = call.getTargetOwner();
        return owner.isEquivalentTo(Clock.class)
                || (owner.getPackageName().equals("java.time") && call.getName().equals("now"))
                || (owner.isEquivalentTo(System.class)
                        && Set.of("currentTimeMillis", "nanoTime").contains(call.getName()));
    }

    private static String[] packages(String names) {
        return Arrays.stream(names.split(" "))
                .map(name -> "onbai." + name + "..")
                .toArray(String[]::new);
    }

    private static String[] union(String[]... groups) {
        return Stream.of(groups).flatMap(Arrays::stream).toArray(String[]::new);
    }
}
