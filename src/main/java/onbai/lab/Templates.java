package onbai.lab;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import java.util.List;
import onbai.catalog.LiveItem;

@CheckedTemplate(basePath = "lab")
final class Templates {

    private Templates() {}

    static native TemplateInstance card(LiveItem item, String titleKey, String url);

    static native TemplateInstance worksheet(Worksheet sheet);

    static native TemplateInstance experiment(Worksheet sheet);

    static native TemplateInstance overview(Snapshot system, List<OverviewResource.Link> experiments);

    static native TemplateInstance system(Snapshot system);
}
