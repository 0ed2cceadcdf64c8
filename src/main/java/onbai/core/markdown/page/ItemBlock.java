package onbai.core.markdown.page;

import java.util.List;
import onbai.core.markdown.source.Line;

/**
 * The lines of one item.
 *
 * @param options what follows the type on the opening line
 * @param inside without the opening and closing lines
 */
public record ItemBlock(String type, String options, int line, int lastLine, List<Line> inside, String source) {}
