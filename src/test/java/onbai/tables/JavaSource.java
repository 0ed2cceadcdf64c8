package onbai.tables;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreeScanner;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** The SQL in one file: its strings, each joined with the file's constants as the compiler would join them. */
final class JavaSource {

    private final CompilationUnitTree unit;
    private final Map<String, Tree> constants = new HashMap<>();

    private JavaSource(CompilationUnitTree unit) {
        this.unit = unit;
        for (VariableTree variable : all(VariableTree.class, unit)) {
            if (variable.getModifiers().getFlags().contains(Modifier.STATIC) && variable.getInitializer() != null) {
                constants.put(variable.getName().toString(), variable.getInitializer());
            }
        }
    }

    static List<JavaSource> parse(List<Path> files) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        try (StandardJavaFileManager manager = compiler.getStandardFileManager(null, null, UTF_8)) {
            var task = (JavacTask) compiler.getTask(
                    null, manager, null, List.of("-proc:none"), null, manager.getJavaFileObjectsFromPaths(files));
            List<JavaSource> sources = new ArrayList<>();
            task.parse().forEach(unit -> sources.add(new JavaSource(unit)));
            return sources;
        }
    }

    String packageName() {
        return unit.getPackageName().toString();
    }

    String name() {
        return packageName() + "." + unit.getSourceFile().getName().replaceAll(".*[/\\\\]|\\.java$", "");
    }

    boolean isMigration() {
        return unit.getImports().stream().anyMatch(line -> line.toString().contains("org.flywaydb.core.api.migration"));
    }

    /** A part that is joined into a longer string counts only there, where its CTEs are known. */
    List<SqlText> statements() {
        List<List<Tree>> strings = Stream.concat(
                        all(BinaryTree.class, unit).stream(), all(LiteralTree.class, unit).stream())
                .map(expression -> parts(expression).toList())
                .filter(parts -> parts.stream().anyMatch(JavaSource::isString))
                .toList();
        return strings.stream()
                .filter(parts ->
                        strings.stream().noneMatch(whole -> whole.size() > parts.size() && whole.containsAll(parts)))
                .map(parts -> sql(parts.stream()))
                .filter(SqlText::isSql)
                .toList();
    }

    /** The names of the constants and methods that give SQL to other packages. */
    List<String> exportedFragments() {
        List<String> names = new ArrayList<>();
        for (ClassTree type : all(ClassTree.class, unit)) {
            for (Tree member : type.getMembers()) {
                if (member instanceof VariableTree field
                        && isExported(type, field.getModifiers())
                        && sql(parts(field.getInitializer())).isSql()) {
                    names.add(field.getName().toString());
                } else if (member instanceof MethodTree method
                        && isExported(type, method.getModifiers())
                        && all(ReturnTree.class, method).stream()
                                .anyMatch(
                                        exit -> sql(parts(exit.getExpression())).isSql())) {
                    names.add(method.getName().toString());
                }
            }
        }
        return names;
    }

    private static boolean isExported(ClassTree type, ModifiersTree member) {
        return member.getFlags().contains(Modifier.PUBLIC)
                || member.getFlags().contains(Modifier.PROTECTED)
                || (type.getKind() == Tree.Kind.INTERFACE && !member.getFlags().contains(Modifier.PRIVATE));
    }

    /** What is joined to make a string. A choice gives both its branches. */
    private Stream<Tree> parts(Tree tree) {
        if (tree instanceof BinaryTree sum && sum.getKind() == Tree.Kind.PLUS) {
            return Stream.concat(parts(sum.getLeftOperand()), parts(sum.getRightOperand()));
        } else if (tree instanceof ConditionalExpressionTree choice) {
            return Stream.concat(parts(choice.getTrueExpression()), parts(choice.getFalseExpression()));
        } else if (tree instanceof ParenthesizedTree bracketed) {
            return parts(bracketed.getExpression());
        } else if (tree instanceof IdentifierTree name && constants.containsKey(name.toString())) {
            return parts(constants.get(name.toString()));
        } else if (tree instanceof MethodInvocationTree call
                && call.getMethodSelect() instanceof MemberSelectTree method
                && method.getIdentifier().contentEquals("formatted")) {
            return parts(method.getExpression());
        }
        return Stream.ofNullable(tree);
    }

    private static SqlText sql(Stream<Tree> parts) {
        return new SqlText(
                parts.map(part -> isString(part) ? (String) ((LiteralTree) part).getValue() : SqlText.UNKNOWN)
                        .collect(joining(" ")));
    }

    private static boolean isString(Tree tree) {
        return tree.getKind() == Tree.Kind.STRING_LITERAL;
    }

    private static <T extends Tree> List<T> all(Class<T> kind, Tree root) {
        List<T> found = new ArrayList<>();
        new TreeScanner<Void, Void>() {
            @Override
            public Void scan(Tree tree, Void unused) {
                if (kind.isInstance(tree)) {
                    found.add(kind.cast(tree));
                }
                return super.scan(tree, null);
            }
        }.scan(root, null);
        return found;
    }
}
