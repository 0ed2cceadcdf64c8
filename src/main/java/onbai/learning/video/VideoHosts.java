package onbai.learning.video;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import onbai.core.media.HostedVideo;
import onbai.people.account.AuditLog;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;
import onbai.platform.mail.Domains;
import onbai.platform.web.Refusal;

/** The sites whose videos may play inside a page. At first there are none. Every method blocks. */
@Singleton
public record VideoHosts(Sql sql, AuditLog audit) {
    private static final int MOST = 100;

    public List<String> listed() {
        return sql.query("select name from video_host order by name")
                .mapTo(String.class)
                .list();
    }

    /** Takes names or addresses, with spaces or commas between them. */
    public void set(Viewer admin, String typed) {
        List<String> hosts = Domains.words(typed.replaceAll("(?i)https?://|/[^\\s,]*+", "")).stream()
                .map(HostedVideo::hostOf)
                .distinct()
                .toList();
        if (hosts.size() > MOST) {
            throw Refusal.invalid("video.tooManyHosts", MOST);
        }
        for (String host : hosts) {
            if (!Domains.isValid(host)) {
                throw Refusal.invalid("video.hostMalformed", host);
            }
        }
        sql.useTransaction(() -> {
            sql.update("delete from video_host").execute();
            sql.update("insert into video_host (name) select unnest(:hosts::text[]) on conflict do nothing")
                    .bindArray("hosts", String.class, hosts)
                    .execute();
            audit.add(admin, AuditLog.Action.VIDEO_HOSTS, null, null, String.join(", ", hosts));
        });
    }

    Optional<HostedVideo> videoAt(String address) {
        return HostedVideo.at(address).filter(video -> listed().contains(video.host()));
    }
}
