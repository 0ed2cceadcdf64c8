package onbai.authoring.exchange.moodle;

import com.google.common.base.CharMatcher;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import onbai.authoring.exchange.bank.BadInput;
import onbai.authoring.exchange.bank.ImportLimits;
import onbai.authoring.exchange.bank.Text;
import onbai.authoring.exchange.bank.Unfit;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** An element of a Moodle XML file. */
record Xml(Element element) {

    /** A document type is refused, which rules out external entities and entity bombs alike. */
    static Xml parse(String text) throws IOException {
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            factory.setAttribute("jdk.xml.maxElementDepth", ImportLimits.NESTING);
            // With no entity of its own, a file cannot expand: these would only count each &lt; against it.
            factory.setAttribute("jdk.xml.totalEntitySizeLimit", 0);
            factory.setAttribute("jdk.xml.maxGeneralEntitySizeLimit", 0);
            DocumentBuilder builder = factory.newDocumentBuilder();
            builder.setErrorHandler(new DefaultHandler());
            return new Xml(builder.parse(new InputSource(new StringReader(text.stripLeading())))
                    .getDocumentElement());
        } catch (SAXParseException e) {
            long blankLines = CharMatcher.is('\n')
                    .countIn(text.substring(
                            0, text.length() - text.stripLeading().length()));
            String cause = String.valueOf(e.getMessage()).contains("disallow-doctype-decl")
                    ? "A DOCTYPE is refused, because its entities could read other files. Remove it."
                    : "This is not well-formed XML. " + e.getMessage();
            throw new BadInput("Line " + (blankLines + e.getLineNumber()) + ": " + cause, e);
        } catch (SAXException | ParserConfigurationException e) {
            throw new IOException(e);
        }
    }

    String name() {
        return element.getTagName();
    }

    String attribute(String name) {
        return element.getAttribute(name).strip();
    }

    List<Xml> all(String name) {
        List<Xml> children = new ArrayList<>();
        for (Node node = element.getFirstChild(); node != null; node = node.getNextSibling()) {
            if (node instanceof Element child && child.getTagName().equals(name)) {
                children.add(new Xml(child));
            }
        }
        return children;
    }

    /** The content of its {@code <text>}, or else its own. */
    String value() {
        return all("text").stream()
                .findFirst()
                .orElse(this)
                .element
                .getTextContent()
                .strip();
    }

    /** Empty if there is no such child. */
    String value(String child) {
        return all(child).stream().findFirst().map(Xml::value).orElse("");
    }

    boolean flag(String child, boolean absent) {
        String value = value(child).toLowerCase(Locale.ROOT);
        return value.isEmpty() ? absent : value.equals("1") || value.equals("true");
    }

    Text text() {
        return MoodleText.of(attribute("format"), value(), this::file);
    }

    Text text(String child) {
        return all(child).stream().findFirst().map(Xml::text).orElse(Text.EMPTY);
    }

    static byte[] decode(String base64) {
        try {
            return Base64.getMimeDecoder().decode(base64);
        } catch (IllegalArgumentException e) {
            throw new Unfit("One of its files is not valid Base64.");
        }
    }

    private Optional<byte[]> file(String name) {
        return all("file").stream()
                .filter(file -> name.equals(
                        CharMatcher.is('/').trimLeadingFrom(file.attribute("path")) + file.attribute("name")))
                .findFirst()
                .map(file -> decode(file.value()));
    }
}
