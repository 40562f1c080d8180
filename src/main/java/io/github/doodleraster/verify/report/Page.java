package io.github.doodleraster.verify.report;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.zip.DeflaterOutputStream;

/**
 * Fills in {@code page.html}. The pixels go in as deflated bytes, not as images, since a browser
 * gives an image's bytes back premultiplied, colour-managed or with noise added.
 */
final class Page {

  private final Report report;

  Page(Report report) {
    this.report = report;
  }

  /** Each slot is filled once, so nothing in a user's text is ever taken for a slot. */
  void write(List<int[]> frames, OutputStream out) throws IOException {
    List<int[]> arrays = new ArrayList<>(frames);
    arrays.add(report.overlay().triangles());
    arrays.add(report.overlay().found());
    arrays.add(report.overlay().arrows());
    arrays.add(report.ranges().words());
    String[] parts = resource("page.html").split("\\{\\{|}}");
    for (int i = 0; i < parts.length; i++) {
      if (i % 2 == 1 && parts[i].equals("data")) {
        writeData(arrays, out);
      } else {
        out.write((i % 2 == 0 ? parts[i] : slot(parts[i])).getBytes(StandardCharsets.UTF_8));
      }
    }
  }

  private String slot(String name) throws IOException {
    return switch (name) {
      case "outcome", "cause", "scene", "pixel" -> escape(report.texts().get(name));
      case "lead", "details" ->
          report.details().stream()
              .filter(line -> line.matches("(?s)(where|looks): .*") == name.equals("lead"))
              .map(Page::detail)
              .collect(Collectors.joining());
      case "differences" ->
          report.differences().stream().map(Page::row).collect(Collectors.joining());
      case "ranges" -> escape(report.ranges().note());
      case "exact" -> Boolean.toString(report.ranges().isExact());
      case "alpha" -> Boolean.toString(report.capture().hasAlpha());
      case "upside-down" -> Boolean.toString(report.overlay().isUpsideDown());
      case "width" -> Integer.toString(report.pictures().width());
      case "height" -> Integer.toString(report.pictures().height());
      case "worst" -> Integer.toString(report.worst());
      case "wrong" -> Integer.toHexString(Pictures.WRONG & 0xffffff);
      case "excused" -> Integer.toHexString(Pictures.EXCUSED & 0xffffff);
      default -> resource(name);
    };
  }

  /** A line of the verdict, with its label in bold. */
  private static String detail(String line) {
    return (line.startsWith(" ") ? "<p class=\"inner\">" : "<p>")
        + escape(line.strip()).replaceFirst("^[a-z ]+:", "<b>$0</b>")
        + "</p>\n";
  }

  private static String row(Report.Named difference) {
    return "<tr><th>"
        + escape(difference.id())
        + difference.levels().map(Page::cells).orElse("<td colspan=\"3\">not measured by itself")
        + "\n";
  }

  private static String cells(IntSummaryStatistics levels) {
    return String.format(
        Locale.ROOT,
        "<td>%,d<td>%.1f<td>%d",
        levels.getCount(),
        levels.getAverage(),
        Math.max(0, levels.getMax()));
  }

  /** Each array's length and then its words, little-endian, deflated, in Base64. */
  private static void writeData(List<int[]> arrays, OutputStream out) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream words = new DeflaterOutputStream(Base64.getEncoder().wrap(packed))) {
      for (int[] array : arrays) {
        ByteBuffer bytes = ByteBuffer.allocate(4 + 4 * array.length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asIntBuffer().put(array.length).put(array);
        words.write(bytes.array());
      }
    }
    packed.writeTo(out);
  }

  /** For use between tags only. */
  private static String escape(String text) {
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
  }

  private static String resource(String name) throws IOException {
    try (InputStream in = Page.class.getResourceAsStream(name)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    }
  }
}
