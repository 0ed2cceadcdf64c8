package onbai.core.markdown;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import onbai.core.course.Lesson;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** MyST, VitePress and Hugo. */
class SiteDialectsTest {
    private final Folder folder;

    SiteDialectsTest(@TempDir Path root) {
        folder = new Folder(root);
    }

    @Test
    void mystOrdersByItsContentsAndFollowsLabels() {
        folder.with("book/_toc.yml", "root: intro\nparts:\n- caption: Cells\n  chapters:\n  - file: z\n  - file: b")
                .with(
                        "book/intro.md",
                        "# Intro\n\nSee {numref}`cell`, {eq}`area`, {ref}`wall`, {ref}`a\nside <wall>` and {doc}`b`.\n\n% secret")
                .with("book/b.md", "# Bee\n\n```{solution} one\n:hidden:\nsecret\n```")
                .with("book/unlisted.md", "secret")
                .with("book/cell.png", "")
                .with("book/z.md", """
                        # Zed

                        (wall)=
                        ## The wall

                        ```{figure} cell.png
                        :name: cell
                        :width: 200px

                        A *cell*
                        ```

                        ```{math}
                        :label: area
                        A = r^2
                        ```

                        ````{note}
                        ```{code-cell} ipython3
                        x = 1
                        ```
                        ````
                        """);
        List<Lesson> lessons = folder.lessons();

        assertThat(lessons).extracting(Lesson::slug).containsExactly("intro", "z", "b");
        assertThat(lessons.get(1).modules()).containsExactly("Cells");
        assertThat(lessons.get(0).body().html())
                .contains("/z#cell\">Figure 1<", "/z#area\">(1)<", "/z#wall\">The wall<", ">a side<", "/b\">Bee<");
        assertThat(lessons.get(1).body().html())
                .contains("/cell.png\"", "width=\"200\"", "<em>cell</em>", "\\tag{1}", "note-note", "language-python");
        assertThat(Folder.shown(folder.draft().course())).doesNotContain("secret");
        assertThat(folder.problems())
                .satisfiesExactly(
                        problem -> assertThat(problem).startsWith("WARNING book/unlisted.md:1"),
                        problem -> assertThat(problem).startsWith("WARNING book/z.md:19 Code cells are not run"));
    }

    @Test
    void vitePressOrdersByItsSidebarAndReadsItsBlocks() {
        folder.with("docs/.vitepress/config.mts", """
                        export default defineConfig({ title: 'Guide', srcExclude: ['**/todo.md'],
                          themeConfig: { nav: [{ text: 'A', link: '/a' }], sidebar: { base: '/', items: parts() } } })
                        function parts() { return [{ text: 'Start', items: [{ text: 'Z', link: 'z' }, { text: 'A', link: 'a' }] }] }
                        """)
                .with("docs/todo.md", "secret")
                .with("docs/public/logo.png", "")
                .with("docs/app.js", "no\n// #region part\nyes\n// #endregion part")
                .with("docs/a.md", "[Z](./z#use) ![Logo](/logo.png)")
                .with("docs/z.md", """
                        # Z

                        [[toc]]

                        ## Use <Badge text="beta" />

                        ::: code-group
                        ```sh [npm]
                        npm i // [!code focus]
                        ```
                        <<< @/app.js#part
                        :::
                        """);

        assertThat(folder.draft().course().title()).isEqualTo("Guide");
        assertThat(folder.lessons()).extracting(Lesson::slug).containsExactly("z", "a");
        assertThat(folder.lessons().get(0).body().text()).isEqualTo("Use beta npm npm i\n app.js yes");
        assertThat(folder.draft().sources()).containsKey("docs/.vitepress/config.mts");
        assertThat(folder.problems()).isEmpty();
    }

    @Test
    void hugoOrdersByWeightAndHoldsBackDraftsWithTheirSections() {
        folder.with("hugo.toml", "baseURL = 'https://example.org/go/'\ntitle = 'Go'")
                .with("static/a.png", "")
                .with("content/a/_index.md", "+++\ntitle = 'Later'\nweight = 2\n+++")
                .with("content/a/one.md", "+++\nweight = 20\n+++\n[Two]({{< relref \"two\" >}}) ![A](/go/a.png)")
                .with("content/a/two.md", "+++\nweight = 3\n+++\n{{% notice tip %}}\nHello\n{{% /notice %}}")
                .with("content/b/index.md", "---\nweight: 1\n---\n{{< instructor >}}secret{{< /instructor >}}")
                .with("content/c/_index.md", "+++\n[cascade]\ndraft = true\n+++")
                .with("content/c/exam.md", "Text");
        List<Lesson> lessons = folder.lessons();

        assertThat(lessons)
                .extracting(lesson -> lesson.modules() + lesson.slug() + (lesson.draft() ? " draft" : ""))
                .containsExactly("[]b", "[Later]a", "[Later]two", "[Later]one", "[]c draft", "[]exam draft");
        assertThat(lessons.get(2).body().html()).contains("note-tip");
        assertThat(lessons.get(3).body().html()).contains("/two\">Two</a>", "/a.png\"");
        assertThat(Folder.shown(folder.draft().course())).doesNotContain("secret");
        assertThat(folder.problems()).singleElement().asString().startsWith("WARNING content/b/index.md:4");
    }

    @Test
    void hiddenSettingsAreNeitherIncludedNorReadThroughALink(@TempDir Path outside) throws IOException {
        Files.writeString(outside.resolve("config.js"), "export default { title: 'secret' }");
        Files.createSymbolicLink(folder.root().resolve(".vitepress"), outside);
        folder.with(".obsidian/app.json", "{\"a\": \"secret\"}").with("a.md", "{{#include .obsidian/app.json}}");

        assertThat(folder.draft().course().toString()).doesNotContain("secret");
    }

    @Test
    void theSidebarForTheTopComesFirst() {
        folder.with(
                        ".vitepress/config.js",
                        "export default { sidebar: { '/api/': [{ link: '/api/a' }], '/': [{ link: '/z' }] } }")
                .with("api/a.md", "A")
                .with("z.md", "Z");

        assertThat(folder.lessons()).extracting(Lesson::slug).containsExactly("z", "a");
    }

    @Test
    void aPartlyTranslatedCourseIsAskedForItsLanguage() {
        folder.with("a.md", "Words that wait for their translation.").with("b.md", "مرحبا");
        assertThat(folder.problems())
                .singleElement()
                .asString()
                .startsWith("WARNING b.md:1")
                .contains("`lang`");

        assertThat(folder.with("course.md", "---\nlang: ar\n---").problems()).isEmpty();
    }

    @Test
    void sphinxMayListItsPagesInRestructuredText() {
        folder.with("conf.py", "project = 'Tests'")
                .with("index.rst", ".. toctree::\n   :caption: Start\n\n   z\n   a\n\nnotes\n")
                .with("a.md", "A")
                .with("z.md", "```{exercise} Exercise 1\nDo\n```")
                .with("notes.md", "Private");

        assertThat(folder.lessons())
                .extracting(lesson -> lesson.modules() + lesson.slug())
                .containsExactly("[Start]z", "[Start]a");
        assertThat(folder.lessons().get(0).body().text()).isEqualTo("Exercise 1 Do");
        assertThat(folder.problems())
                .map(problem -> problem.split(" ", -1)[1])
                .containsExactly("index.rst:1", "notes.md:1");
    }
}
