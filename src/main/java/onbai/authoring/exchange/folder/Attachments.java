package onbai.authoring.exchange.folder;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import onbai.authoring.exchange.bank.ImportLimits;
import onbai.authoring.exchange.bank.Media;
import onbai.authoring.exchange.bank.Remark;
import onbai.authoring.exchange.bank.Unfit;
import onbai.core.markdown.source.Names;

/**
 * Copies the files that one text refers to into the course.
 *
 * @param up the way from the lesson's folder to the course's
 */
record Attachments(Path course, String up, Media media, Consumer<String> warn) {
    private static final Pattern EXTERNAL = Pattern.compile("(?i)https?://|//|mailto:|tel:");
    private static final Pattern DATA = Pattern.compile("(?is)data:\\w++/(\\w++)[^,;]*+;base64,(.*)");
    private static final Pattern UNSAFE = Pattern.compile("[\\s()<>\"\\\\\\[\\]`|$]");

    /** Safe in a Markdown link and in an attribute. A file that is missing keeps its name, so that it can be added. */
    String address(String written) {
        String address = written.strip();
        if (EXTERNAL.matcher(address).lookingAt()) {
            return encode(address);
        }
        try {
            Matcher data = DATA.matcher(address);
            if (data.matches()) {
                return store(
                        "file." + (address.startsWith("data:audio/mpeg") ? "mp3" : data.group(1)),
                        Base64.getMimeDecoder().decode(data.group(2)));
            }
            Optional<byte[]> content = media.read(address);
            String name = content.isPresent() ? address : decode(address.replaceFirst("[?#].*", ""));
            content = content.isPresent() ? content : media.read(name);
            return content.isPresent() ? store(name, content.get()) : encode(up + name);
        } catch (IllegalArgumentException | IOException e) {
            throw new Unfit("Its file " + Remark.excerpt(address) + " cannot be copied: " + e.getMessage());
        }
    }

    /** Named by its content alone: students see the address, and "paris.jpg" would tell the answer. */
    private String store(String name, byte[] content) throws IOException {
        if (content.length > ImportLimits.MEDIA_FILE_BYTES) {
            warn.accept(name + " is larger than " + ImportLimits.MEDIA_FILE_BYTES / ImportLimits.MEGABYTE
                    + " MB, and is left out.");
            return encode(up + name);
        }
        String extension = name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        boolean usable = extension.matches("[a-z0-9]{1,8}") && !Names.isPage("file." + extension);
        String file = "media/" + Hashing.sha256().hashBytes(content).toString().substring(0, 16) + "."
                + (usable ? extension : "bin");
        Path target = course.resolve(file);
        if (!Files.exists(target)) {
            MoreFiles.createParentDirectories(target);
            Files.write(target, content);
        }
        return up + file;
    }

    private static String decode(String address) {
        return address.matches("(?s).*%(?!\\p{XDigit}{2}).*")
                ? address
                : URLDecoder.decode(address.replace("+", "%2B"), UTF_8);
    }

    private static String encode(String address) {
        return UNSAFE.matcher(address)
                .replaceAll(unsafe -> "%%%02X".formatted((int) unsafe.group().charAt(0)));
    }
}
