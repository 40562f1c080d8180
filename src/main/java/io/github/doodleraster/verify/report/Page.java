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
  private static final int BUFFER_BYTES = 1 << 16;

  private final Report report;
  private final Summary summary;
  private final int worst;

  Page(Report report) {
    this.report = report;
    summary = report.summary();
    worst = report.pictures().worst();
  }

  /** Each slot is filled once, so nothing in a user's text is ever taken for a slot. */
  void write(List<int[]> frames, OutputStream out) throws IOException {
    List<int[]> arrays = new ArrayList<>(frames);
    arrays.add(report.overlay().triangles());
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
      case "outcome" -> summary.outcome();
      case "cause" -> escape(summary.cause());
      case "scene" -> escape(summary.scene());
      case "details" -> summary.details().stream().map(Page::detail).collect(Collectors.joining());
      case "differences" ->
          summary.differences().stream().map(Page::row).collect(Collectors.joining());
      case "pixel" -> worst < 0 ? "No pixel differs." : escape(summary.explanation().apply(worst));
      case "ranges" -> escape(report.ranges().note());
      case "exact" -> Boolean.toString(report.ranges().isExact());
      case "width" -> Integer.toString(report.pictures().width());
      case "height" -> Integer.toString(report.pictures().height());
      case "worst" -> Integer.toString(worst);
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

  private static String row(Summary.Named difference) {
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
        writeWords(new int[] {array.length}, words);
        writeWords(array, words);
      }
    }
    packed.writeTo(out);
  }

  private static void writeWords(int[] words, OutputStream out) throws IOException {
    ByteBuffer buffer = ByteBuffer.allocate(BUFFER_BYTES).order(ByteOrder.LITTLE_ENDIAN);
    for (int at = 0; at < words.length; at += BUFFER_BYTES / 4) {
      int count = Math.min(BUFFER_BYTES / 4, words.length - at);
      buffer.asIntBuffer().put(words, at, count);
      out.write(buffer.array(), 0, 4 * count);
    }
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
