package onbai.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.deque.html.axecore.playwright.AxeBuilder;
import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType.LaunchOptions;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.ReducedMotion;
import com.microsoft.playwright.options.ServiceWorkerPolicy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** One person's Chromium window on the test site. Closing it fails the test if a page's script failed. */
public final class Browser implements AutoCloseable {
    private static final List<String> WCAG_22_AA = List.of("wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa");
    private static final int PHONE_WIDTH = 390;
    private static final int LAPTOP_WIDTH = 1366;

    /** Chromium reads only the last such option, so a list of ours must repeat Playwright's. */
    private static final String PLAYWRIGHT_DISABLES = "AvoidUnnecessaryBeforeUnloadCheckSync,"
            + "DestroyProfileOnBrowserClose,DialMediaRouteProvider,GlobalMediaControls,HttpsUpgrades,LensOverlay,"
            + "MediaRouter,PaintHolding,ThirdPartyStoragePartitioning,BlockOriginHeaderModificationOnRedirect,"
            + "AvoidCorsURLLoaderRestartOnRedirect,Translate,AutoDeElevate,OptimizationHints,"
            + "NetworkTimeServiceQuerying,AimEnabled";

    /** Each new window would load them, for about a second of processor time. */
    private static final String ADDRESS_BAR_POPUPS = "WebUIOmniboxPopup,WebUIOmniboxAimPopup";

    /** Started once: Playwright ends it when the tests' JVM exits. */
    private static com.microsoft.playwright.Browser chromium;

    private final BrowserContext context;
    private final Page page;
    private final List<String> scriptErrors = new ArrayList<>();

    public Browser() {
        this(new NewContextOptions().setLocale("en"));
    }

    /** Unless the options allow a service worker, nothing is fetched in the background for use with no signal. */
    public Browser(NewContextOptions options) {
        if (options.serviceWorkers == null) {
            options.setServiceWorkers(ServiceWorkerPolicy.BLOCK);
        }
        context = chromium()
                .newContext(options.setBaseURL(Client.visitor().site()).setViewportSize(LAPTOP_WIDTH, 800));
        context.setDefaultTimeout(20_000);
        page = context.newPage();
        page.onPageError(scriptErrors::add);
        page.onConsoleMessage(message -> {
            if (message.text().contains("Content Security Policy")) {
                scriptErrors.add(message.text());
            }
        });
    }

    private static synchronized com.microsoft.playwright.Browser chromium() {
        if (chromium == null) {
            LaunchOptions options = new LaunchOptions()
                    .setExecutablePath(Programs.require("chromium"))
                    .setArgs(List.of("--disable-features=" + PLAYWRIGHT_DISABLES + "," + ADDRESS_BAR_POPUPS));
            chromium = Playwright.create().chromium().launch(options);
            PlaywrightAssertions.setDefaultAssertionTimeout(20_000);
        }
        return chromium;
    }

    public Page page() {
        return page;
    }

    public Page open(String path) {
        page.navigate(path);
        return page;
    }

    public Browser signIn(String email) {
        open("/sign-in");
        page.fill("main [name=email]", email);
        page.fill("main [name=password]", Client.PASSWORD);
        page.press("main [name=password]", "Enter");
        page.waitForSelector("html[data-signed-in]");
        page.waitForLoadState();
        return this;
    }

    /**
     * Holds the open page to WCAG 2.2 AA and to the screen's width, on a dark phone and a light laptop. With
     * {@code -Donbai.screenshots=DIR} it also saves pictures of both widths in both schemes.
     */
    public void inspect(String name) {
        page.waitForLoadState(); // A click returns once the next page has begun to arrive.
        for (int width : List.of(PHONE_WIDTH, LAPTOP_WIDTH)) {
            page.setViewportSize(width, 800);
            saveScreenshots(name + "-" + width);
            useScheme(width == PHONE_WIDTH ? ColorScheme.DARK : ColorScheme.LIGHT);
            assertThat(new AxeBuilder(page).withTags(WCAG_22_AA).analyze().getViolations())
                    .as("axe on %s at %d px", name, width)
                    .extracting(
                            rule -> rule.getId() + ": " + rule.getNodes().get(0).getHtml())
                    .isEmpty();
            assertThat((int) page.evaluate("document.documentElement.scrollWidth"))
                    .as("width of %s", name)
                    .isLessThanOrEqualTo(width);
        }
    }

    private void saveScreenshots(String name) {
        String folder = System.getProperty("onbai.screenshots");
        if (folder != null) {
            for (ColorScheme scheme : List.of(ColorScheme.LIGHT, ColorScheme.DARK)) {
                useScheme(scheme);
                Path file = Path.of(folder, name + "-" + scheme + ".png");
                page.screenshot(new Page.ScreenshotOptions().setFullPage(true).setPath(file));
            }
        }
    }

    private void useScheme(ColorScheme scheme) {
        page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(scheme).setReducedMotion(ReducedMotion.REDUCE));
    }

    @Override
    public void close() {
        context.close();
        assertThat(scriptErrors).as("script errors").isEmpty();
    }
}
